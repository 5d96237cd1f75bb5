"""Fleet Commander: Avatar. Fleets, a battle board, and a club league."""
