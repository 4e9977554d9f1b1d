"""The results site: one file, in which every page has an address."""
