"""Factions: a galaxy played by post, with fleets, battles, sieges and control."""
