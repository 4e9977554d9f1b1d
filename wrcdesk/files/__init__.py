"""Files in and out. They know no game."""
