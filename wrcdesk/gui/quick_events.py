"""The format and settings of each event that the start page makes without a question."""

CLUB_DAY = "wrc", {"plan": "club-day"}
CLUB_NIGHTS = "wrc", {"plan": "club-nights"}
BLITZ_EVENING = "hybrid", {"bracket": "swiss", "classical-time": "3+2"}
