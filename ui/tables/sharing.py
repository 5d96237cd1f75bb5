"""Sending a campaign's data out: files to save, and text for a chat."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from campaign_manager.exchange.packs import write_pack
from campaign_manager.exchange.proposals import editing_of
from campaign_manager.journal.errors import UserError
from ui.shell import file_dialogs
from ui.shell.preferences import PreferenceFile
from ui.shell.session import Session


def export_pack(session: Session[Any]) -> None:
    game = session.campaign.game
    held = editing_of(game).held(session.state)
    _save(
        session,
        "Export the tables",
        "pack",
        ".xlsx",
        lambda to: write_pack(game.key, game.tables(), held, to),
    )


def _save(session: Session[Any], title: str, what: str, suffix: str, write: Callable[[Path], object]) -> None:
    assert session.window
    folder = file_dialogs.usual_folder(PreferenceFile())
    offered = file_dialogs.unused_path(folder, f"{session.campaign.name[:40]} {what}", suffix)
    if path := file_dialogs.file_to_write(session.window, title, offered):
        try:
            write(path)
        except UserError as error:
            session.notify(str(error), "bad")
        else:
            session.notify(f"Saved {path}", "good")
