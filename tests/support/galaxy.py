"""A galaxy in a real file, and the verbs that its stories are told in."""

from datetime import UTC, datetime, timedelta

import pytest

from campaign_manager import founding
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions import lookup
from campaign_manager.games.factions.game import GAME
from campaign_manager.games.factions.influence import controller
from campaign_manager.games.factions.state import Hold
from campaign_manager.journal.decision import Refused

MONDAY_EVENING = datetime(2026, 3, 2, 18, 0, tzinfo=UTC)
SYSTEMS = {"Home": "A1", "Mark": "B1", "Keep": "C1", "Far": "H1"}


class Referee:
    """Red has an outpost and RP on Home, and Blue on Keep. Mark lies between. Keywords are settings."""

    def __init__(self, folder, **settings):
        self.now, self.told = MONDAY_EVENING, ""
        first = [do.ChangeSettings(settings), *map(do.SetFaction, ("Red", "Blue", "Green"))]
        first += [do.SetSystem(name, grid) for name, grid in SYSTEMS.items()]
        for faction, home in (("Red", "Home"), ("Blue", "Keep")):
            first += [
                do.Enter(f"{faction} {kind}", faction, home, kind, score)
                for kind, score in (("ip", 50), ("rp", 500))
            ]

        def found(draft):
            draft.clock = lambda: self.now
            draft.record(*first)

        self.campaign = founding.create(folder / "galaxy.campaign", GAME, [do.Name("Test Galaxy")], found)
        self.campaign.clock, self.campaign.backs_up = lambda: self.now, False

    @property
    def galaxy(self):
        return self.campaign.state

    def wait(self, **span):
        self.now += timedelta(**span)

    def do(self, *actions, waive=""):
        """Each is a step. `told` is all that the last one said."""
        for action in actions:
            outcome = self.campaign.record(action, waive=waive)
            entry = outcome.step.placings[0].entry
            self.told = " ".join((entry.summary, *entry.details, *outcome.warnings))
        assert GAME.audit(self.galaxy) == []
        return entry.id

    def refuses(self, action, words, waive=""):
        head = self.campaign.journal.head
        with pytest.raises(Refused) as refusal:
            self.do(action, waive=waive)
        assert words in str(refusal.value)
        assert self.campaign.journal.head == head

    def launch(self, name, faction, *ships, carried=None, cargo=0, to=""):
        """Each ship is (name, role, class, Score). The fleet is funded and laden at home, and then moved."""
        home = "Home" if faction == "Red" else "Keep"
        for ship, role, size, score in ships:
            bays, hangar = 4 * (size != "light"), 2 * (size != "light" and role == "military")
            self.do(do.Enter(ship, faction, home, "starship", score, None, role, size, bays, hangar))
        self.do(do.Muster(name, tuple(ship[0] for ship in ships), carried or {}, fund=True))
        if cargo:
            crates = tuple(lookup.numbered_names(self.galaxy, "Crate", cargo))
            self.do(do.Acquire("Crate", faction, home, count=cargo), do.Transfer(faction, name, cargo=crates))
        if to:
            self.do(do.Move(name, to))

    def face_off(self, at="Mark"):
        """Red's Convoy (68 + 4d4, 87 RP, 5 items) meets Blue's Guard (70 + 3d4)."""
        traders = ("Mule", "commercial", "medium", 15), ("Ox", "commercial", "medium", 25)
        self.launch("Convoy", "Red", ("Titan", "military", "heavy", 47), *traders, cargo=5, to=at)
        self.launch(
            "Guard", "Blue", ("Pike", "military", "medium", 41), ("Dirk", "military", "medium", 29), to=at
        )

    def fight(self, attacker, defender, attack, defence):
        self.do(do.Declare(attacker, defender))
        code = self.battle.code
        self.do(do.Stand(code), do.PostLog(code, attack), do.PostLog(code, defence))
        return code

    def earn(self, faction, system, built=0, ground=0):
        for kind, score in (("ip", built), ("ground", ground)):
            if score:
                self.do(do.Enter(f"{kind} {len(self.galaxy.builds)}", faction, system, kind, score))

    @property
    def battle(self):
        return list(self.galaxy.battles.values())[-1]

    def fleet(self, name):
        return lookup.fleet(self.galaxy, name)

    def system(self, name):
        return lookup.system(self.galaxy, name)

    def store(self, system, faction=""):
        """Without a faction, the unclaimed pile."""
        whose = lookup.faction(self.galaxy, faction).id if faction else ""
        return self.galaxy.stock(Hold(system=self.system(system).id, faction=whose))

    def controller(self, system):
        return self.galaxy.name_of(controller(self.galaxy, self.system(system)))

    def siege(self, system):
        return self.galaxy.sieges.get(self.system(system).id)
