"""Timers, made in one line."""

from PySide6.QtCore import QObject, QTimer


def timer(parent: QObject, milliseconds: int, *, once: bool = False) -> QTimer:
    """Not `QTimer(interval=...)`: in a Turkish locale PySide cannot find that property's setter."""
    made = QTimer(parent, singleShot=once)
    made.setInterval(milliseconds)
    return made
