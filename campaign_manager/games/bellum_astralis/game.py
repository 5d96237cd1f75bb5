"""Bellum Astralis, as the rest of the app meets it."""

from campaign_manager.games.bellum_astralis import actions, computer, secrecy
from campaign_manager.games.bellum_astralis.audit import audit
from campaign_manager.games.bellum_astralis.bulletin import bulletin
from campaign_manager.games.bellum_astralis.demo import play
from campaign_manager.games.bellum_astralis.editing import EDITING
from campaign_manager.games.bellum_astralis.effects import EFFECTS, apply
from campaign_manager.games.bellum_astralis.resolve import resolve
from campaign_manager.games.bellum_astralis.rules import RULES
from campaign_manager.games.bellum_astralis.settings import GUIDE
from campaign_manager.games.bellum_astralis.state import NAMES, Galaxy
from campaign_manager.games.bellum_astralis.views import board, choices, reference, standings
from campaign_manager.games.bellum_astralis.views.results import players, results
from campaign_manager.games.common import members
from campaign_manager.games.common.dispatch import rules_of
from campaign_manager.games.common.reference import RuleLine
from campaign_manager.games.common.view import View
from campaign_manager.games.game import Game

GAME = Game[Galaxy](
    key="bellum-astralis",
    rules=rules_of(Galaxy, resolve, RULES, apply),
    actions=tuple(RULES),
    settings=GUIDE,
    effects=(*EFFECTS, members.DetailsSet),
    views={
        "standings": View(standings.Standing, standings.standings),
        "progress": View(standings.Progress, standings.progress),
        "ledger": View(standings.LedgerLine, standings.ledger),
        "worlds": View(board.WorldRow, board.worlds),
        "fleets": View(board.FleetRow, board.fleets),
        "turns": View(board.Happening, board.happenings),
        "orders": View(choices.OrderRow, choices.secret_orders),
        "rules": View(RuleLine, reference.reference),
        members.PRIVATE_VIEW: members.private_view(NAMES),
    },
    opening=lambda name, pack, tables, invented: [actions.Name(name)],
    tables=tuple,
    editing=lambda: EDITING,
    demo=play,
    bulletin=bulletin,
    period=standings.period,
    milestones=lambda galaxy: galaxy.milestones,
    placings=standings.placings,
    players=players,
    results=results,
    credit=lambda state: reference.CREDIT,
    audit=audit,
    corrections={},
    correctable=False,
    due=computer.due,
    why_not_rewind=secrecy.why_not_rewind,
)
