"""The projector's scenes as values: what each says, and where every word of it goes."""
