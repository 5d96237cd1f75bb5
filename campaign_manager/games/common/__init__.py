"""Helpers that several games call."""
