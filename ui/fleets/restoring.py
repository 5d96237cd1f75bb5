"""Putting a backup of the fleet library in its place."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.days import day_with_year
from campaign_manager.library import Library
from ui.widgets.dialog import Dialog
from ui.widgets.fields import Picker
from ui.widgets.text import muted


def offer_backups(parent: QWidget, library: Library, why: str = "") -> str:
    """Ask for a backup and restore it. Returns a sentence about what was done, or nothing."""
    backups = library.file.backups()
    choices = [
        (str(each), f"{day_with_year(made)}, {made:%H:%M:%S}")
        for each in backups
        for made in [library.file.made(each).astimezone()]
    ]
    choices.append(("-", "No backup: start with an empty library"))
    dialog = Dialog(parent, "Restore the fleet library", "Restore", intro=why)
    picker = Picker("Backup", choices, choices[0][0])
    dialog.body.addWidget(picker)
    dialog.body.addWidget(muted("The library as it is now is kept beside it, under another name.", wrap=True))
    if not (dialog.ask() and picker.value()):
        return ""
    aside = library.file.restore(None if picker.value() == "-" else Path(picker.value()))
    library.forget()
    return f"The library was restored.{f' The one before it is now {aside}' if aside.exists() else ''}"
