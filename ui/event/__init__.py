"""An event's screens. Each is imported when it is first shown."""

from functools import partial
from typing import Any

from campaign_manager.games.common.fixtures.actions import DrawLots
from campaign_manager.games.common.setup import Name
from campaign_manager.games.event import actions as do
from campaign_manager.games.event.state import Event
from campaign_manager.games.event.templates import TEMPLATES
from ui.fixtures import FixturesUi
from ui.shell.plug import HISTORY, Command, Forms, GameUi, Screen, ScreenSpec, SetupPage
from ui.shell.session import Prefill, Session

FIXTURES = FixturesUi(None, templates=TEMPLATES)


def _lists(session: Session[Event]) -> Screen[Event]:
    from ui.event.lists import ListsScreen

    return ListsScreen(session)


def _setup_page(event: Event, carried: Any) -> SetupPage:
    from ui.event.setup import EventPage

    return EventPage(event)


def _forms() -> Forms:
    from ui.event.forms import FORMS

    return {**FIXTURES.forms(), **FORMS}


def _next_event(session: Session[Event]) -> None:
    set_up = TEMPLATES.make(session.state)
    session.new_campaign(Prefill("", lambda name: [Name(name), DrawLots(), *set_up]))


def _commands(session: Session[Event]) -> list[Command]:
    ask, nobody = session.ask, "" if session.state.club.players else "Add the players first."
    return [
        *FIXTURES.commands(session),
        Command("New event with this set-up…", partial(_next_event, session), group="templates"),
        Command("Hand in a list…", partial(ask, do.HandIn("")), "", nobody, "lists"),
        Command("Check lists with a builder…", partial(ask, do.UseBuilder()), group="lists"),
        Command("When lists are shown…", partial(ask, do.ShowLists()), group="lists"),
    ]


_STANDINGS, _GAMES, _ROUND, _PLAYERS = FIXTURES.screens()
GAME_UI = GameUi(
    menu="Eve&nt",
    screens=(
        _ROUND,
        _STANDINGS,
        _PLAYERS,
        ScreenSpec("lists", "Lists", "fleets", _lists),
        _GAMES,
        HISTORY,
        FIXTURES.settings(),
    ),
    commands=_commands,
    destinations=FIXTURES.destinations,
    setup_page=_setup_page,
    forms=_forms,
    can_edit=FIXTURES.can_edit,
    edit_entry=FIXTURES.edit_entry,
    guide="events",
)
