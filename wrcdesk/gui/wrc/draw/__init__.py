"""The seat draw wizard."""
