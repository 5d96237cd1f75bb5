"""Bellum Astralis's screens. Each is imported when it is first shown."""

from typing import Any

from campaign_manager import lazy_call
from campaign_manager.games.bellum_astralis.state import Galaxy
from ui.bellum_astralis import commands
from ui.shell.plug import HISTORY, GameUi, ScreenSpec, SetupPage


def _setup_page(galaxy: Galaxy, carried: Any) -> SetupPage:
    from ui.bellum_astralis.setup import EmpiresPage

    return EmpiresPage()


GAME_UI = GameUi(
    menu="&Galaxy",
    screens=(
        ScreenSpec("map", "Map", "map", lazy_call("ui.bellum_astralis.map_screen:MapScreen")),
        ScreenSpec(
            "standings", "Standings", "standings", lazy_call("ui.bellum_astralis.standings:StandingsScreen")
        ),
        ScreenSpec("empires", "Empires", "players", lazy_call("ui.bellum_astralis.empires:EmpiresScreen")),
        ScreenSpec("replay", "Replay", "play", lazy_call("ui.bellum_astralis.replay:ReplayScreen")),
        HISTORY,
        ScreenSpec(
            "settings", "Settings", "settings", lazy_call("ui.bellum_astralis.settings:SettingsScreen")
        ),
    ),
    commands=commands.commands,
    places=commands.places,
    setup_page=_setup_page,
)
