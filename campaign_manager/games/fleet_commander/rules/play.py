"""One order being worked out. Each effect is marked on a copy of the board, so the next rule sees it."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from campaign_manager.games.common.words import counted, listed
from campaign_manager.games.fleet_commander import effects as did
from campaign_manager.games.fleet_commander.battle import Battle, Fate, Opening, Special, Token, Unit
from campaign_manager.games.fleet_commander.settings import Settings
from campaign_manager.journal.decision import Decision, Impossible

MINE_DAMAGE = 2


def names(units: Iterable[Unit]) -> str:
    """Units in words. Squadrons are counted, since one is as good as another."""
    units = list(units)
    ships, flying = [unit.label for unit in units if not unit.squadron], [u for u in units if u.squadron]
    return listed([*ships, *([counted(len(flying), "squadron")] if flying else [])])


def why_sheltered(battle: Battle, square: str) -> str:
    if not (token := battle.sheltered(square)):
        return ""
    until = f"until {battle.sides[token.side].name}'s next turn"
    return f"The Sanctuary at {token.square} shelters {square} {until}."


class Play:
    def __init__(self, battle: Battle, settings: Settings, decision: Decision) -> None:
        self.battle, self.settings, self.decision = battle.scratch(), settings, decision
        self.id, self.grid = battle.id, battle.grid
        self.say, self.tell = decision.say, decision.tell
        self.before = battle.opening  # the chance that the last order left

    @property
    def side(self) -> int:
        """Whose turn it is."""
        return self.battle.turn.side

    def name(self, side: int) -> str:
        return self.battle.sides[side].name

    def whose(self, unit: Unit) -> str:
        return f"{self.name(unit.side)}'s {unit.label}"

    def put(self, *effects: did.BoardEffect) -> None:
        for effect in effects:
            effect.mark(self.battle)
        self.decision.add(*effects)

    def set_turn(self, **changes: Any) -> None:
        if (turn := replace(self.battle.turn, **changes)) != self.battle.turn:
            self.put(did.TurnSet(self.id, turn))

    def dealt_with(self, *subjects: str) -> None:
        self.set_turn(done=(*self.battle.turn.done, *subjects))

    def set_square(self, special: Special, **changes: Any) -> None:
        self.put(did.SquareSet(self.id, replace(special, **changes)))

    def offer(self, opening: Opening | None) -> None:
        if opening != self.battle.opening:
            self.put(did.OpeningSet(self.id, opening))

    def lift(self, tokens: Iterable[Token]) -> None:
        self.put(*[did.TokenLifted(self.id, token.id) for token in tokens])

    def present(self, unit_id: str, side: int, field: str = "ship") -> Unit:
        """One of that side's units on the board."""
        unit = self.battle.units[unit_id]
        if unit.side != side:
            raise Impossible(f"{unit.label} is {self.name(unit.side)}'s, not {self.name(side)}'s.", field)
        if not unit.square:
            why = {"destroyed": "has been destroyed", "left": "has left the Combat Zone"}
            raise Impossible(f"{unit.label} {why.get(unit.fate, 'is not on the board yet')}.", field)
        return unit

    def face_up(self, unit_id: str, side: int, field: str = "ship") -> Unit:
        unit = self.present(unit_id, side, field)
        if unit.signal:
            raise Impossible("That ship is hidden. Pick its signal alone, and turn it over first.", field)
        return unit

    def able(self, unit_id: str, to: str, field: str = "ship") -> Unit:
        """One of the active player's units that is free to act."""
        unit = self.face_up(unit_id, self.side, field)
        if unit.docked:
            raise Impossible(f"{unit.label} is docked, and cannot {to}.", field)
        return unit

    def together(self, unit_ids: Sequence[str], side: int, field: str = "ships") -> list[Unit]:
        units = [self.present(unit, side, field) for unit in unit_ids]
        if not units:
            raise Impossible("Choose a ship first.", field)
        if len({unit.square for unit in units}) > 1:
            raise Impossible("Only ships of one square go together.", field)
        return units

    def check_open(self, side: int, square: str, field: str = "square") -> None:
        if barring := self.battle.barring(side, square):
            raise Impossible(f"{square} is held by {self.name(1 - side)}, with {names(barring)}.", field)

    def check_targetable(self, square: str, field: str = "square") -> None:
        if why_not := why_sheltered(self.battle, square):
            raise Impossible(why_not, field)

    def exposed(self, units: Iterable[Unit]) -> list[Unit]:
        """The units that mines, bombs and Black Holes affect."""
        return [unit for unit in units if not unit.squadron or self.settings.squadron_hazards == "hit"]

    def alive(self, units: Iterable[Unit]) -> list[Unit]:
        """The units that are still on the board, as they are now."""
        return [now for unit in units if (now := self.battle.units.get(unit.id)) and now.square]

    def hurt(self, units: Iterable[Unit], points: int) -> None:
        for each in units:
            for unit in self.alive([each]) if points else ():
                self._hurt(unit, points)

    def _hurt(self, unit: Unit, points: int) -> None:
        self.put(did.Damaged(self.id, unit.id, min(points, unit.hull)))
        # A preview is read by both players, so it does not say what a signal was.
        if unit.signal:
            self.tell(f"{self.whose(unit)} takes {points}, and is turned over.")
            self.put(did.Signalled(self.id, unit.id, 0))
        elif points < unit.hull:
            self.tell(f"{self.whose(unit)} takes {points}: hull {unit.hull - points} of {unit.ship.hull}.")
        else:
            self.tell(f"{self.whose(unit)} takes {points}, and is destroyed.")
        if points >= unit.hull:
            self.lose(unit, "destroyed")

    def lose(self, unit: Unit, fate: Fate) -> None:
        """Removes a ship with its squadrons and its mines. Its bomb still explodes."""
        if not unit.ship.ship_class:
            self.put(did.Removed(self.id, unit.id))
            return
        self.undock(unit)
        self.put(did.Lost(self.id, unit.id, fate))
        self.recall(unit.id)
        if mines := [token for token in self.battle.tokens_of("mine") if token.ship == unit.id]:
            self.lift(mines)
            self.tell(f"With it: {counted(len(mines), 'mine')} removed.")

    def recall(self, home: str) -> None:
        if squadrons := self.battle.squadrons(home):
            self.put(*[did.Removed(self.id, unit.id) for unit in squadrons])
            self.tell(f"With it: {names(squadrons)} removed.")

    def undock(self, unit: Unit) -> None:
        if not self.battle.units[unit.id].docked:
            return
        self.put(did.Docked(self.id, unit.id, False))
        if tokens := [t for t in self.battle.tokens.values() if t.ship == unit.id and t.from_station]:
            self.lift(tokens)
            self.tell("The tokens of the station's weapon are removed.")

    def enter(self, units: Sequence[Unit], square: str) -> None:
        """Brings one side's units into a square together, where they meet whatever is there."""
        side = units[0].side
        for unit in units:
            self.undock(unit)
        self.put(did.Moved(self.id, tuple(unit.id for unit in units), square))
        mines = [token for token in self.battle.tokens_of("mine", 1 - side) if token.square == square]
        if mines and (struck := self.exposed(units)):
            self.tell(f"{counted(len(mines), 'mine goes', 'mines go')} off at {square}.")
            self.lift(mines)
            self.hurt(struck, MINE_DAMAGE * len(mines))
        if self.battle.is_a("black-hole", square):
            for each in self.exposed(units):
                for unit in self.alive([each]):
                    self.tell(f"{self.whose(unit)} is swallowed by the Black Hole.")
                    self.lose(unit, "destroyed")
        station = self.battle.specials.get(square)
        if station and station.weapon and side not in station.seen and self.alive(units):
            self.set_square(station, seen=(*station.seen, side))
            self.tell(f"{self.name(side)} may now look at the station's weapon.")
