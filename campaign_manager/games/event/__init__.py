"""A tournament or a league of any game: the fixtures kit, and lists, with no rules of its own."""
