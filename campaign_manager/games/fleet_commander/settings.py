"""The club's numbers and rulings. The defaults follow the rulebook, or its likeliest reading."""

from fractions import Fraction
from typing import Annotated, Literal

from campaign_manager.games.common.fixtures.settings import LeagueSettings, kit_guide
from campaign_manager.games.common.settings import group

_fleets = group("Fleets")
_planet = group("Planet Attack")
_holes = group("Black Holes")
_orders = group("Orders")
_hurt = group("Who gets hurt")


class Settings(LeagueSettings):
    commander_bonus: Annotated[int, _fleets("Extra points against a commander", most=15)] = 2
    duel_bonus: Annotated[
        Literal["added", "none"],
        _fleets("Those points in a Duel", "Go to the reinforcements", "Are not given"),
    ] = "added"
    miniatures: Annotated[
        Literal["warn", "enforce"],
        _fleets("More than two class-5 ships", "Allowed, with a warning", "Not allowed"),
    ] = "warn"
    middle_row: Annotated[
        Literal["neither", "both"],
        _planet("The middle of five rows", "Is in neither half", "Is in both halves"),
    ] = "neither"
    special_odds: Annotated[
        Literal["sixth", "third"], _holes("Chance of a marker", "One in six", "One in three")
    ] = "sixth"
    hole_entry: Annotated[
        Literal["destroys", "forbidden"], _holes("Flying in by choice", "Destroys the ship", "Is not allowed")
    ] = "destroys"
    docked_pull: Annotated[
        Literal["pulled", "stay"], _holes("Docked ships in line", "Are pulled too", "Stay docked")
    ] = "pulled"
    squadron_hazards: Annotated[
        Literal["hit", "spared"], _hurt("Mines, bombs and holes", "Affect squadrons", "Spare squadrons")
    ] = "hit"
    bomb_hits: Annotated[
        Literal["all", "enemies"], _hurt("A Gamma Bomb hits", "Friend and enemy", "Only enemies")
    ] = "all"
    unpaid_orders: Annotated[
        Literal["warned", "refused"],
        _orders(
            "An order or a reaction that the dice do not allow",
            "Is entered, with a warning",
            "Needs a referee's reason",
            recommended="refused",
        ),
    ] = "warned"
    missile_sight: Annotated[
        Literal["over-ships", "blocked"],
        _orders("Ships between a Dreadnought and its target", "Do not block missiles", "Block missiles"),
    ] = "over-ships"

    @property
    def special_chance(self) -> Fraction:
        """The chance that a Black Hole's die shows a special face."""
        return Fraction(1, 6 if self.special_odds == "sixth" else 3)


GUIDE = kit_guide(Settings)
