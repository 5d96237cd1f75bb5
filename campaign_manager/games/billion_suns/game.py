"""A Billion Suns, as the rest of the app meets it."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns.audit import audit
from campaign_manager.games.billion_suns.effects import EFFECTS
from campaign_manager.games.billion_suns.resolve import resolve
from campaign_manager.games.billion_suns.rules import ACTIONS, decide
from campaign_manager.games.billion_suns.state import Season
from campaign_manager.games.billion_suns.views import classes, reference, table
from campaign_manager.games.common.bulletin import Bulletin
from campaign_manager.games.common.editing import Editing
from campaign_manager.games.common.fixtures import effects as club_effects
from campaign_manager.games.common.fixtures import views as club_views
from campaign_manager.games.common.fixtures.corrections import CORRECTIONS
from campaign_manager.games.common.fixtures.played import WHY_FIXED
from campaign_manager.games.common.reference import RuleLine
from campaign_manager.games.common.tables import Table, Tables
from campaign_manager.games.game import Game, Playable, View
from campaign_manager.journal.decision import DieSource
from campaign_manager.journal.records import Action, Entry
from campaign_manager.journal.rules import Rules

_STARTER_NAME = "Starter pack, partly from a fan's transcription (see Source)"
_STARTER = (
    "Three ship classes. The Fighter Wing is the quick-start rules' own. The other figures come from a "
    "fan's transcription, and the Corvette is a guess at the third class. All can be edited."
)


def _apply(season: Season, effect: Any, entry: Entry) -> None:
    effect.apply(season, entry)


def _opening(name: str, pack: str, tables: Tables, from_starter: Collection[str]) -> list[Action]:
    return [do.Name(name), do.ChangeClasses(tuple(tables["ships"]), _STARTER_NAME if from_starter else pack)]


def _why_fixed(action: Action) -> str:
    # Play would keep its effects but lose their grounds, and an exported journal would replay differently.
    if isinstance(action, do.ChangeSettings | do.ChangeClasses):
        return "Games keep the rules that they were played by. Change Settings or Tables from now on instead."
    return WHY_FIXED if isinstance(action, do.Start | do.Play) else ""


def _tables() -> Sequence[Table]:
    from campaign_manager.games.billion_suns.tables import TABLES

    return TABLES


def _editing() -> Editing[Season]:
    from campaign_manager.games.billion_suns.editing import EDITING

    return EDITING


def _bulletin(season: Season) -> Bulletin:
    from campaign_manager.games.billion_suns.bulletin import bulletin

    return bulletin(season)


def _demo(campaign: Playable[Season], die: DieSource, now: datetime) -> None:
    from campaign_manager.games.billion_suns.demo import play

    play(campaign, die, now)


GAME = Game[Season](
    key="billion-suns",
    rules=Rules(Season, resolve, decide, _apply),
    actions=ACTIONS,
    effects=(*club_effects.EFFECTS, *EFFECTS),
    views={
        **club_views.VIEWS,
        "games": View(table.GameRow, table.games),
        "fleets": View(table.ShipRow, table.fleets),
        "control": View(table.ControlRow, table.control),
        "ledger": View(table.LedgerLine, table.ledger),
        "ships": View(classes.ClassRow, classes.ships),
        "odds": View(classes.Matchup, classes.matchups),
        "rules": View(RuleLine, reference.reference),
    },
    opening=_opening,
    tables=_tables,
    editing=_editing,
    demo=_demo,
    bulletin=_bulletin,
    period=table.period,
    milestones=table.milestones,
    placings=club_views.placings,
    audit=audit,
    corrections=CORRECTIONS,
    why_fixed=_why_fixed,
    starter_note=_STARTER,
)
