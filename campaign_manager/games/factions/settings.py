"""The campaign's numbers and rulings. The defaults are the rulebook's."""

from typing import Annotated, Literal

from campaign_manager.games.common.settings import group, guide_to
from campaign_manager.journal.records import Record

_declaring = group("Declaring and retreating")
_battles = group("Battles")
_fleets = group("Entries and fleets")
_systems = group("Systems")
_grids = group("Grids")


class Settings(Record):
    answer_hours: Annotated[int, _declaring("Hours to stand or retreat", least=1)] = 48
    immunity_days: Annotated[int, _declaring("Days of immunity after a retreat", most=3650)] = 14
    light_step: Annotated[int, _battles("XP for each d4, light", least=1)] = 20
    medium_step: Annotated[int, _battles("XP for each d4, medium", least=1)] = 15
    heavy_step: Annotated[int, _battles("XP for each d4, heavy", least=1)] = 10
    slots: Annotated[int, _fleets("Slots in a fleet", least=1)] = 8
    ground_bays: Annotated[int, _fleets("Bays for a ground unit")] = 2
    credits_a_point: Annotated[int, _fleets("Credits for a point of Score")] = 1000
    outpost_ip: Annotated[int, _systems("IP for an outpost", least=1)] = 50
    control_margin: Annotated[int, _systems("IP margin for control", least=1)] = 50
    control_minimum: Annotated[int, _systems("Least IP for control")] = 0
    subjugation_ip: Annotated[int, _systems("IP for subjugation")] = 100
    systems_to_open: Annotated[int, _grids("Systems that open the grids around", least=1)] = 3
    dice: Annotated[
        Literal["floor", "at-least-one"],
        _battles("A military ship with little XP", "May roll no die", "Rolls at least one d4"),
    ] = "floor"
    halving: Annotated[
        Literal["each", "sum"], _battles("Commercial Scores are halved", "Ship by ship", "Once, on their sum")
    ] = "each"
    carried: Annotated[
        Literal["fight", "stay-aboard"],
        _battles("Carried light ships", "Join the battle", "Stay out of the battle"),
    ] = "fight"
    tie: Annotated[
        Literal["defender", "stand-off", "reroll"],
        _battles("A tied battle", "Goes to the defender", "Costs nobody anything", "Is rolled again"),
    ] = "defender"
    silence: Annotated[
        Literal["stands", "retreats"],
        _declaring("A defender who does not answer", "Stands and fights", "Retreats"),
    ] = "stands"
    immunity: Annotated[
        Literal["fleet", "faction"],
        _declaring("A retreat protects against", "The attacking fleet", "The attacker's whole faction"),
    ] = "fleet"
    carrier_drop: Annotated[
        Literal["picked", "highest"],
        _declaring("A retreating carrier drops", "The Score its owner picks", "Its highest carried Score"),
    ] = "picked"
    opposing: Annotated[
        Literal["all", "strongest"],
        _systems("The IP to beat for control is", "All other factions' together", "The strongest rival's"),
    ] = "all"
    ground_carriers: Annotated[
        Literal["military", "any"],
        _fleets("Ground units travel in", "Military ships only", "Commercial ships too, at 1 bay"),
    ] = "military"
    closed_grids: Annotated[
        Literal["warn", "refuse", "ignore"],
        _grids("Entering a grid that is not open", "Allowed with a warning", "Refused", "Allowed"),
    ] = "warn"
    late_posts: Annotated[
        Literal["warn", "refuse"],
        _declaring(
            "A post that is out of order",
            "Is allowed with a warning",
            "Must go in at its own time",
            help="A declaration freezes both fleets from the time that it was posted.",
            recommended="refuse",
        ),
    ] = "warn"
    blockaded: Annotated[
        Literal["controlled", "outpost"],
        _systems(
            "A blockaded system",
            "Still counts as controlled",
            "Counts as an outpost",
            help="In the standings and on the map. The rulebook makes it an outpost.",
            recommended="outpost",
        ),
    ] = "controlled"
    salvage: Annotated[
        Literal["anyone", "winner"],
        _battles(
            "Dropped goods go",
            "To the first taker",
            "To the winner first",
            help="Otherwise a loser at home picks its own losses up again at once.",
            recommended="winner",
        ),
    ] = "anyone"
    salvage_hours: Annotated[int, _battles("Hours of a winner's first call", least=1)] = 48
    blockade_repair: Annotated[
        Literal["barred", "contests"],
        _systems(
            "A blockaded fleet",
            "Draws no RP there",
            "May repair and contest",
            help="The rulebook bars only moving goods off the system.",
            recommended="contests",
        ),
    ] = "barred"


GUIDE = guide_to(Settings)
