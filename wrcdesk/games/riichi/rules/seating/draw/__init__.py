"""Who sits where in qualifying (WRC 2022, 1 and 2.1)."""
