"""The manual, in a window of the app. Nothing here is imported until Help is asked for."""
