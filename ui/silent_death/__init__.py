"""The Silent Death league's screens. Each is imported when it is first shown."""

from typing import TYPE_CHECKING, Any

from campaign_manager import lazy_call
from campaign_manager.games.silent_death.state import League
from ui.shell.plug import HISTORY, GameUi, HistoryButton, ScreenSpec, SetupPage
from ui.silent_death.commands import commands, places
from ui.tables import TABLES

if TYPE_CHECKING:
    from ui.shell.action_form import Forms


def _setup_page(league: League, carried: Any) -> SetupPage:
    from ui.silent_death.setup import PlayersPage

    return PlayersPage(league, carried or ())


def _forms() -> "Forms":
    from ui.silent_death.forms import FORMS

    return FORMS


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
    guide="scorekeeper",
    forms=_forms,
    can_edit=lambda entry: type(entry.action) in _forms(),
    edit_entry=lazy_call("ui.silent_death.corrections:edit_entry"),
    take_fleet=lazy_call("ui.silent_death.handed_in:take_fleet"),
    history_buttons=(
        HistoryButton(
            "Insert a forgotten battle…", lazy_call("ui.silent_death.corrections:forgotten_battle")
        ),
    ),
)
