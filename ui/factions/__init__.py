"""The screens of Factions. Each is imported when it is first shown."""

from typing import Any

from campaign_manager import lazy_call
from campaign_manager.games.factions.actions import SetTables
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.journal.records import Entry
from ui.factions.commands import commands, places
from ui.shell.plug import HISTORY, GameUi, HistoryButton, ScreenSpec, SetupPage
from ui.shell.settings_screen import SettingsForm
from ui.tables import TABLES


def _setup_page(galaxy: Galaxy, carried: Any) -> SetupPage:
    from ui.factions.setup import FactionsPage

    return FactionsPage(galaxy)


def _can_edit(entry: Entry) -> bool:
    from ui.factions.forms import FORMS

    action = entry.action
    return type(action) in FORMS or (isinstance(action, SetTables) and bool(action.systems or action.entries))


GAME_UI = GameUi(
    menu="&Galaxy",
    screens=(
        ScreenSpec("desk", "Desk", "clock", lazy_call("ui.factions.desk:DeskScreen")),
        ScreenSpec("standings", "Standings", "standings", lazy_call("ui.factions.standings:StandingsScreen")),
        ScreenSpec("galaxy", "Galaxy", "map", lazy_call("ui.factions.galaxy:GalaxyScreen")),
        ScreenSpec("battles", "Battles", "battle", lazy_call("ui.factions.battles:BattlesScreen")),
        ScreenSpec("fleets", "Fleets", "fleets", lazy_call("ui.factions.fleets:FleetsScreen")),
        ScreenSpec("entries", "Entries", "star", lazy_call("ui.factions.entries:EntriesScreen")),
        ScreenSpec("books", "Books", "ledger", lazy_call("ui.factions.books:BooksScreen")),
        HISTORY,
        TABLES,
        ScreenSpec("settings", "Settings", "settings", SettingsForm),
    ),
    commands=commands,
    places=places,
    setup_page=_setup_page,
    can_edit=_can_edit,
    edit_entry=lazy_call("ui.factions.corrections:edit_entry"),
    history_buttons=(
        HistoryButton("Insert something forgotten…", lazy_call("ui.factions.corrections:forgotten_entry")),
    ),
)
