"""A Billion Suns, as the rest of the app meets it."""

from collections.abc import Collection

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns.audit import audit
from campaign_manager.games.billion_suns.bulletin import bulletin
from campaign_manager.games.billion_suns.demo import play
from campaign_manager.games.billion_suns.editing import EDITING
from campaign_manager.games.billion_suns.effects import EFFECTS
from campaign_manager.games.billion_suns.resolve import resolve
from campaign_manager.games.billion_suns.rules import RULES, why_fixed
from campaign_manager.games.billion_suns.settings import GUIDE
from campaign_manager.games.billion_suns.state import Season
from campaign_manager.games.billion_suns.tables import TABLES
from campaign_manager.games.billion_suns.views import classes, reference, table
from campaign_manager.games.common.dispatch import rules_of
from campaign_manager.games.common.fixtures import views as club_views
from campaign_manager.games.common.fixtures.corrections import CORRECTIONS
from campaign_manager.games.common.fixtures.results import players, results
from campaign_manager.games.common.reference import RuleLine
from campaign_manager.games.common.tables import Tables
from campaign_manager.games.common.view import View
from campaign_manager.games.game import Game
from campaign_manager.journal.records import Action

_STARTER_NAME = "Starter pack, partly from a fan's transcription (see Source)"
_STARTER = (
    "Three ship classes. The Fighter Wing is the quick-start rules' own. The other figures come from a "
    "fan's transcription, and the Corvette is a guess at the third class. All can be edited."
)


def _opening(name: str, pack: str, tables: Tables, from_starter: Collection[str]) -> list[Action]:
    return [do.Name(name), do.ChangeClasses(tuple(tables["ships"]), _STARTER_NAME if from_starter else pack)]


GAME = Game[Season](
    key="billion-suns",
    rules=rules_of(Season, resolve, RULES),
    actions=tuple(RULES),
    settings=GUIDE,
    effects=EFFECTS,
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
    tables=lambda: TABLES,
    starter_note=_STARTER,
    editing=lambda: EDITING,
    demo=play,
    bulletin=bulletin,
    period=table.period,
    periods=table.periods,
    milestones=table.milestones,
    turns=lambda season: len(season.scored_rounds),
    placings=club_views.placings,
    players=players,
    results=results,
    credit=lambda state: reference.CREDIT,
    audit=audit,
    corrections=CORRECTIONS,
    why_fixed=why_fixed,
)
