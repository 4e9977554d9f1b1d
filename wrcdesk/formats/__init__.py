"""The tournament formats: one slice each, behind one protocol."""
