"""What the screens, the sheets and `show` display."""
