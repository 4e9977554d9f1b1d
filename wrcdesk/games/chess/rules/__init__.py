"""The regulation as pure functions of the facts."""
