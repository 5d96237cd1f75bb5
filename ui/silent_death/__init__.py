"""The Silent Death league's screens. Each is imported when it is first shown."""

from typing import Any

from campaign_manager import lazy_call
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.records import Entry
from ui.shell.plug import HISTORY, GameUi, HistoryButton, ScreenSpec, SetupPage
from ui.silent_death.commands import commands, places
from ui.tables import TABLES


def _setup_page(league: League, carried: Any) -> SetupPage:
    from ui.silent_death.setup import PlayersPage

    return PlayersPage(league, carried or ())


def _can_edit(entry: Entry) -> bool:
    from ui.silent_death.forms import FORMS

    return type(entry.action) in FORMS


GAME_UI = GameUi(
    menu="&League",
    screens=(
        ScreenSpec(
            "game-night", "Game night", "game-night", lazy_call("ui.silent_death.game_night:GameNight")
        ),
        ScreenSpec(
            "standings", "Standings", "standings", lazy_call("ui.silent_death.standings:StandingsScreen")
        ),
        ScreenSpec(
            "challenges", "Challenges", "challenges", lazy_call("ui.silent_death.challenges:ChallengeDesk")
        ),
        ScreenSpec("battles", "Battles", "battle", lazy_call("ui.silent_death.battles:BattlesScreen")),
        ScreenSpec("players", "Players", "players", lazy_call("ui.silent_death.players:PlayersScreen")),
        ScreenSpec("fleets", "Fleets", "fleets", lazy_call("ui.silent_death.handed_in:FleetsScreen")),
        ScreenSpec(
            "resources", "Resources", "resources", lazy_call("ui.silent_death.resources:ResourcesScreen")
        ),
        ScreenSpec("ledger", "Ledger", "ledger", lazy_call("ui.silent_death.ledger:LedgerScreen")),
        HISTORY,
        TABLES,
        ScreenSpec("settings", "Settings", "settings", lazy_call("ui.silent_death.settings:SettingsScreen")),
    ),
    commands=commands,
    places=places,
    setup_page=_setup_page,
    can_edit=_can_edit,
    edit_entry=lazy_call("ui.silent_death.corrections:edit_entry"),
    take_fleet=lazy_call("ui.silent_death.handed_in:take_fleet"),
    history_buttons=(
        HistoryButton(
            "Insert a forgotten battle…", lazy_call("ui.silent_death.corrections:forgotten_battle")
        ),
    ),
)
