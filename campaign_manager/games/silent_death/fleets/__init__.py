"""Building a fleet: its record, its prices and its legality. Nothing here knows of a league."""
