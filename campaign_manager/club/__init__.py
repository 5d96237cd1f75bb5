"""The club: people, careers and ratings, from any game's results. It is pure, and knows no game's rules."""
