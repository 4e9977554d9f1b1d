"""Sheets as PDF, through reportlab. It knows no format."""
