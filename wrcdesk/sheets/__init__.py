"""Presentation values. A format describes; screen, paper and files only render."""
