"""Bringing a file or the clipboard into a campaign: a preview, then one step."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QGuiApplication

from campaign_manager.exchange import proposals
from campaign_manager.exchange.headings import knows_headings
from campaign_manager.exchange.intake import Intake
from campaign_manager.exchange.packs import owner_of, sheets_in
from campaign_manager.exchange.results.intake import ResultsIntake, holds_results, reporting_of, table_of
from campaign_manager.exchange.sheets import Sheet, pasted_sheet
from campaign_manager.games.common.tables import Table
from campaign_manager.games.common.words import listed
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.errors import BadInput, UserError
from campaign_manager.journal.rules import replay
from ui.shell import file_dialogs
from ui.shell.session import Session
from ui.tables.import_dialog import ImportDialog
from ui.tables.results_dialog import ResultsDialog
from ui.widgets.buttons import Button
from ui.widgets.dialog import Dialog
from ui.widgets.progress import Progress

_PASTE = 2  # a dialog's third answer, beside accepted and rejected

Read = Callable[[Sequence[Table]], list[Sheet]]  # given the tables whose headings it may meet


def import_files(session: Session[Any], paths: Sequence[Path] = (), *, results: bool = False) -> None:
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
    asked = (
        None
        if paths
        else file_dialogs.table_to_read(session.window, "Import results" if results else "Import")
    )
    if chosen := [asked] if asked else paths:
        _import(session, read, results=results)


def import_clipboard(session: Session[Any], *, results: bool = False) -> None:
    def read(tables: Sequence[Table]) -> list[Sheet]:
        if not (text := QGuiApplication.clipboard().text()).strip():
            raise BadInput("There is no text to paste. Copy some rows in a spreadsheet first.")
        return [pasted_sheet(text, knows_headings(tables))]

    _import(session, read, results=results)


def ask_for_results(session: Session[Any]) -> None:
    """Says what a table of results looks like, and takes one from a file or the clipboard."""
    if (reporting := reporting_of(session.campaign.game)) is None:
        return
    ending = f"each one's {reporting.score}" if reporting.score else "who won"
    words = (
        f"Take the answers to a form, or any sheet with a row for each {reporting.word}: the player, "
        f"the opponent and {ending}. A row that is recorded already, or that both players sent, "
        "counts once, so you can import the same sheet every week. You see what it would do first."
    )
    dialog = Dialog(session.window, "Import results", "Choose a file…", intro=words)
    pasting = Button("Paste the rows", lambda: dialog.done(_PASTE), tip="Copy them with their headings first")
    dialog.footer.insertWidget(dialog.footer.count() - 1, pasting)
    dialog.confirm_button.setFocus()
    if dialog.ask():
        import_files(session, results=True)
    elif dialog.result() == _PASTE:
        import_clipboard(session, results=True)


def _import(session: Session[Any], read: Read, *, results: bool) -> None:
    """Sheets that are all results go to their own preview, even if they were not asked for as such."""
    game = session.campaign.game
    try:
        reporting = proposals.editing_of(game).results
        sheets = read([*proposals.importable(game), *([table_of(reporting)] if reporting else [])])
        others = [sheet for sheet in sheets if not holds_results(game, sheet)]
        if results or (
            len(others) < len(sheets) and not any(owner_of(proposals.importable(game), s) for s in others)
        ):
            _import_results(session, sheets)
        else:
            _import_tables(session, others)
            if len(others) < len(sheets):
                session.notify("It has a sheet of results too. Take those with Import results.")
    except UserError as error:
        session.notify(str(error), "bad")


def _import_tables(session: Session[Any], sheets: Sequence[Sheet]) -> None:
    campaign, game = session.campaign, session.campaign.game
    roster, now = proposals.editing_of(game).players, proposals.tables_now(game, session.state)
    with Progress(session.window, "Reading the tables"):
        intake = Intake(sheets, game.tables(), now, players=roster.table if roster else None)

    def rehearse(proposed: Sequence[proposals.Proposal]) -> list[Decision]:
        return proposals.rehearse(
            game, replay(game.rules, campaign.journal.timeline), proposed, campaign.clock()
        )

    def take() -> None:
        _check_unmoved(session, seen)
        proposals.enact(game, lambda: campaign.state, intake.proposals, campaign.take)

    seen = campaign.journal.head
    if ImportDialog(session.window, intake, rehearse, partial(proposals.setbacks, game, session.state)).ask():
        session.play(take, f"Import {listed(each.table.name for each in intake.proposals)}")


def _import_results(session: Session[Any], sheets: Sequence[Sheet]) -> None:
    campaign = session.campaign
    intake, seen = (
        ResultsIntake(sheets, campaign.game, campaign.journal, campaign.clock()),
        campaign.journal.head,
    )

    def take() -> None:
        _check_unmoved(session, seen)
        for request in intake.matching.requests if intake.matching else ():
            campaign.take(request)

    if ResultsDialog(session.window, intake).ask():
        session.play(take, "Import results")


def _check_unmoved(session: Session[Any], seen: str) -> None:
    """Going on would write over what another window did, or enter its result a second time."""
    if session.campaign.journal.head != seen:
        raise BadInput("The campaign changed during the preview. Nothing was imported: try again.")
