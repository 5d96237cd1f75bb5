"""A Billion Suns' screens. Each is imported when it is first shown."""

from typing import Any

from campaign_manager.games.billion_suns.actions import Start
from campaign_manager.games.billion_suns.state import FORMAT, Season
from ui.billion_suns.commands import CLUB, commands
from ui.shell.plug import HISTORY, GameUi, Screen, ScreenSpec, SetupPage
from ui.shell.session import Session
from ui.tables import TABLES


def _companion(session: Session[Season]) -> Screen[Season]:
    from ui.billion_suns.companion import Companion

    return Companion(session)


def _ledger(session: Session[Season]) -> Screen[Season]:
    from ui.billion_suns.ledger import LedgerScreen

    return LedgerScreen(session)


def _odds(session: Session[Season]) -> Screen[Season]:
    from ui.billion_suns.odds import OddsScreen

    return OddsScreen(session)


def _settings(session: Session[Season]) -> Screen[Season]:
    from ui.billion_suns.settings import SettingsScreen

    return SettingsScreen(session)


def _setup_page(season: Season, carried: Any) -> SetupPage:
    from ui.club.setup import ClubPage

    return ClubPage(FORMAT, lambda code: [Start(code)])


GAME_UI = GameUi(
    menu="&Game",
    screens=(
        ScreenSpec("companion", "Companion", "battle", _companion),
        ScreenSpec("ledger", "Credits", "ledger", _ledger),
        ScreenSpec("odds", "Odds", "dice", _odds),
        *CLUB.screens(),
        TABLES,
        HISTORY,
        ScreenSpec("settings", "Settings", "settings", _settings),
    ),
    commands=commands,
    places=CLUB.places,
    setup_page=_setup_page,
    can_edit=CLUB.can_edit,
    edit_entry=CLUB.edit_entry,
)
