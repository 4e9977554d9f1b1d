"""The event on paper, on the wall, on the site and in files."""
