"""The window for a bad day: absences, rulings, corrections and checks."""
