"""Everything that can be done to a WRC event."""
