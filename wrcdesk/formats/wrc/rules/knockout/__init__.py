"""The rounds after the cut (WRC 2022, 2.2.2 and 3.2)."""
