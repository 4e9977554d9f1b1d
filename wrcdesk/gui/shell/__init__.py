"""The frame around any event: start page, rail, menus and search."""
