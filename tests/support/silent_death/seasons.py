"""A seeded scorekeeper who tries every kind of action and correction, legal or not."""

import itertools
import random
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import corrections
from campaign_manager.games.silent_death.pack import TIERS
from campaign_manager.games.silent_death.rules.fleets import FATES
from campaign_manager.games.silent_death.settings import GUIDE
from campaign_manager.journal.correction import Change
from campaign_manager.journal.decision import Impossible, Refused
from campaign_manager.journal.records import Request
from tests.support.silent_death.fleets_and_pay import fleet, paying
from tests.support.silent_death.league import HOUSES, Club

NAMES = ("Ash", "Bolt", "Comet", "Dart", "Echo")
_SLIPS = 0.08  # how often any name will do, fitting or not


def random_season(folder, seed, tries=150, weeks=8, **options):
    """A scorekeeper who has had that many tries. `.club` is the league."""
    keeper = Scorekeeper(Club(folder, *NAMES, weeks=weeks, **options), seed)
    keeper.club.do(paying(keeper.club.league))
    keeper.play(tries)
    return keeper


def snapshot(league):
    """The whole state as plain data, to compare with a later one."""
    return msgspec.to_builtins(
        msgspec.structs.asdict(league) | {"unclaimed": list(league.unclaimed)}, order="deterministic"
    ), [list(part) for part in (league.players, league.battles, league.draws, league.holdings)]


