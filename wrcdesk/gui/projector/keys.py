"""The keys under which the clock and the projector keep their state."""

CLOCK = "clock"
PROJECTING = "projecting"
"""Laptop state: the event whose projector is open. Only a crash leaves it behind."""
