"""What the Print page can be opened on, besides a document with its round.

Facts as a target stand for the sheets that have changed since then.
"""

PAGE = "print"
NEXT_ROUND, STALE, CHANGED = "next round", "stale sheets", "changed sheets"
