"""Everything that changes a chess event."""
