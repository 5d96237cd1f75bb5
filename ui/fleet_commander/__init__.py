"""Fleet Commander's screens. Each is imported when it is first shown."""

from collections.abc import Sequence
from typing import Any

from campaign_manager import lazy_call
from campaign_manager.games.fleet_commander.commanders import COMMANDERS, FACTIONS
from campaign_manager.games.fleet_commander.rules.season import NO_COMMANDER
from campaign_manager.games.fleet_commander.state import FORMAT, Season
from ui.club import ClubUi
from ui.fleet_commander.commands import battle_commands, play
from ui.shell.plug import HISTORY, GameUi, ScreenSpec, SetupPage
from ui.tables import TABLES


def _setup_page(season: Season, carried: Any) -> SetupPage:
    from ui.club.setup import ClubPage

    return ClubPage(FORMAT)


def _choices(season: Season, trait: str) -> Sequence[str]:
    return list(FACTIONS) if trait == "faction" else [*(each.name for each in COMMANDERS), NO_COMMANDER]


CLUB = ClubUi(play, _choices)
GAME_UI = GameUi(
    menu="&Club",
    screens=(
        ScreenSpec("battle", "Battle", "board", lazy_call("ui.fleet_commander.battle:BattleScreen")),
        *CLUB.screens(),
        HISTORY,
        TABLES,
        ScreenSpec(
            "settings", "Settings", "settings", lazy_call("ui.fleet_commander.settings:SettingsScreen")
        ),
    ),
    commands=lambda session: [*battle_commands(session), *CLUB.commands(session)],
    places=CLUB.places,
    setup_page=_setup_page,
    can_edit=CLUB.can_edit,
    edit_entry=CLUB.edit_entry,
)
