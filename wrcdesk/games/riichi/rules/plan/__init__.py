"""The shape of an event: its stages, rounds and settings."""
