"""Ratings, worked out with openskill from games in order of date. They are never stored.

The scale is Elo's: everybody starts at 1500, and 200 points more wins about three games in four.
"""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

from campaign_manager.journal.records import Record
from campaign_manager.journal.rules import collection_paused

if TYPE_CHECKING:
    from openskill.models import PlackettLuce, PlackettLuceRating

START = 1500
_FIRST_DOUBT = 200.0
_LUCK = 123.0  # openskill's beta; this value gives Elo's scale
_DRIFT = 10.0  # its tau: the doubt that each game adds back, since people improve
_SETTLED_DOUBT = 130.0


class Skill(Record, gc=False):
    # From 0 and not from START, because a team's means are added, and a larger team is not a stronger one.
    mean: float = 0.0
    doubt: float = _FIRST_DOUBT

    @property
    def rating(self) -> int:
        return START + round(self.mean)

    @property
    def margin(self) -> int:
        """The true strength is within this of the rating, about two times in three."""
        return round(self.doubt)

    @property
    def provisional(self) -> bool:
        return self.doubt > _SETTLED_DOUBT


NEWCOMER = Skill()


class Contest(Record, gc=False):
    """A game as the ratings see it. The lower place wins, and equal places draw."""

    key: tuple[str, str]  # the season's id and the game's
    teams: tuple[tuple[str, ...], ...]
    places: tuple[int, ...]


class Change(Record, gc=False):
    """What one game did to everybody in it."""

    contest: Contest
    before: dict[str, Skill]
    after: dict[str, Skill]

    def points(self, person: str) -> int:
        return self.after[person].rating - self.before[person].rating

    def chance(self, person: str) -> float | None:
        """The chance that their side had of winning, in a game of two sides."""
        if len(self.contest.teams) != 2:
            return None
        ours, theirs = sorted(self.contest.teams, key=lambda team: person not in team)
        return chance([self.before[each] for each in ours], [self.before[each] for each in theirs])


class Ratings:
    """Everybody's skill after each game. Given `earlier` ratings, it starts where the games first differ."""

    def __init__(self, contests: Sequence[Contest], earlier: "Ratings | None" = None) -> None:
        self.changes: dict[tuple[str, str], Change] = {}
        self.skills: dict[str, Skill] = {}
        self.of: dict[str, list[Change]] = {}  # by person
        self._own: dict[str, PlackettLuceRating] = {}  # kept, since openskill is slow to make one
        for contest, change in zip(contests, earlier.changes.values() if earlier else (), strict=False):
            if contest != change.contest:
                break
            self._keep(change)
        with collection_paused():
            for contest in contests[len(self.changes) :]:
                self._keep(self._rate(contest))

    def skill(self, person: str) -> Skill:
        return self.skills.get(person, NEWCOMER)

    def _keep(self, change: Change) -> None:
        self.changes[change.contest.key] = change
        self.skills.update(change.after)
        for person in change.after:
            self.of.setdefault(person, []).append(change)

    def _rate(self, contest: Contest) -> Change:
        model = _model()
        before = {person: self.skills.get(person, NEWCOMER) for team in contest.teams for person in team}
        for person, skill in before.items():
            if person not in self._own:
                self._own[person] = model.rating(skill.mean, skill.doubt)
        teams = [[self._own[person] for person in team] for team in contest.teams]
        # Without ranks, openskill takes the teams to be in order, and is a quarter faster.
        in_order = all(first < second for first, second in pairwise(contest.places))
        ranks: list[float] | None = None if in_order else list(contest.places)
        rated = (each for team in model.rate(teams, ranks=ranks) for each in team)
        after = {}
        for person, each in zip(before, rated, strict=True):
            self._own[person], after[person] = each, Skill(each.mu, each.sigma)
        return Change(contest, before, after)


def chance(ours: Sequence[Skill], theirs: Sequence[Skill]) -> float:
    """The chance of a win, with a draw as half of one.

    This is the logistic curve by which the model learns. openskill's `predict_win` uses a steeper one,
    and so overrates the favourite.
    """
    lead = sum(each.mean for each in ours) - sum(each.mean for each in theirs)
    spread = math.sqrt(2 * _LUCK**2 + sum(each.doubt**2 for each in (*ours, *theirs)))
    return 1 / (1 + math.exp(-lead / spread))


def percent(share: float) -> int:
    """A chance in whole per cent. No game is certain."""
    return min(max(round(100 * share), 1), 99)


@cache
def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce

    # The usual gamma slows the fall of the doubt, which would then be twice the rating's real error.
    return PlackettLuce(mu=0.0, sigma=_FIRST_DOUBT, beta=_LUCK, tau=_DRIFT, gamma=lambda *_: 1.0)
