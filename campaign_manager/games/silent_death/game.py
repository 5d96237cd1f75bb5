"""The league, as the rest of the app meets it."""

from datetime import datetime

from campaign_manager.games.common import members
from campaign_manager.games.common.bulletin import Bulletin
from campaign_manager.games.common.dispatch import rules_of
from campaign_manager.games.common.editing import Editing
from campaign_manager.games.common.scorekeeper import Playable
from campaign_manager.games.game import Game
from campaign_manager.games.silent_death import actions, corrections, opening
from campaign_manager.games.silent_death.audit import audit
from campaign_manager.games.silent_death.choosers import CHOOSERS
from campaign_manager.games.silent_death.effects import EFFECTS
from campaign_manager.games.silent_death.resolve import resolve
from campaign_manager.games.silent_death.rules import RULES
from campaign_manager.games.silent_death.secrecy import keep_secrets
from campaign_manager.games.silent_death.settings import GUIDE
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.tables import TABLES
from campaign_manager.games.silent_death.views import standings
from campaign_manager.games.silent_death.views.catalogue import VIEWS
from campaign_manager.games.silent_death.views.nights import appointments
from campaign_manager.games.silent_death.views.reference import CREDIT
from campaign_manager.games.silent_death.views.results import players, results
from campaign_manager.journal.decision import DieSource


# These three are imported on use, since opening a season needs none of them.
def _editing() -> Editing[League]:
    from campaign_manager.games.silent_death.editing import EDITING

    return EDITING


def _demo(campaign: Playable[League], die: DieSource, now: datetime) -> None:
    from campaign_manager.games.silent_death.demo import play

    play(campaign, die, now)


def _bulletin(league: League) -> Bulletin:
    from campaign_manager.games.silent_death.bulletin import bulletin

    return bulletin(league)


GAME = Game[League](
    key="silent-death",
    rules=CHOOSERS.added_to(rules_of(League, resolve, RULES)),
    actions=tuple(RULES),
    settings=GUIDE,
    effects=(*EFFECTS, members.DetailsSet),
    views=VIEWS,
    opening=opening.new_league,
    tables=lambda: TABLES,
    editing=_editing,
    demo=_demo,
    bulletin=_bulletin,
    period=standings.period,
    milestones=standings.milestones,
    placings=standings.placings,
    players=players,
    results=results,
    calendar=appointments,
    keep_secrets=keep_secrets,
    credit=lambda league: CREDIT,
    audit=audit,
    corrections={actions.Correct: corrections.correct_played, actions.Void: corrections.void},
    backdate=corrections.backdate,
)
