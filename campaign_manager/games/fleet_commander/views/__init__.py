"""What the screens, the sheets and the command line show."""
