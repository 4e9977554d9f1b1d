"""Seatings and results in the wide shapes of other programs, turned into a row for each player."""
