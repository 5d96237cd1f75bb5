"""Actions that lay out the table before a battle."""

from typing import Literal

from campaign_manager.games.common.choosers import Chooser
from campaign_manager.games.silent_death.actions.names import BattleCode
from campaign_manager.journal.records import Action


class RollTerrain(Action, tag="terrain"):
    """The challenger's roll on the terrain table, or one of a double roll. With d100 null, the app rolls."""

    dice_fields = ("d100",)

    battle: BattleCode
    d100: int | None = None


class ChooseTerrain(Action, tag="choose-terrain"):
    """After a defender's or challenger's choice, takes one terrain."""

    battle: BattleCode
    terrain: str
    chooser: Chooser = ""


class RollTwice(Action, tag="roll-twice"):
    """After a defender's or challenger's choice, opts for two more rolls, which both apply."""

    battle: BattleCode
    chooser: Chooser = ""


class CountPieces(Action, tag="pieces"):
    """The total rolled for a terrain's pieces, by default the first to lack one. With null, the app rolls."""

    dice_fields = ("pieces",)

    battle: BattleCode
    pieces: int | None = None
    terrain: str = ""


class ChooseEdges(Action, tag="edges"):
    """The defender's choice of the map's sides that the fleets enter on."""

    battle: BattleCode
    edges: Literal["long", "short"]
    chooser: Chooser = ""
