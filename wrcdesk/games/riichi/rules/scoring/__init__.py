"""From a score sheet to the final ranking."""
