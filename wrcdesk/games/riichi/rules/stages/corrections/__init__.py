"""Where a correction makes the rules seat somebody other than who is seated."""
