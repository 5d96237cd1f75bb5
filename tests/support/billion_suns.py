"""A Billion Suns in a real file, and the verbs that its stories are told in."""

import functools

import pytest

from campaign_manager import founding
from campaign_manager.campaign import Campaign
from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns import turns
from campaign_manager.games.billion_suns.classes import ShipClass
from campaign_manager.games.billion_suns.game import GAME
from campaign_manager.games.billion_suns.resolve import ship_named
from campaign_manager.games.common.dice import Dice
from campaign_manager.games.common.fixtures import actions as club_do
from campaign_manager.games.common.fixtures.views import standings
from campaign_manager.journal.decision import Refused
from campaign_manager.scripting import perform

# Invented, for what the starter classes lack: a least range, larger dice and damage above 1.
LANCER = ShipClass("Lancer", 30, 6, 3, 4, 3, "Lances", (9, 18), Dice(2, 8), 2, "Flak", (0, 6), Dice(1, 6), 1)
FIGHTER = "Fighter Wing"


@functools.cache
def starter_classes():
    return tuple(founding.load_pack(GAME).tables["ships"])


class Club:
    """Keywords are settings."""

    def __init__(self, folder, *names, **settings):
        first = [do.Name("Test Club"), do.ChangeClasses((*starter_classes(), LANCER))]
        first += [do.ChangeSettings(settings)] if settings else []
        self.warnings = ()
        self.campaign = founding.create(
            folder / "club.campaign",
            GAME,
            first,
            lambda draft: [draft.record(club_do.Join(n)) for n in names],
        )
        self.campaign.backs_up = False

    @property
    def state(self):
        return self.campaign.state

    def reopen(self):
        self.campaign = Campaign.open(self.campaign.path)

    def do(self, *actions, waive=""):
        """Each is a step: an action, or a script's line as a dict."""
        for action in actions:
            scripted = isinstance(action, dict)
            outcome = (
                perform(self.campaign, action) if scripted else self.campaign.record(action, waive=waive)
            )
            self.warnings = outcome.warnings

    def refuses(self, action, words):
        head = self.campaign.journal.head
        with pytest.raises(Refused) as refusal:
            self.do(action)
        assert words in str(refusal.value)
        assert self.campaign.journal.head == head

    def ranking(self):
        return [(row.rank, row.player, row.wins, row.score) for row in standings(self.state.club)]

    def entry(self, words):
        return next(entry for entry in self.campaign.journal.timeline if words in entry.summary)


class Table(Club):
    """One game, begun. The players are clockwise, so Ash's ships are A1, A2 and so on."""

    def __init__(self, folder, *names, **settings):
        self.names = names or ("Ash", "Bolt")
        super().__init__(folder, *self.names, **settings)
        self.do(club_do.Arrange(self.names), do.Start("G1"))

    @property
    def battle(self):
        return list(self.state.battles.values())[-1]

    @property
    def phase(self):
        return turns.phase_of(self.battle)

    @property
    def turn(self):
        return self.state.club.name_of(turns.whose_turn(self.battle))

    @property
    def credits(self):
        return tuple(self.battle.credits.values())

    def ship(self, tag):
        return ship_named(self.battle, tag)

    def roll_off(self, winner="Ash"):
        self.do(do.RollOff({name: 6 if name == winner else 1 for name in self.names}))

    def jump(self, **orders):
        """The roll-off and a whole Jump Phase. An order is a class, or a class and a sector."""
        if self.phase == "initiative":
            self.roll_off()
        orders = {name: list(wanted) for name, wanted in orders.items()}
        while self.phase == "jump":
            if wanted := orders.get(self.turn):
                order = wanted.pop(0)
                self.do(do.Buy(self.turn, *((order, 1) if isinstance(order, str) else order)))
            else:
                self.do(do.Pass(self.turn))

    def hold_positions(self):
        """Every ship that has yet to act stays put, and nobody fires."""
        while self.phase == "activation":
            if self.battle.activation:
                self.do(do.EndActivation())
            else:
                owner = turns.whose_turn(self.battle)
                ship = next(
                    each for each in self.battle.afloat() if each.owner == owner and not each.activated
                )
                self.do(do.Activate(ship.tag, move=False))

    def round(self, *marks, **orders):
        self.jump(**orders)
        self.hold_positions()
        self.do(*(do.Mark(tag, beacon) for tag, beacon in marks), do.Score())


def snapshot(season):
    return [vars(battle) for battle in season.battles.values()], vars(season.club)
