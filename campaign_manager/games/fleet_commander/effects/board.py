"""What play on the board stores, each with its bookkeeping. A released meaning never changes."""

from msgspec.structs import replace

from campaign_manager.games.fleet_commander.battle import (
    Battle,
    Dice,
    Ending,
    Fate,
    Opening,
    Special,
    Token,
    Turn,
    Unit,
)
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.journal.records import Effect, Entry


class BoardEffect(Effect):
    battle: str

    def apply(self, season: Season, entry: Entry) -> None:
        self.mark(season.battles[self.battle])

    def mark(self, battle: Battle) -> None:
        raise NotImplementedError


class Added(BoardEffect, tag="unit"):
    unit: Unit

    def mark(self, battle: Battle) -> None:
        battle.units[self.unit.id] = self.unit


class Moved(BoardEffect, tag="moved"):
    """Units move to a square. They are then neither docked nor lost."""

    units: tuple[str, ...]
    square: str

    def mark(self, battle: Battle) -> None:
        for unit in self.units:
            battle.units[unit] = replace(battle.units[unit], square=self.square, docked=False, fate="")


class Damaged(BoardEffect, tag="damaged"):
    unit: str
    points: int

    def mark(self, battle: Battle) -> None:
        unit = battle.units[self.unit]
        battle.units[self.unit] = replace(unit, damage=unit.damage + self.points)


class Lost(BoardEffect, tag="lost"):
    unit: str
    fate: Fate

    def mark(self, battle: Battle) -> None:
        unit = battle.units[self.unit]
        battle.units[self.unit] = replace(unit, fate=self.fate, square="", docked=False, signal=0)


class Removed(BoardEffect, tag="removed"):
    """A squadron or a decoy goes back in the box."""

    unit: str

    def mark(self, battle: Battle) -> None:
        del battle.units[self.unit]


class Docked(BoardEffect, tag="docked"):
    unit: str
    docked: bool

    def mark(self, battle: Battle) -> None:
        battle.units[self.unit] = replace(battle.units[self.unit], docked=self.docked)


class Signalled(BoardEffect, tag="signal"):
    unit: str
    signal: int  # 0 reveals it

    def mark(self, battle: Battle) -> None:
        battle.units[self.unit] = replace(battle.units[self.unit], signal=self.signal)


class SquareSet(BoardEffect, tag="square"):
    special: Special

    def mark(self, battle: Battle) -> None:
        battle.specials[self.special.square] = self.special


class SquareCleared(BoardEffect, tag="square-cleared"):
    square: str

    def mark(self, battle: Battle) -> None:
        del battle.specials[self.square]


class TokenLaid(BoardEffect, tag="token"):
    token: Token

    def mark(self, battle: Battle) -> None:
        battle.tokens[self.token.id] = self.token


class TokenLifted(BoardEffect, tag="token-lifted"):
    token: str

    def mark(self, battle: Battle) -> None:
        del battle.tokens[self.token]


class DiceSet(BoardEffect, tag="dice"):
    side: int
    dice: Dice

    def mark(self, battle: Battle) -> None:
        battle.dice[self.side] = self.dice


class TurnSet(BoardEffect, tag="turn"):
    turn: Turn

    def mark(self, battle: Battle) -> None:
        battle.turn = self.turn


class OpeningSet(BoardEffect, tag="opening"):
    opening: Opening | None = None

    def mark(self, battle: Battle) -> None:
        battle.opening = self.opening


class Unlocked(BoardEffect, tag="unlocked"):
    side: int

    def mark(self, battle: Battle) -> None:
        battle.unlocked += (self.side,)


class Ended(BoardEffect, tag="ended"):
    ending: Ending

    def mark(self, battle: Battle) -> None:
        battle.ending = self.ending
