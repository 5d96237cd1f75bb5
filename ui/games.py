"""Each game's part of the window, imported only when that game is opened."""

from collections.abc import Callable

from ui.shell.plug import GameUi


def _silent_death() -> GameUi:
    from ui.silent_death import GAME_UI

    return GAME_UI


def _bellum_astralis() -> GameUi:
    from ui.bellum_astralis import GAME_UI

    return GAME_UI


def _billion_suns() -> GameUi:
    from ui.billion_suns import GAME_UI

    return GAME_UI


def _factions() -> GameUi:
    from ui.factions import GAME_UI

    return GAME_UI


def _fleet_commander() -> GameUi:
    from ui.fleet_commander import GAME_UI

    return GAME_UI


GAME_UIS: dict[str, Callable[[], GameUi]] = {
    "silent-death": _silent_death,
    "bellum-astralis": _bellum_astralis,
    "billion-suns": _billion_suns,
    "factions": _factions,
    "fleet-commander": _fleet_commander,
}
