"""The manual and the list of shortcuts, as the Help menu shows them."""
