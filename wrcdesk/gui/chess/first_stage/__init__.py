"""The pages and dialogs of a Swiss or a round robin."""
