"""Entries, effects and rolls; replaying, undo and correction. Pure."""
