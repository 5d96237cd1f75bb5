"""What an event takes from files and texts."""
