"""Bringing a file or the clipboard into a campaign: a preview, then one step."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtGui import QGuiApplication

from campaign_manager.exchange import proposals
from campaign_manager.exchange.headings import knows_headings
from campaign_manager.exchange.intake import Intake
from campaign_manager.exchange.packs import sheets_in
from campaign_manager.exchange.sheets import Sheet, pasted_sheet
from campaign_manager.games.common.tables import Table
from campaign_manager.games.common.words import listed
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.errors import BadInput, UserError
from campaign_manager.journal.rules import fold
from ui.shell import file_dialogs
from ui.shell.session import Session
from ui.tables.import_dialog import ImportDialog


def import_files(session: Session[Any], paths: Sequence[Path] = ()) -> None:
    """Files and folders, previewed together. Asks for a file if none is given."""

    def read(tables: Sequence[Table]) -> list[Sheet]:
        notices: list[str] = []
        sheets = [sheet for path in chosen for sheet in sheets_in(tables, path, notices)]
        if not sheets:
            raise BadInput(" ".join(notices) or f"{chosen[0].name} holds no CSV, TSV, xlsx or ods table.")
        if notices:
            session.notify("\n".join(notices), "warning")
        return sheets

    assert session.window
    asked = None if paths else file_dialogs.table_to_read(session.window, "Import")
    if chosen := [asked] if asked else paths:
        _import(session, read)


def import_clipboard(session: Session[Any]) -> None:
    def read(tables: Sequence[Table]) -> list[Sheet]:
        if not (text := QGuiApplication.clipboard().text()).strip():
            raise BadInput("There is no text to paste. Copy some rows in a spreadsheet first.")
        return [pasted_sheet(text, knows_headings(tables))]

    _import(session, read)


def _import(session: Session[Any], read: Callable[[Sequence[Table]], list[Sheet]]) -> None:
    campaign, game = session.campaign, session.campaign.game
    try:
        roster, tables = proposals.editing_of(game).players, proposals.importable(game)
        intake = Intake(
            read(tables),
            game.tables(),
            proposals.tables_now(game, session.state),
            players=roster.table if roster else None,
        )
    except UserError as error:
        session.notify(str(error), "bad")
        return

    def rehearse(proposed: Sequence[proposals.Proposal]) -> list[Decision]:
        return proposals.rehearse(
            game, fold(game.rules, campaign.journal.timeline), proposed, campaign.clock()
        )

    def take() -> None:
        # Whole tables are written, so going on would undo what another window did.
        if campaign.journal.head != seen:
            raise BadInput("The campaign changed during the preview. Nothing was imported: try again.")
        proposals.enact(game, lambda: campaign.state, intake.proposals, campaign.take)

    seen = campaign.journal.head
    if ImportDialog(session.window, intake, rehearse).ask():
        session.play(take, f"Import {listed(each.table.name for each in intake.proposals)}")
