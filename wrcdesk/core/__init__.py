"""What every layer shares: facts, settings, lots, countries, text and refusals."""
