"""Writing tables and reports."""
