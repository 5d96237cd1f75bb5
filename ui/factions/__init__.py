"""The screens of Factions. Each is imported when it is first shown."""

from typing import Any

from campaign_manager.games.factions.actions import SetTables
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.journal.correction import Change
from campaign_manager.journal.records import Entry
from ui.factions.commands import commands, destinations
from ui.shell.plug import HISTORY, Forms, GameUi, HistoryButton, Screen, ScreenSpec, SetupPage
from ui.shell.session import Session
from ui.shell.settings_screen import SettingsForm
from ui.tables import TABLES


def _desk(session: Session[Galaxy]) -> Screen[Galaxy]:
    from ui.factions.desk import DeskScreen

    return DeskScreen(session)


def _standings(session: Session[Galaxy]) -> Screen[Galaxy]:
    from ui.factions.standings import FactionStandings

    return FactionStandings(session)


def _galaxy(session: Session[Galaxy]) -> Screen[Galaxy]:
    from ui.factions.galaxy import GalaxyScreen

    return GalaxyScreen(session)


def _battles(session: Session[Galaxy]) -> Screen[Galaxy]:
    from ui.factions.battles import BattlesScreen

    return BattlesScreen(session)


def _fleets(session: Session[Galaxy]) -> Screen[Galaxy]:
    from ui.factions.fleets import FleetsScreen

    return FleetsScreen(session)


def _entries(session: Session[Galaxy]) -> Screen[Galaxy]:
    from ui.factions.entries import EntriesScreen

    return EntriesScreen(session)


def _books(session: Session[Galaxy]) -> Screen[Galaxy]:
    from ui.factions.books import BooksScreen

    return BooksScreen(session)


def _edit_entry(session: Session[Galaxy], entry: Entry) -> Change | None:
    from ui.factions.corrections import edit_entry

    return edit_entry(session, entry)


def _forgotten_entry(session: Session[Galaxy], near: Entry | None) -> Change | None:
    from ui.factions.corrections import forgotten_entry

    return forgotten_entry(session, near)


def _setup_page(galaxy: Galaxy, carried: Any) -> SetupPage:
    from ui.factions.setup import FactionsPage

    return FactionsPage(galaxy)


def _forms() -> Forms:
    from ui.factions.forms import FORMS

    return FORMS


def _can_edit(entry: Entry) -> bool:
    action = entry.action
    return type(action) in _forms() or (
        isinstance(action, SetTables) and bool(action.systems or action.entries)
    )


GAME_UI = GameUi(
    menu="&Galaxy",
    screens=(
        ScreenSpec("desk", "Desk", "clock", _desk),
        ScreenSpec("standings", "Standings", "standings", _standings),
        ScreenSpec("galaxy", "Galaxy", "map", _galaxy),
        ScreenSpec("battles", "Battles", "battle", _battles),
        ScreenSpec("fleets", "Fleets", "fleets", _fleets),
        ScreenSpec("entries", "Entries", "star", _entries),
        ScreenSpec("books", "Books", "ledger", _books),
        HISTORY,
        TABLES,
        ScreenSpec("settings", "Settings", "settings", SettingsForm),
    ),
    commands=commands,
    destinations=destinations,
    setup_page=_setup_page,
    forms=_forms,
    can_edit=_can_edit,
    edit_entry=_edit_entry,
    history_buttons=(HistoryButton("Insert something forgotten…", _forgotten_entry),),
)
