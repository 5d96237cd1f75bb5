"""The season and its games as plain rows, for the window, the sheets and `show`."""
