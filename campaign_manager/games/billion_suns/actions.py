"""What is entered at the table. `game` is a code, and may be left out while only one game is in play."""

from typing import Annotated

from campaign_manager.games.billion_suns.classes import Mount, ShipClass
from campaign_manager.games.common.fixtures.actions import GameCode
from campaign_manager.games.common.references import Names, PlayerName
from campaign_manager.games.common.setup import ChangeSettings as ChangeSettings
from campaign_manager.games.common.setup import Name as Name
from campaign_manager.journal.records import Action

BattleCode = Annotated[str, Names("battle")]
ShipTag = Annotated[str, Names("ship")]


class ChangeClasses(Action, tag="classes"):
    """Replaces the ship table. Ships in play keep the figures that they were bought with."""

    classes: tuple[ShipClass, ...]
    pack: str = ""


class Start(Action, tag="start"):
    """Begins a listed game in the companion. The players, if given, are in clockwise order."""

    game: GameCode
    players: tuple[PlayerName, ...] = ()


class RollOff(Action, tag="roll-off"):
    """A d6 for each player. The highest has the initiative, and tied leaders roll again."""

    dice: dict[PlayerName, int] | None = None
    game: BattleCode = ""
    dice_fields = ("dice",)


class Buy(Action, tag="buy"):
    """Buys one ship of a class and jumps it into sector 1 or 2. The distance is to the nearest beacon."""

    player: PlayerName
    ship: str
    sector: int
    distance: float | None = None
    game: BattleCode = ""


class Pass(Action, tag="pass"):
    """Buys nothing this time round."""

    player: PlayerName
    game: BattleCode = ""


class Activate(Action, tag="activate"):
    """Activates a ship, named by its tag such as A1. It moves, by a distance if given, or stays put."""

    ship: ShipTag
    move: bool = True
    distance: float | None = None
    game: BattleCode = ""


class Attack(Action, tag="attack"):
    """One weapon fires, actively or passively. Saves left out are rolled, unless `saves_follow`."""

    ship: ShipTag
    weapon: Mount
    target: ShipTag
    dice: tuple[int, ...] | None = None
    saves: tuple[int, ...] | None = None
    distance: float | None = None
    game: BattleCode = ""
    saves_follow: bool = False
    dice_fields = ("dice",)


class Save(Action, tag="save"):
    """The target's shield saves, one for each hit of an attack that waits for them."""

    dice: tuple[int, ...] | None = None
    game: BattleCode = ""
    dice_fields = ("dice",)


class HoldFire(Action, tag="hold-fire"):
    """No more passive attacks are made on the active ship."""

    game: BattleCode = ""


class EndActivation(Action, tag="end-activation"):
    """The active ship makes no more attacks."""

    game: BattleCode = ""


class Mark(Action, tag="mark"):
    """Notes whether a ship is close enough to beacon 1, 2 or 3 to count for its control."""

    ship: ShipTag
    beacon: int
    within: bool = True
    game: BattleCode = ""


class Score(Action, tag="score"):
    """The End Phase: pays for beacons and sectors, and begins the next round or ends the game."""

    game: BattleCode = ""


class EditShip(Action, tag="edit-ship"):
    """A referee sets a ship's damage, its sector or whether it has activated."""

    ship: ShipTag
    reason: str
    damage: int | None = None
    sector: int | None = None
    activated: bool | None = None
    game: BattleCode = ""


class Adjust(Action, tag="adjust"):
    """A referee gives or takes credits."""

    player: PlayerName
    credits: int
    reason: str
    game: BattleCode = ""


class Abandon(Action, tag="abandon"):
    """Stops a game without a result. It can be played afresh, or have a result typed in."""

    reason: str
    game: BattleCode = ""


Play = (
    RollOff
    | Buy
    | Pass
    | Activate
    | Attack
    | Save
    | HoldFire
    | EndActivation
    | Mark
    | Score
    | EditShip
    | Adjust
    | Abandon
)
