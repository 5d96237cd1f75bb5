"""Fleet Commander's screens. Each is imported when it is first shown."""

from collections.abc import Sequence
from typing import Any

from campaign_manager.games.fleet_commander.actions.board import Order
from campaign_manager.games.fleet_commander.commanders import COMMANDERS, FACTIONS
from campaign_manager.games.fleet_commander.rules.season import NO_COMMANDER
from campaign_manager.games.fleet_commander.state import FORMAT, Season
from ui.fixtures import FixturesUi
from ui.fleet_commander.commands import battle_commands, play
from ui.shell.plug import HISTORY, Forms, GameUi, Screen, ScreenSpec, SetupPage
from ui.shell.session import Session
from ui.tables import TABLES


def _battle(session: Session[Season]) -> Screen[Season]:
    from ui.fleet_commander.battle import BattleScreen

    return BattleScreen(session)


def _settings(session: Session[Season]) -> Screen[Season]:
    from ui.fleet_commander.settings import SettingsScreen

    return SettingsScreen(session)


def _setup_page(season: Season, carried: Any) -> SetupPage:
    from ui.fixtures.setup import FixturesPage

    return FixturesPage(FORMAT)


def _choices(season: Season, trait: str) -> Sequence[str]:
    return list(FACTIONS) if trait == "faction" else [*(each.name for each in COMMANDERS), NO_COMMANDER]


FIXTURES = FixturesUi(play, _choices)


def _forms() -> Forms:
    from ui.fleet_commander.forms import FORMS

    return {**FIXTURES.forms(), **FORMS}


GAME_UI = GameUi(
    menu="&Club",
    screens=(
        ScreenSpec("battle", "Battle", "board", _battle),
        *FIXTURES.screens(),
        HISTORY,
        TABLES,
        ScreenSpec("settings", "Settings", "settings", _settings),
    ),
    commands=lambda session: [*battle_commands(session), *FIXTURES.commands(session)],
    destinations=FIXTURES.destinations,
    setup_page=_setup_page,
    forms=_forms,
    game_of=lambda entry: entry.action.battle if isinstance(entry.action, Order) else "",
    can_edit=FIXTURES.can_edit,
    edit_entry=FIXTURES.edit_entry,
)
