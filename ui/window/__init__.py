"""The windows and their menus. They show the start screen, a game's screens, the builder and Help."""
