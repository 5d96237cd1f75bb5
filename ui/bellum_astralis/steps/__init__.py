"""The panel beside the map: one for each thing that the game may be waiting for."""
