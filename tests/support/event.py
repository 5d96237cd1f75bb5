"""An event in memory or in a real file, and the verbs that its stories are told in."""

from datetime import UTC, datetime

import pytest

from campaign_manager import founding
from campaign_manager.games.common.fixtures import actions as do
from campaign_manager.games.common.fixtures import fixture_rows, views
from campaign_manager.games.common.setup import ChangeSettings
from campaign_manager.games.event.game import GAME
from campaign_manager.journal.decision import Decision, Refused
from campaign_manager.journal.rules import enter, entry_from, judge
from campaign_manager.scripting import perform

NOON = datetime(2026, 3, 7, 12, tzinfo=UTC)


def players(count):
    return [f"P{number}" for number in range(1, count + 1)]


class Rehearsal:
    """An event with no file, for tests that play many. Keywords are settings."""

    def __init__(self, *names, lot="", **settings):
        self.state, self._entries = GAME.rules.empty(), 0
        self.state.club.lot = lot
        self.do(ChangeSettings(settings), *map(do.Join, names))

    def do(self, *actions):
        for action in actions:
            self._entries += 1
            decision = Decision(f"e{self._entries}", NOON)
            stored = judge(GAME.rules, self.state, action, decision)
            if not decision.allowed:
                raise Refused(*decision.problems)
            enter(GAME.rules, self.state, entry_from(stored, decision, None))
            self.warnings = decision.warnings

    @property
    def club(self):
        return self.state.club

    def refuses(self, action, words):
        with pytest.raises(Refused) as refusal:
            self.do(action)
        assert words in str(refusal.value)

    def pair(self, *tables):
        """Posts a round, by hand if tables are given as "A B", and returns its tables."""
        self.do(do.Pair(tuple(tuple(table.split()) for table in tables)))
        return self.tables()

    def tables(self, round_=0):
        return [" ".join(row.players) for row in fixture_rows.pairings(self.club, round_ or self.club.rounds)]

    def score(self, **scores):
        self.do(do.Result(scores=scores))

    def play_round(self, chance=None):
        """Without chance, whoever joined first wins."""
        for game in [each for each in self.club.unplayed() if each.round == self.club.current_round]:
            order = sorted(game.players, key=lambda player: self.club.players[player].seat)
            scores = (
                (2, 1)
                if chance is None
                else chance.sample(range(4), 2)
                if game.slot
                else chance.choices(range(4), k=2)
            )
            self.do(do.Result(game.id, scores=dict(zip(order, scores, strict=True))))

    def standings(self, *fields):
        rows = [tuple(getattr(row, field) for field in fields) for row in views.standings(self.club)]
        return rows if len(fields) > 1 else [row[0] for row in rows]

    def champions(self):
        results = GAME.results(self.state)
        return (
            [self.club.name_of(p) for title in results.titles for p in title.players]
            if results.finished
            else None
        )


class Day(Rehearsal):
    """An event in a real file."""

    def __init__(self, folder, *names, **settings):
        first = [*GAME.opening("Test Open", "", {}, ()), ChangeSettings(settings)]
        self.campaign = founding.create(
            folder / "day.campaign",
            GAME,
            first,
            lambda draft: [draft.record(do.Join(name)) for name in names],
        )
        self.campaign.backs_up = False

    @property
    def state(self):
        return self.campaign.state

    def do(self, *actions):
        """Each is a step: an action, or a script's line as a dict."""
        for action in actions:
            outcome = (
                perform(self.campaign, action) if isinstance(action, dict) else self.campaign.record(action)
            )
            self.warnings = outcome.warnings
