"""The pages of a chess event."""
