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


def busy_galaxy(folder, chance):
    ref = Referee(folder, tie=chance.choice(["defender", "stand-off", "reroll"]), salvage="winner")
    ref.campaign.die = lambda sides: chance.randint(1, sides)
    with ref.campaign.transaction():
        ref.face_off()
        for faction, home in (("Red", "Home"), ("Blue", "Keep")):
            ships = (f"{faction} Nest", "military", "heavy", 52), (f"{faction} Gnat", "military", "light", 21)
            ref.launch(f"{faction} Wing", faction, *ships, carried={ships[1][0]: ships[0][0]}, cargo=2)
            ref.earn(faction, home, ground=70)
            ref.do(do.SetGarrison(home, faction, 80), do.Acquire("Shield", faction, home, "upgrade", 3))
    return ref


def any_move(galaxy, chance):
    """Anything that neither earns nor spends."""

    def some(among):
        return tuple(chance.sample(list(among), chance.randint(0, min(2, len(among)))))

    pick, place = chance.choice, chance.choice(["Home", "Mark", "Keep", "B2"])
    if galaxy.open_battles and chance.random() < 0.6:
        battle = galaxy.battles[pick(galaxy.open_battles)]
        return {
            "declared": pick([do.Stand(battle.id), do.Retreat(battle.id, place)]),
            "logs": do.PostLog(battle.id),
            "losses": do.DropLosses(battle.id),
            "aftermath": do.Aftermath(battle.id, pick(["", place])),
        }[battle.stage]
    formed = do.Muster(f"Fleet {chance.random()}", some(galaxy.berths), fund=True)
    if not galaxy.fleets:
        return formed
    fleet = pick(list(galaxy.fleets.values()))
    near = [other.id for other in galaxy.fleets.values() if other.grid == fleet.grid]
    other = pick([*near, *galaxy.factions, "unclaimed"])
    ashore = [item.id for item in galaxy.items.values() if not item.hold.fleet]
    return pick(
        [
            *[do.Move(fleet.id, place), do.Declare(fleet.id, pick(near)), do.Repair(fleet.id)] * 3,
            do.Declare(fleet.id, other),
            do.Transfer(fleet.id, other, pick([0, 7]), 0, some(fleet.stock.items)),
            do.Transfer(other, fleet.id, pick([0, 9]), pick([0, 500]), some(ashore)[:1]),
            do.Muster(fleet.name, (*fleet.ships[pick([0, 1]) :], *some(galaxy.berths)[:1]), fleet=fleet.id),
            do.FitUpgrade(fleet.id, pick(["Shield", "Shield 2"])),
            pick([formed, formed, do.Disband(fleet.id)]),
            pick([do.Blockade(fleet.id), do.Subjugate(fleet.system or "Far")]),
        ]
    )


def snapshot(galaxy):
    return {**vars(galaxy.scratch()), "lines": list(galaxy.lines)}
