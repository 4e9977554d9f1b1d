"""Who is there, who is not, and who plays for them (WRC 2022, 3.1)."""
