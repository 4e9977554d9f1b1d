"""A chess event as tables and trees for people, without Qt."""
