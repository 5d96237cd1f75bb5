"""The fleet builder and its library, for every game whose players build fleets.

A game joins with one line in each of three lists: its `FleetRules` in campaign_manager/games/fleets.py,
its sheets in campaign_manager/documents/fleets.py, and its `FleetEditor` in ui/fleets/editors.py.
"""
