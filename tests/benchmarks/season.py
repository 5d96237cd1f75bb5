"""A believable season of a given size, played through the real rules with the starter pack."""

import random
from datetime import UTC, datetime, timedelta

from campaign_manager import founding
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.game import GAME
from campaign_manager.games.silent_death.rules.draws import choosable

_WEEKS = 11


def build_season(path, players, entries):
    """It stops in its eleventh week, with at least that many entries."""
    opening = founding.opening(GAME, "Benchmark League", founding.load_pack(GAME))
    return founding.create(path, GAME, opening, lambda draft: _Season(draft, players).play(entries))


def play_on(campaign, names, entries):
    """Those players fight on in the week under way, for about that many entries."""
    season, goal, campaign.backs_up = _Season(campaign, 0), len(campaign.journal.timeline) + entries, False
    campaign.clock = lambda: datetime.now(UTC)
    with campaign.transaction():
        campaign.record(*(do.Adjust(name, 100, "Prize money") for name in names))
        for _ in range(100 * entries):
            if len(campaign.journal.timeline) < goal:
                season._meet(*season._chance.sample(names, 2))


class _Season:
    def __init__(self, campaign, players):
        self._campaign, self._chance = campaign, random.Random(1)
        self._names = [f"Pilot {number}" for number in range(1, players + 1)]
        self._night = datetime.now(UTC) - timedelta(weeks=_WEEKS)
        campaign.die = lambda sides: self._chance.randint(1, sides)
        campaign.clock = lambda: self._night + timedelta(seconds=len(campaign.journal.steps))

    def play(self, entries):
        pack = self._campaign.state.pack
        for seat, name in enumerate(self._names):
            house = pack.houses[seat % len(pack.houses)]
            picks = self._chance.sample([row.name for row in choosable(pack, "minor", house)], 2)
            self._try(do.Join(name, house, tuple(picks)))
        self._try(do.Start(_WEEKS))
        for week in range(1, _WEEKS + 1):
            for _ in range(entries):
                if len(self._campaign.journal.timeline) < entries * week / _WEEKS:
                    self._meet(*self._chance.sample(self._names, 2))
            if week < _WEEKS:
                self._try(do.CloseWeek())
                self._night += timedelta(weeks=1)

    def _try(self, action):
        allowed = self._campaign.preview(action).allowed
        if allowed:
            self._campaign.record(action)
        return allowed

    def _meet(self, by, to):
        league, chance = self._campaign.state, self._chance
        code = lookup.next_code(league)
        if not lookup.player(league, by).challenges:
            self._try(do.BuyChallenge(by))
        if self._try(do.Challenge(by, to, code)):
            self._try(do.Decline(code) if chance.random() < 0.1 else do.Accept(code))
        elif chance.random() < 0.1:
            self._try(do.Arrange((by, to), code))
        winner, loser = chance.sample((by, to), 2)
        if self._try(
            do.Result(code, winner, {winner: chance.randint(90, 290), loser: chance.randint(0, 90)})
        ):
            if chance.random() > 0.2 or not self._try(do.Claim(code, winner, "major")):
                self._try(do.Claim(code, winner, "minor"))
            if chance.random() < 0.1:
                self._try(do.Claim(code, loser, "minor"))
        while draw := next(iter(league.draws.values()), None):
            self._campaign.record(
                do.Pick(draw.player, draw.choices[0].name) if draw.choices else do.RollDraw(draw.player)
            )
