"""The Desk: an open event, and the only way to change one."""