class Scorekeeper:
    def __init__(self, club, seed):
        self.club, self.chance = club, random.Random(seed)
        self._serial = itertools.count(1)
        club.campaign.die = lambda sides: self.chance.randint(1, sides)
        club.campaign.backs_up = False

    def play(self, tries):
        """Refused tries are passed over. It is one transaction, for speed, but a step each."""
        with self.club.campaign.transaction():
            for _ in range(tries):
                self.club.wait(hours=2)
                with suppress(Refused):
                    self.club.do(self.action(), waive="House call" * self._odds(0.05))

    def action(self, league=None):
        """Something to try on that state, by default the present."""
        self._league = league or self.club.league
        moves = self._moves()
        return self.chance.choices([move for _, move in moves], [weight for weight, _ in moves])[0]()

    def change(self):
        """Something to correct: a result, a void, or any entry replaced, dropped or inserted."""
        campaign = self.club.campaign
        entry = self._any(campaign.journal.timeline[len(campaign.journal.done[0].placings) :])
        kind = self._any(("correct", "correct", "void", "replace", "drop", "drop", "insert"))
        self._league = league = campaign.state
        with suppress(Impossible):
            if kind == "void":
                return corrections.void(league, do.Void(self._code("played"), "Illegal fleet"))
            if kind == "correct":
                result = self._result("played", "void")
                fields = result.battle, result.winner, result.tpv, "Misread", result.bonus_cp
                extras = result.kills, result.used, result.fates
                return corrections.correct(league, do.Correct(*fields, False, *extras))
        if kind == "drop":
            return Change("Dropped", "A slip", drop=(entry.id,))
        if kind == "replace" and isinstance(entry.action, do.RollDraw | do.RollTerrain):
            other = replace(entry.action, d100=self.chance.randint(1, 100))
        elif kind == "replace" and isinstance(entry.action, do.Accept | do.Decline):
            other = (do.Decline if isinstance(entry.action, do.Accept) else do.Accept)(entry.action.battle)
        else:
            other = self.action(campaign.state_before(entry.id))
        if kind == "replace":
            return Change("Replaced", "A slip", replace={entry.id: other})
        return Change("Inserted", "Forgotten", insert={entry.id: (Request(other),)})

    def rule_on(self, change):
        """The change's preview, with each conflict kept or dropped by chance."""
        rulings = {}
        while (correction := self.club.campaign.plan(change, rulings)).unruled:
            for conflict in correction.unruled:
                rulings[conflict.entry_id] = "drop" if conflict.droppable and self._odds(0.5) else "keep"
        return correction

    def _moves(self):
        name, code, league = self._name, self._code, self._league
        waiting, drawing = len(league.unplayed), len(league.draws)
        return [
            (30, lambda: do.Challenge(name(), name(), f"C{next(self._serial)}", self._odds(0.3))),
            (6, lambda: do.Arrange((name(), name()), f"P{next(self._serial)}")),
            (2 + 12 * waiting, lambda: do.Accept(code("issued"))),
            (1 + 3 * waiting, lambda: do.Decline(code("issued"))),
            (1 + 5 * waiting, lambda: do.Ally(battle := code("accepted"), name(), self._in(battle))),
            (1 + waiting, lambda: do.Leave(battle := code("accepted"), self._in(battle))),
            (2, lambda: do.Cancel(code("issued", "accepted"))),
            (1, lambda: do.Postpone(code("accepted"), "Snow")),
            (2 + 12 * waiting, lambda: self._result("accepted")),
            (2, lambda: do.NoShow(battle := code("accepted"), self._in(battle), self._odds(0.3))),
            (1, lambda: do.NoResult(code("accepted"))),
            (1, lambda: do.Refund(code("void"))),
            (2 + 4 * min(len(league.unclaimed), 5), self._claim),
            (2, lambda: do.PassReward(*self._reward())),
            (2 + 25 * min(drawing, 2), self._draw),
            (8, self._holding),
            (4, self._weekly),
            (2 + 6 * waiting, self._before_a_battle),
            (6, self._fleet),
            (3, lambda: do.BuyChallenge(name())),
            (6, lambda: do.Adjust(name(), self._any((-10, 5, 30)), "A prize", self._any((0, 0, 1, -1)))),
            (8, lambda: do.Choose(name(), self._resource("minor"))),
            (5, do.CloseWeek),
            (8, self._housekeeping),
        ]

    def _housekeeping(self):
        league, ruling = self._league, self._any(sorted(GUIDE.choices))
        absent = [player.name for player in league.players.values() if player.withdrawn]
        return self._any(
            [
                do.Join(f"Late {next(self._serial)}", self._any(HOUSES), (self._resource("minor"),)),
                do.Rename(self._name(), f"Renamed {next(self._serial)}"),
                do.Rename(self._name(), house=self._any(HOUSES)),
                do.Withdraw(self._name()),
                do.Reinstate(self._any(absent or NAMES)),
                do.ChangeSettings({ruling: self._any(sorted(GUIDE.choices[ruling]))}),
                do.ChangeSettings({"challenge_price": self.chance.randint(-5, 20)}),
                do.ChangePack(terrain=league.pack.terrain),
                do.AddHouse(f"House {next(self._serial)}"),
                do.Name(f"League {next(self._serial)}"),
                do.SetLength(league.weeks + self._any((-1, 1))),
                do.SkipWeek(),
                do.Start(),
            ]
        )

    def _result(self, *statuses):
        code = self._code(*statuses)
        tpv = {name: self.chance.randint(0, 300) for name in self._players(code)}
        bonus = {self._in(code): self.chance.randint(0, 12)} if self._odds(0.2) else None
        kills = {self._in(code): self.chance.randint(0, 5)} if self._odds(0.5) else None
        used = {(user := self._in(code)): (self._held(user),)} if self._odds(0.1) else None
        fates = None
        if self._odds(0.15):
            fates = {self._in(code): tuple(self.chance.choices(list(FATES), k=3))}
            tpv = {name: figure for name, figure in tpv.items() if name not in fates}
        return do.Result(code, None if self._odds(0.1) else self._in(code), tpv, bonus, kills, used, fates)

    def _weekly(self):
        name = self._name()
        return do.WeeklyRoll(name, self._held(name), self._any((None, None, (3,), (2, 6))), self._name())

    def _before_a_battle(self):
        code = self._code("accepted")
        name, battle = self._in(code), self._league.battles.get(self._league.by_code.get(code.casefold()))
        if battle and battle.terrain_chooser:
            return self._any((do.RollTwice(code), do.ChooseTerrain(code, "Asteroids")))
        if battle and any(feature.pieces is None for feature in battle.terrain):
            return do.CountPieces(code, self._any((None, 3, 7)))
        return self._any(
            [
                do.RollTerrain(code, self._any((None, 50, 85, 95))),
                do.RollTerrain(code, None),
                do.ChooseEdges(code, self._any(("long", "short"))),
                do.Declare(code, name, self._held(name), self._odds(0.2)),
            ]
        )

    def _fleet(self):
        name, title = self._in(code := self._code("accepted")), self._any(("Red", "Blue"))
        brought = fleet(title, **{self._any(("Wasp", "Kestrel", "Shrike")): self._any((3, 3, 5))})
        return self._any(
            [
                do.HandIn(self._name(), brought, exception="Proxies" * self._odds(0.3)),
                do.HandIn(name, brought, battle=code),
                do.HandIn(
                    name, roster={"name": title, "total": 90, "units": [{"name": "Squad", "points": 90}]}
                ),
                do.UseFleet(code, name, self._any((title, ""))),
                do.LetStand(played := self._code("played"), self._in(played), "One ship too many"),
            ]
        )

    def _held(self, name):
        player = self._league.players.get(self._league.by_name.get(name.casefold()))
        held = [holding.resource.name for holding in player.holdings.values()] if player else []
        return self._any(held) if held else self._resource()

    def _reward(self):
        league = self._league
        if not league.unclaimed or self._odds(_SLIPS):
            return self._code("played"), self._name()
        battle, player = self._any(list(league.unclaimed)[-5:])
        return league.battles[battle].code, league.name_of(player)

    def _claim(self):
        return do.Claim(*self._reward(), self._any(("minor", "minor", "major")), self._any((0, 0, 0, 5, 20)))

    def _draw(self):
        if not self._league.draws:
            return do.RollDraw(self._name(), 50)
        draw = self._any(list(self._league.draws.values()))
        name = self._league.name_of(draw.player)
        if self._odds(0.05):
            return do.Forgo(name)
        if draw.stage in ("over", "under") and self._odds(0.5):
            return do.PayToRoll(name)
        if draw.choices and self._odds(0.8):
            return do.Pick(name, self._any(draw.choices).name)
        d100 = self._any((None, self.chance.randint(0, 101)))
        return do.RollDraw(name, d100, self._name(), self._any((0, 0, 0, -60, 40)))

    def _holding(self):
        name = self._in(battle := self._code("played"))
        player = self._league.players.get(self._league.by_name.get(name.casefold()))
        held = [holding.resource for holding in player.holdings.values()] if player else []
        first, second = (self._any(held or self._league.pack.resources) for _ in range(2))
        return self._any(
            [
                do.Used(battle, name, first.name, self._odds(0.3)),
                do.Upgrade(name, first.tier, (first.name, second.name)),
                do.Trade(name, first.name, self._odds(0.5)),
                do.Share(name, "Feud", self._name()),
            ]
        )

    def _name(self):
        return self._any([player.name for player in self._league.players.values()] or NAMES)

    def _code(self, *statuses):
        battles = list(self._league.battles.values())
        fitting = battles if self._odds(_SLIPS) else [b for b in battles if b.status in statuses]
        return self._any(fitting).code if fitting else "None such"

    def _players(self, code):
        battle = self._league.battles.get(self._league.by_code.get(code.casefold()))
        return [self._league.name_of(player) for player in battle.players] if battle else [self._name()]

    def _in(self, code):
        return self._name() if self._odds(_SLIPS) else self._any(self._players(code))

    def _resource(self, tier=TIERS[0]):
        return self._any([row.name for row in self._league.pack.resources if row.tier == tier])

    def _any(self, choices):
        return self.chance.choice(choices)

    def _odds(self, chance):
        return self.chance.random() < chance
