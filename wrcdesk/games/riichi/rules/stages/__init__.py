"""Who is in each later stage, and who should be."""
