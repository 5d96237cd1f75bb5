"""A Billion Suns' screens. Each is imported when it is first shown."""

from typing import Any

from campaign_manager.games.billion_suns.actions import Play, Start
from campaign_manager.games.billion_suns.state import FORMAT, Season
from ui.billion_suns.commands import FIXTURES, commands
from ui.shell.plug import HISTORY, Forms, GameUi, Screen, ScreenSpec, SetupPage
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


def _setup_page(season: Season, carried: Any) -> SetupPage:
    from ui.fixtures.setup import FixturesPage

    return FixturesPage(FORMAT, lambda code: [Start(code)])


def _forms() -> Forms:
    from ui.billion_suns.forms import FORMS

    return {**FIXTURES.forms(), **FORMS}


GAME_UI = GameUi(
    menu="&Club",
    screens=(
        ScreenSpec("companion", "Companion", "battle", _companion),
        *FIXTURES.screens(),
        ScreenSpec("ledger", "Ledger", "ledger", _ledger),
        ScreenSpec("odds", "Odds", "dice", _odds),
        HISTORY,
        TABLES,
        FIXTURES.settings(),
    ),
    commands=commands,
    destinations=FIXTURES.destinations,
    setup_page=_setup_page,
    forms=_forms,
    game_of=lambda entry: entry.action.game if isinstance(entry.action, Play) else "",
    can_edit=FIXTURES.can_edit,
    edit_entry=FIXTURES.edit_entry,
)
