"""A riichi event on the hall's phones."""
