"""A game of Bellum Astralis in memory, and the verbs that its stories are told in."""

import random
from datetime import UTC, datetime

import pytest

from campaign_manager import founding
from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import charting, computer
from campaign_manager.games.bellum_astralis.game import GAME
from campaign_manager.games.bellum_astralis.lookup import find
from campaign_manager.journal.decision import Decision, Refused
from campaign_manager.journal.rules import enter, entry_from, judge

NOW = datetime(2026, 3, 2, 19, 0, tzinfo=UTC)
ONE = (1, 1)
ROUTES = ("AD", "DB", "BE", "EC", "CF", "FA", "DH", "EH", "FH", "HG")
KINDS = {"B": "industrial", "F": "industrial", "C": "core", "H": "core"}
PLACES = {"A": (0, 0), "D": (120, -90), "B": (260, -90), "E": (330, 30), "C": (260, 150), "F": (110, 130)}
PLACES |= {"H": (160, 20), "G": (235, -20)}


def worked_example():
    """The set-up of the three worked turns: Ash on A, Bolt on B, Comet on C, and bugs on F and G."""
    yield from (do.Join(name) for name in ("Ash", "Bolt", "Comet"))
    yield from (do.AddWorld(name, KINDS.get(name, "agricultural"), at) for name, at in PLACES.items())
    yield from (do.EditRoute(*ends) for ends in ROUTES)
    yield from (do.ChooseHome("Ash", "A", 1), do.ChooseHome("Bolt", "B", 4), do.ChooseHome("Comet", "C", 6))
    yield from (do.EditWorld("F", bugs=1), do.EditWorld("G", bugs=1))


class Table:
    """`loaded` holds faces that the app will roll before it turns to its seed."""

    def __init__(self, *actions, seed=0, **settings):
        self.state, self.entries, self.loaded = GAME.rules.empty(), [], []
        self._chance, self.now = random.Random(seed), NOW
        self.play(do.Name("Test"), do.ChangeSettings(settings), *actions)

    def die(self, sides):
        return self.loaded.pop(0) if self.loaded else self._chance.randint(1, sides)

    def play(self, *actions):
        for action in actions:
            decision = Decision(f"e{len(self.entries)}", self.now, (), self.die)
            resolved = judge(GAME.rules, self.state, action, decision)
            if not decision.allowed:
                raise Refused(*decision.problems)
            self.entries.append(entry_from(resolved, decision, None))
            enter(GAME.rules, self.state, self.entries[-1])
        return self

    def preview(self, action):
        judge(GAME.rules, self.state, action, decision := Decision("preview", NOW))
        return decision

    def refuses(self, action, why):
        before = vars(self.state.copy())
        with pytest.raises(Refused, match=why):
            self.play(action)
        assert vars(self.state) == before

    def skip_to(self, phase):
        """Nobody builds or orders anything on the way, and the first seat goes first."""
        while (galaxy := self.state).phase != phase:
            if galaxy.engagement:
                self.play(do.FightOn())
            elif galaxy.phase == "initiative":
                self.play(do.Initiative({e: 2 + (e == galaxy.waiting[0]) for e in galaxy.waiting}))
            elif galaxy.phase in ("production", "orders"):
                self.play((do.Ready if galaxy.phase == "production" else do.Pass)(galaxy.waiting[0]))
            else:
                self.play(do.Start() if galaxy.phase == "setup" else computer.unattended(galaxy, self.die))
        return self

    @property
    def told(self):
        return " ".join([self.entries[-1].summary, *self.entries[-1].details])

    def world(self, name):
        return find(self.state.worlds, name, "world")

    def fleet(self, name):
        return find(self.state.fleets, name, "fleet")

    def empire(self, name):
        return find(self.state.empires, name, "empire")

    def owner(self, world):
        return self.state.empires[owner].name if (owner := self.world(world).owner) else ""

    def purse(self, name):
        return self.state.purses[self.empire(name).id]

    def stocks(self):
        return [(purse.food, purse.machinery) for purse in self.state.purses.values()]

    def vp(self):
        return [purse.vp for purse in self.state.purses.values()]

    def bugs(self):
        return {world.name: world.bugs for world in self.state.worlds.values() if world.bugs}


def peaceful(*edits, **settings):
    """The worked example's map without its bugs."""
    return Table(*list(worked_example())[:-2], *edits, **settings)


def computer_game(seed, controls, preset="standard", worlds=None, **settings):
    """Set up by the dice and started. `finish` plays it out."""
    table = Table(do.UsePreset(preset), seed=seed, **settings)
    table.play(
        *(do.Join(f"Empire {n}", control) for n, control in enumerate(controls, 1)), do.GenerateMap(worlds)
    )
    for empire in list(table.state.empires):
        table.play(computer.choice(table.state, empire, table.die))
    return table.play(do.SeedBugs(), do.Start())


def finish(table, most_actions=5000):
    """Play to the end, checking the books after every action."""
    while action := computer.unattended(table.state, table.die):
        table.play(action)
        assert not GAME.audit(table.state)
        assert len(table.entries) < most_actions, "the game has stalled"
    assert table.state.phase == "over"
    return table


CALM = list(worked_example())[:-2]
TO_PRODUCTION = (do.Start(), do.Breed(), do.Income(), do.Initiative({"Ash": 6, "Bolt": 1, "Comet": 1}))
TO_ORDERS = (*TO_PRODUCTION, *map(do.Ready, ("Ash", "Bolt", "Comet")))
SECRET = do.ChangeSettings({"orders": "secret"})


def galaxy_file(path, *actions):
    """The worked example's map without its bugs, in a real file, with seeded dice."""
    campaign = founding.create(path, GAME, [do.Name("Test"), *CALM, *actions])
    campaign.die, campaign.backs_up = charting.seeded(1), False
    return campaign
