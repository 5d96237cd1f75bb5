"""Timers, made in one line."""

from PySide6.QtCore import QObject, QTimer


def timer(parent: QObject, milliseconds: int, *, once: bool = False) -> QTimer:
    """Make a timer. `QTimer(interval=...)` fails in a Turkish locale, where PySide finds no setter."""
    made = QTimer(parent, singleShot=once)
    made.setInterval(milliseconds)
    return made
