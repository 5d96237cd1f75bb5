"""A Billion Suns' screens. Each is imported when it is first shown."""

from typing import Any

from campaign_manager import lazy_call
from campaign_manager.games.billion_suns.actions import Start
from campaign_manager.games.billion_suns.state import FORMAT, Season
from ui.billion_suns.commands import CLUB, commands
from ui.shell.plug import HISTORY, GameUi, ScreenSpec, SetupPage
from ui.shell.settings_screen import SettingsForm
from ui.tables import TABLES


def _setup_page(season: Season, carried: Any) -> SetupPage:
    from ui.club.setup import ClubPage

    return ClubPage(FORMAT, lambda code: [Start(code)])


GAME_UI = GameUi(
    menu="&Club",
    screens=(
        ScreenSpec("companion", "Companion", "battle", lazy_call("ui.billion_suns.companion:Companion")),
        *CLUB.screens(),
        ScreenSpec("ledger", "Ledger", "ledger", lazy_call("ui.billion_suns.ledger:LedgerScreen")),
        ScreenSpec("odds", "Odds", "dice", lazy_call("ui.billion_suns.odds:OddsScreen")),
        HISTORY,
        TABLES,
        ScreenSpec("settings", "Settings", "settings", SettingsForm),
    ),
    commands=commands,
    places=CLUB.places,
    setup_page=_setup_page,
    can_edit=CLUB.can_edit,
    edit_entry=CLUB.edit_entry,
)
