"""Chess: the European Hybrid Format, cups, Swiss and round robin."""
