"""Asking where a file goes, writing it, and saying how that went."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from campaign_manager.journal.errors import UserError
from ui.shell import file_dialogs
from ui.shell.session import Session
from ui.widgets.progress import Progress


def save_as(
    session: Session[Any], title: str, what: str, suffix: str, write: Callable[[Path], object]
) -> bool:
    assert session.window
    name = f"{session.campaign.name[:40]} {what}"
    if not (path := file_dialogs.file_to_save(session.window, title, name, suffix)):
        return False
    try:
        with Progress(session.window, f"Writing {path.name}"):
            write(path)
    except UserError as error:
        session.notify(str(error), "bad")
        return False
    session.notify(f"Saved {path}", "good")
    return True
