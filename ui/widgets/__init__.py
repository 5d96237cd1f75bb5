"""The kit that every screen and dialog is built from. It knows no game."""
