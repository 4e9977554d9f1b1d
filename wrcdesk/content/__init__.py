"""Presentation values: what a game says, before any output draws it."""
