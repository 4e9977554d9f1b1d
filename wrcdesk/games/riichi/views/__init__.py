"""A riichi event as values to show, shared by the window, the wall and the paper."""
