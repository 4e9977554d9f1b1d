"""The projector's scenes laid out: where every word of them goes."""
