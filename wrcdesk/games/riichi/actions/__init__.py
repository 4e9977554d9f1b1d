"""Everything that can be done to a riichi event."""
