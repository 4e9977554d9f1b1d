"""The server for the hall's phones. Nothing loads it until the organizer opens them."""
