"""The league, as the rest of the app meets it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any

from campaign_manager.games.common.words import number
from campaign_manager.games.game import Game, Placed, Playable, View
from campaign_manager.games.silent_death import actions, corrections, opening
from campaign_manager.games.silent_death.audit import audit
from campaign_manager.games.silent_death.effects import LeagueEffect
from campaign_manager.games.silent_death.resolve import resolve
from campaign_manager.games.silent_death.rules import RULES, decide
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views import standings
from campaign_manager.journal.decision import DieSource
from campaign_manager.journal.history import Milestone
from campaign_manager.journal.records import Entry
from campaign_manager.journal.rules import Rules

if TYPE_CHECKING:
    from campaign_manager.games.common.bulletin import Bulletin
    from campaign_manager.games.common.editing import Editing
    from campaign_manager.games.common.tables import Table


class _Views(Mapping[str, View[League]]):
    """Imported when one is first asked for, which opening a file never does."""

    def _all(self) -> Mapping[str, View[League]]:
        from campaign_manager.games.silent_death.views.catalogue import VIEWS

        return VIEWS

    def __getitem__(self, name: str) -> View[League]:
        return self._all()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._all())

    def __len__(self) -> int:
        return len(self._all())


def _apply(league: League, effect: Any, entry: Entry) -> None:
    effect.apply(league, entry)


def _tables() -> Sequence[Table]:
    from campaign_manager.games.silent_death.tables import TABLES

    return TABLES


def _editing() -> Editing[League]:
    from campaign_manager.games.silent_death.editing import EDITING

    return EDITING


def _bulletin(league: League) -> Bulletin:
    from campaign_manager.games.silent_death.bulletin import bulletin

    return bulletin(league)


def _demo(campaign: Playable[League], die: DieSource, now: datetime) -> None:
    from campaign_manager.games.silent_death.demo import play

    play(campaign, die, now)


def _milestones(league: League) -> list[Milestone]:
    set_up = [Milestone("Set-up", league.started_by)] if league.started_by else []
    return set_up + [Milestone(f"Week {week.number}", week.entry_id) for week in league.closed]


def _placings(league: League) -> list[Placed]:
    return [
        Placed(
            row.player_id, row.player, row.rank, f"{number(row.cp)} CP", f"{row.record}, {row.challenges} ch."
        )
        for row in standings.standings(league)
    ]


GAME = Game[League](
    key="silent-death",
    rules=Rules(League, resolve, decide, _apply),
    actions=tuple(RULES),
    effects=tuple(LeagueEffect.__subclasses__()),
    views=_Views(),
    opening=opening.new_league,
    tables=_tables,
    editing=_editing,
    bulletin=_bulletin,
    demo=_demo,
    period=standings.period,
    milestones=_milestones,
    placings=_placings,
    audit=audit,
    corrections={actions.Correct: corrections.correct_played, actions.Void: corrections.void},
    backdate=corrections.backdate,
)
