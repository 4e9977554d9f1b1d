"""A Swiss or a round robin, alone or before a cup."""
