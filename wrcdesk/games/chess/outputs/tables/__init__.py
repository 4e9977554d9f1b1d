"""Exports for programs, and reports for federations."""
