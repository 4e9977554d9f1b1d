"""The pages of a WRC event."""
