"""The game's dialogs."""
