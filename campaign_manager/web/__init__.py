"""The server for players' phones, and its pages. It holds no rule."""
