"""Chess: the European Hybrid Format, in which each group of eight is a knockout."""
