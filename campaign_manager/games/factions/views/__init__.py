"""What the window, the paper and the command line show of a galaxy."""
