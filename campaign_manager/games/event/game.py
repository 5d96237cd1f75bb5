"""An event, as the rest of the app meets it."""

from msgspec.structs import replace

from campaign_manager.games.common.dispatch import rules_of
from campaign_manager.games.common.editing import Editing, HeldPack
from campaign_manager.games.common.fixtures import views
from campaign_manager.games.common.fixtures.actions import DrawLots
from campaign_manager.games.common.fixtures.audit import audit
from campaign_manager.games.common.fixtures.calendar import appointments
from campaign_manager.games.common.fixtures.corrections import CORRECTIONS
from campaign_manager.games.common.fixtures.reference import format_rules
from campaign_manager.games.common.fixtures.reporting import reporting_for
from campaign_manager.games.common.fixtures.results import players, results
from campaign_manager.games.common.fixtures.roster import roster_for
from campaign_manager.games.common.fixtures.state import Format
from campaign_manager.games.common.reference import RuleLine
from campaign_manager.games.common.setup import Name
from campaign_manager.games.common.view import View
from campaign_manager.games.event import effects, lists
from campaign_manager.games.event.bulletin import bulletin
from campaign_manager.games.event.demo import play
from campaign_manager.games.event.rules import RULES, resolve
from campaign_manager.games.event.settings import GUIDE
from campaign_manager.games.event.state import Event
from campaign_manager.games.game import Game

_ANY_SCORE = Format("score")  # tables are read alike, whatever an event calls its score
_EDITING = Editing[Event](
    lambda event: HeldPack("", {}),
    lambda event, edit: (),
    roster_for(_ANY_SCORE, sides=True),
    results=reporting_for(_ANY_SCORE, makes_rounds=True),
)


def _credit(event: Event) -> str:
    return f"An unofficial aid for {event.settings.played.strip() or 'any game'}."


GAME = Game[Event](
    key="event",
    rules=rules_of(Event, resolve, RULES, effects.apply),
    actions=tuple(RULES),
    settings=GUIDE,
    effects=effects.EFFECTS,
    views={
        **views.VIEWS,
        "lists": View(lists.ListRow, lists.shown_lists),
        "private-lists": View(lists.ListRow, lists.all_lists, private=True),
        "rules": View(RuleLine, lambda event: format_rules(event.club)),
    },
    opening=lambda name, pack, tables, starter: [Name(name), DrawLots()],
    tables=lambda: (),
    editing=lambda: _EDITING,
    demo=play,
    bulletin=bulletin,
    calendar=lambda event: appointments(event.club),
    period=lambda event: views.period(event.club),
    milestones=lambda event: views.milestones(event.club),
    placings=views.placings,
    players=players,
    results=lambda event: replace(results(event), played=event.settings.played.strip() or "Other games"),
    credit=_credit,
    audit=lambda event: audit(event.club),
    corrections=CORRECTIONS,
    seen_at=lists.seen_at,
)
