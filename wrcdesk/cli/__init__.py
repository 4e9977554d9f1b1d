"""The command line: a thin second door to the Desk, with no rule of its own."""
