"""What every game shares: the window, its menus, History, corrections and printing."""
