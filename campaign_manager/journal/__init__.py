"""Entries, effects and rolls; folding, undo and correction. Pure."""
