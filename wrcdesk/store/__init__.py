"""The event file: plain SQLite tables and a row journal. It knows no format."""
