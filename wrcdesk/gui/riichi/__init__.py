"""The pages of a riichi event."""
