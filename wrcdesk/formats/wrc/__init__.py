"""Riichi mahjong in the format of the World Riichi Championship 2022."""
