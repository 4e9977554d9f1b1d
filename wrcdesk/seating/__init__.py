"""The mathematics of schedules for four to a table. It knows players only as numbers."""
