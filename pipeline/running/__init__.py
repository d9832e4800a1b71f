"""A run: its settings, its folders and the work that commands and DVC stages share."""
