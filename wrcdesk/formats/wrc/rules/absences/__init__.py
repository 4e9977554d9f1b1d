"""Substitutes and repairs in qualifying (WRC 2022, 3.1)."""
