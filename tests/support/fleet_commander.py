"""A Fleet Commander battle in a real file, and the verbs that its stories are told in."""

import functools

import pytest

from campaign_manager import founding
from campaign_manager.games.common.fixtures import actions as club
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.fleets import Fleet, Line
from campaign_manager.games.fleet_commander.game import GAME
from campaign_manager.games.fleet_commander.resolve import unit_named
from campaign_manager.journal.decision import Refused


@functools.cache
def starter():
    return founding.load_pack(GAME)


def new_club(folder, *names):
    first = [*founding.opening(GAME, "Test Club", starter()), *map(club.Join, names)]
    campaign = founding.create(folder / "club.campaign", GAME, first)
    campaign.backs_up = False
    return campaign


def fleet(faction, *ships, commander=None, **terms):
    """A ship is its name, or "Battleship: Minefields"."""
    lines = tuple(Line(name, 1, weapon) for name, _, weapon in (ship.partition(": ") for ship in ships))
    return Fleet(faction=faction, commander=commander, ships=lines, **terms)


def phoebe(*ships, **terms):
    return fleet("Phoebe", *ships, **terms)


def amycles(*ships, **terms):
    return fleet("Amycles", *ships, **terms)


class Table:
    """Ash sits at row 1 and Bolt across from him. Other keywords are settings."""

    def __init__(self, folder, ash, bolt, scenario="battle", size="5x5", points=None, **settings):
        self.campaign = new_club(folder, "Ash", "Bolt")
        changes = [do.ChangeSettings(settings)] if settings else []
        set_up = do.SetUp("G1", {"Ash": ash, "Bolt": bolt}, scenario, size, points)
        self.campaign.record(*changes, club.Arrange(("Ash", "Bolt")), set_up)

    @property
    def battle(self):
        return self.campaign.state.latest()

    def begin(self, ash, bolt, *squares, first="Ash"):
        """Ships start wherever the story needs them, given as {name: square}."""
        places = [
            do.Deploy(player, (ship,), square)
            for player, own in (("Ash", ash), ("Bolt", bolt))
            for ship, square in own.items()
        ]
        self.campaign.record(*squares, *places, do.Begin(first), waive="Arranged for a test")
        return self

    def do(self, *actions, waive=""):
        self.outcome = self.campaign.record(*actions, waive=waive)
        assert GAME.audit(self.campaign.state) == []
        return " ".join(line for placing in self.outcome.step.placings for line in placing.entry.details)

    def refuses(self, action, words):
        before = self.campaign.journal.head
        with pytest.raises(Refused) as refusal:
            self.campaign.record(action)
        assert words in str(refusal.value)
        assert self.campaign.journal.head == before

    def roll(self, *dice):
        """Green diagonals make up the three, unless it is a reroll."""
        dice += ("green diagonal",) * (0 if self.battle.turn.reroll else 3 - len(dice))
        self.do(do.RollDice(*zip(*map(str.split, dice), strict=True)))

    def through_the_start(self, hole="diagonal"):
        while (step := self.battle.turn.step) != "play" and not self.battle.ending:
            self.do({"holes": do.RollHole(hole), "bomb": do.Explode("diagonal")}.get(step, do.CarryOn()))

    def pass_turn(self):
        self.through_the_start()
        self.do(do.EndTurn())

    def next_round(self):
        """To the very start of this player's next turn."""
        self.pass_turn()
        self.pass_turn()

    def unit(self, name):
        return self.battle.units[unit_named(self.battle, name, 0)]

    def hull(self, *names):
        return [self.unit(name).hull for name in names]

    def where(self, *names):
        return [self.unit(name).square or self.unit(name).fate for name in names]

    def squadrons(self):
        return sorted(unit.square for unit in self.battle.units.values() if unit.squadron)

    def tokens(self):
        return sorted((token.kind, token.square) for token in self.battle.tokens.values())

    @property
    def winner(self):
        ending = self.battle.ending
        return ending and ("draw" if ending.winner is None else self.battle.sides[ending.winner].name)


def hole(square, player="Ash"):
    return do.PlaceSquare(player, "black-hole", square)


def station(square, weapon="", player="Ash"):
    return do.PlaceSquare(player, "station", square, weapon=weapon)
