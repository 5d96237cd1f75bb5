"""Bellum Astralis, as the rest of the app meets it."""

from datetime import datetime

from campaign_manager.games.bellum_astralis import actions, effects
from campaign_manager.games.bellum_astralis.audit import audit
from campaign_manager.games.bellum_astralis.lookup import resolve
from campaign_manager.games.bellum_astralis.rules import RULES, decide
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.bellum_astralis.views import board, reference, standings
from campaign_manager.games.common.bulletin import Bulletin
from campaign_manager.games.common.editing import Editing
from campaign_manager.games.common.reference import RuleLine
from campaign_manager.games.game import Game, Placed, Playable, View
from campaign_manager.journal.decision import DieSource
from campaign_manager.journal.rules import Rules


def _bulletin(galaxy: Galaxy) -> Bulletin:
    from campaign_manager.games.bellum_astralis.bulletin import bulletin

    return bulletin(galaxy)


def _editing() -> Editing[Galaxy]:
    from campaign_manager.games.bellum_astralis.editing import EDITING

    return EDITING


def _demo(campaign: Playable[Galaxy], die: DieSource, now: datetime) -> None:
    from campaign_manager.games.bellum_astralis.demo import play

    play(campaign, die, now)


def _placings(galaxy: Galaxy) -> list[Placed]:
    return [
        Placed(row.player_id, row.player, row.rank, f"{row.vp} VP") for row in standings.standings(galaxy)
    ]


GAME = Game[Galaxy](
    key="bellum-astralis",
    rules=Rules(Galaxy, resolve, decide, effects.apply),
    actions=tuple(RULES),
    effects=tuple(effects.GalaxyEffect.__subclasses__()),
    views={
        "standings": View(standings.Standing, standings.standings),
        "progress": View(standings.Progress, standings.progress),
        "ledger": View(standings.LedgerLine, standings.ledger),
        "worlds": View(board.WorldRow, board.worlds),
        "fleets": View(board.FleetRow, board.fleets),
        "turns": View(board.Happening, board.happenings),
        "rules": View(RuleLine, reference.reference),
    },
    opening=lambda name, pack, tables, invented: [actions.Name(name)],
    tables=tuple,
    demo=_demo,
    bulletin=_bulletin,
    editing=_editing,
    period=standings.period,
    milestones=lambda galaxy: galaxy.milestones,
    placings=_placings,
    audit=audit,
    corrections={},
    correctable=False,
)
