"""Riichi mahjong: the World Riichi Championship 2022, and any other plan of stages."""
