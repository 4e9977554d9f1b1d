"""What the projector keeps in the room's state, besides its scenes and what is published."""

SOUNDS, LOGO, CLOCK = "sounds", "logo", "clock"
ANNOUNCEMENT = "announcement"
PROJECTING = "projecting"
"""Laptop state: the event whose projector is open. Only a crash leaves it behind."""
