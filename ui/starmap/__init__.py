"""A map for any game: give `MapPanel.map` its stars and lanes, and a function that paints one star."""
