"""The fleet builder and its library, for every game whose players build fleets.

A game joins by `fleets=True` in its listing. See "Adding a game" in docs/architecture.md.
"""
