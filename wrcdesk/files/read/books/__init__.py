"""Workbooks and web pages, read as they are shown: with what is merged, hidden or an error.

Only filled cells take room, so that one stray value at the end of a sheet costs nothing.
"""
