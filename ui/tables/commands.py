"""Importing and exporting, in every game's File menu. Each part is loaded when it is first used."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData

from campaign_manager.games.common.members import PRIVATE_VIEW
from ui.shell.plug import Command, Prefill
from ui.shell.session import Session


def commands(session: Session[Any], screen: str) -> list[Command]:
    """`screen` is the one in sight, whose view is offered first."""
    game = session.campaign.game
    no_tables = "" if game.editing else "There are no tables to import here."
    nobody = "" if game.players(session.state) else "Nobody has joined yet."
    no_notes = nobody if PRIVATE_VIEW in game.views else "This game keeps no notes."
    return [
        Command("Import…", partial(bring_in, session), "Ctrl+I", no_tables, "in"),
        Command("Import from the clipboard…", partial(_paste, session), "Ctrl+V", no_tables, "in"),
        Command(
            "Members' private notes…", partial(show_members, session), "Ctrl+Shift+M", no_notes, "members"
        ),
        Command(
            "New campaign with these members…",
            partial(_carry_members, session),
            "",
            no_tables or nobody,
            "members",
        ),
        Command("Export…", partial(_export, session, screen), "Ctrl+E", group="out"),
        Command("Copy for a chat…", partial(_chat, session, screen), "Ctrl+Shift+C", group="out"),
        Command("Publish a web page…", partial(_publish, session), group="out"),
    ]


def tables_in(dragged: QMimeData) -> list[Path]:
    from campaign_manager.exchange.sheets import SUFFIXES
    from ui.shell.file_dialogs import dropped_paths, is_folder

    return [path for path in dropped_paths(dragged) if path.suffix.lower() in SUFFIXES or is_folder(path)]


def bring_in(session: Session[Any], paths: Sequence[Path] = ()) -> None:
    from ui.tables.importing import import_files

    import_files(session, paths)


def import_results(session: Session[Any]) -> None:
    from ui.tables.importing import ask_for_results

    ask_for_results(session)


def show_members(session: Session[Any], player_id: str = "") -> None:
    from ui.tables.members import MembersDialog

    MembersDialog(session, player_id).ask()


def _carry_members(session: Session[Any]) -> None:
    session.new_campaign(Prefill(""))


def _paste(session: Session[Any]) -> None:
    from ui.tables.importing import import_clipboard

    import_clipboard(session)


def _export(session: Session[Any], screen: str) -> None:
    from ui.tables.sharing import ExportDialog

    ExportDialog(session, "pack" if screen == "tables" else screen).ask()


def _chat(session: Session[Any], screen: str) -> None:
    from ui.tables.sharing import ChatDialog

    ChatDialog(session, screen).ask()


def _publish(session: Session[Any]) -> None:
    from ui.tables.publishing import PublishDialog

    PublishDialog(session).ask()
