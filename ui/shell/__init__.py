"""What a game's screens are built on: the session, forms, history, corrections and printing."""
