"""Knockout chess: the European Hybrid Format, and ordinary cups."""
