"""Bellum Astralis's screens. Each is imported when it is first shown."""

from typing import Any

from campaign_manager.games.bellum_astralis.state import Galaxy
from ui.bellum_astralis import commands
from ui.shell.plug import HISTORY, Forms, GameUi, Screen, ScreenSpec, SetupPage
from ui.shell.session import Session


def _map(session: Session[Galaxy]) -> Screen[Galaxy]:
    from ui.bellum_astralis.map_screen import MapScreen

    return MapScreen(session)


def _standings(session: Session[Galaxy]) -> Screen[Galaxy]:
    from ui.bellum_astralis.standings import EmpireStandings

    return EmpireStandings(session)


def _empires(session: Session[Galaxy]) -> Screen[Galaxy]:
    from ui.bellum_astralis.empires import EmpiresScreen

    return EmpiresScreen(session)


def _replay(session: Session[Galaxy]) -> Screen[Galaxy]:
    from ui.bellum_astralis.replay import ReplayScreen

    return ReplayScreen(session)


def _settings(session: Session[Galaxy]) -> Screen[Galaxy]:
    from ui.bellum_astralis.settings import SettingsScreen

    return SettingsScreen(session)


def _setup_page(galaxy: Galaxy, carried: Any) -> SetupPage:
    from ui.bellum_astralis.setup import EmpiresPage

    return EmpiresPage()


def _forms() -> Forms:
    from ui.bellum_astralis.forms import FORMS

    return FORMS


GAME_UI = GameUi(
    menu="&Galaxy",
    screens=(
        ScreenSpec("map", "Map", "map", _map),
        ScreenSpec("standings", "Standings", "standings", _standings),
        ScreenSpec("empires", "Empires", "players", _empires),
        ScreenSpec("replay", "Replay", "play", _replay),
        HISTORY,
        ScreenSpec("settings", "Settings", "settings", _settings),
    ),
    commands=commands.commands,
    destinations=commands.destinations,
    setup_page=_setup_page,
    forms=_forms,
)
