"""Bellum Astralis, as the rest of the app meets it."""

from campaign_manager import lazy_call, lazy_value
from campaign_manager.games.bellum_astralis import actions
from campaign_manager.games.bellum_astralis.audit import audit
from campaign_manager.games.bellum_astralis.effects import EFFECTS, apply
from campaign_manager.games.bellum_astralis.resolve import resolve
from campaign_manager.games.bellum_astralis.rules import ACTIONS, decide
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.bellum_astralis.views import board, reference, standings
from campaign_manager.games.common.reference import RuleLine
from campaign_manager.games.game import Game, View
from campaign_manager.journal.rules import Rules

GAME = Game[Galaxy](
    key="bellum-astralis",
    rules=Rules(Galaxy, resolve, decide, apply),
    actions=ACTIONS,
    effects=EFFECTS,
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
    editing=lazy_value("campaign_manager.games.bellum_astralis.editing:EDITING"),
    demo=lazy_call("campaign_manager.games.bellum_astralis.demo:play"),
    bulletin=lazy_call("campaign_manager.games.bellum_astralis.bulletin:bulletin"),
    period=standings.period,
    milestones=lambda galaxy: galaxy.milestones,
    placings=standings.placings,
    audit=audit,
    corrections={},
    correctable=False,
)
