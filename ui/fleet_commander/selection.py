"""What the player has picked up, and which order a click on the board would then be."""

from collections.abc import Callable

from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.battle import Battle, Opening, Unit
from campaign_manager.games.fleet_commander.pack import MISSILES
from campaign_manager.games.fleet_commander.rules.attacks import firepower
from campaign_manager.games.fleet_commander.rules.weapons import MINES_A_SHOT
from campaign_manager.journal.records import Record
from ui.fleet_commander.pieces import in_order


class Tool(Record):
    """An order that waits for its squares to be clicked."""

    title: str
    hint: str
    order: Callable[[tuple[str, ...]], do.Order]
    squares: int = 1


class Selection:
    """The ships, dice and tool that a player has picked for an order. It lasts until the board changes."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.units: list[Unit] = []
        self.rolled: set[int] = set()
        self.stored: tuple[set[int], set[int]] = (set(), set())  # each side's, by slot
        self.tool: Tool | None = None
        self.gunner: Unit | None = None  # a docked ship that is aiming its station's face-down weapon
        self.squares: tuple[str, ...] = ()  # given to the tool or the gunner so far
        self.first = ""  # the Black Hole or bomb to roll for before the others

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(unit.id for unit in self.units)

    def dice_of(self, side: int) -> tuple[str, ...]:
        battle = self.battle
        slots = battle.sides[side].leader.slots(battle.dice[side].stored) or []
        rolled = (
            [battle.dice[side].rolled[n] for n in sorted(self.rolled)] if side == battle.turn.side else []
        )
        return (*rolled, *(slots[n] for n in sorted(self.stored[side])))

    def dice(self) -> tuple[str, ...] | None:
        """Those picked to pay with, or None to let the rules choose."""
        return self.dice_of(self.battle.turn.side) or None

    def take(self, tool: Tool) -> None:
        self.tool = None if self.tool and self.tool.title == tool.title else tool
        self.units, self.gunner, self.squares = [], None, ()

    def take_aim(self, ship: Unit) -> None:
        self.gunner = None if self.gunner == ship else ship
        self.units, self.tool, self.squares = [], None, ()

    def aim_at(self, square: str) -> None:
        """Add a square to the aim. One square too many starts the aim again."""
        self.squares = (*self.squares, square) if len(self.squares) < MINES_A_SHOT else (square,)

    def pick(self, unit: Unit) -> None:
        """Select a ship, together with others of its square, or in place of those elsewhere."""
        self.tool, self.gunner, self.squares = None, None, ()
        if unit in self.units:
            self.units.remove(unit)
        elif self.units and (self.units[0].side, self.units[0].square) == (unit.side, unit.square):
            self.units.append(unit)
        else:
            self.units = [unit]

    def gather(self, square: str) -> bool:
        """If a ship of that square is selected, select all that could go with it."""
        if not self.units or (first := self.units[0]).square != square:
            return False
        drifting = self.battle.turn.step == "drift"
        friends = [unit for unit in in_order(self.battle, square) if unit.side == first.side]
        self.units = [u for u in friends if (u.squadron if drifting else not u.docked)] or self.units
        return True

    def step_through(self, square: str) -> None:
        """From the keyboard: each ship in turn, then all of them, then none."""
        units = in_order(self.battle, square)
        together = [unit for unit in units if unit.side == self.battle.turn.side]
        choices = [*([unit] for unit in units), *([together] if len(together) > 1 else []), []]
        at = choices.index(self.units) if self.units in choices else -1
        self.tool, self.gunner, self.squares = None, None, ()
        self.units = choices[(at + 1) % len(choices)]

    def order_at(self, square: str, unit_id: str = "") -> do.Order | None:
        """The order that a click there would give, or None if it would only select."""
        battle, pointed = self.battle, self.battle.units.get(unit_id)
        if self.tool:
            return self.tool.order((*self.squares, square))
        if not self.units or battle.ending:
            return None
        first = self.units[0]
        if first.waiting or not (battle.turn.number or pointed):
            return do.Deploy(battle.sides[first.side].player, self.ids, square, battle=battle.id)
        if (
            not battle.turn.number
            or first.side != battle.turn.side
            or (pointed and pointed.side == first.side)
        ):
            return None
        if battle.turn.step == "drift":
            return do.Drift(self.ids, square, battle=battle.id)
        enemies = [unit for unit in in_order(battle, square) if unit.side != first.side and not unit.docked]
        if target := pointed or next(iter(enemies), None):
            return self.attack_on(target)
        return None if square == first.square else do.Move(self.ids, square, self.dice(), battle=battle.id)

    def attack_on(self, target: Unit) -> do.Attack:
        """A first draft: the strongest ship picked attacks, and its square supports it."""
        battle = self.battle
        ship = max(self.units, key=lambda unit: (not unit.squadron, unit.ship.firepower))
        near = battle.grid.distance(ship.square, target.square) <= 1
        again = battle.opening == Opening("second-shot", ship.side, ship.id)
        missiles = ship.ship.ability == MISSILES and (again or not near)
        mates = [unit for unit in battle.at(ship.square) if unit.side == ship.side and unit != ship]
        support = [unit for unit in mates if near and not (missiles or unit.docked or unit.signal)]
        damage = {target.id: firepower([ship, *support])}
        return do.Attack(
            ship.id, damage, tuple(u.id for u in support), missiles, self.dice(), battle=battle.id
        )
