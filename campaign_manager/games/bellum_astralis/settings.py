"""The rulebook's numbers, the rulings where it is unclear, and the two presets."""

from typing import Annotated, Literal

from campaign_manager.games.common.settings import group, guide_to
from campaign_manager.journal.records import Record

MOST_HOURS = 24 * 90

_start = group("Setting up")
_bugs = group("Bugs")
_income = group("Income")
_building = group("Production")
_orders = group("Orders")
_battles = group("Battles")
_victory = group("Victory")
_from_home = group("Playing from home")


class Settings(Record):
    turns: Annotated[int, _start("Turns in the game", least=1, most=200)] = 10
    worlds_a_player: Annotated[int, _start("Worlds generated for each player", least=2, most=60)] = 5
    starting_food: Annotated[int, _start("Starting food", most=999)] = 6
    starting_machinery: Annotated[int, _start("Starting machinery", most=999)] = 6
    starting_troops: Annotated[int, _start("Starting troops", least=1, most=50)] = 5
    kit: Annotated[
        Literal["each", "shared"],
        _start("Starting troops are", "At home, and as many aboard", "Split between home and fleet"),
    ] = "each"
    home_type: Annotated[
        Literal["rolled", "agricultural"], _start("A home's type", "Rolled", "Always agricultural")
    ] = "rolled"
    world_types: Annotated[
        Literal["rolled", "agricultural"], _start("Other worlds' types", "Rolled", "Always agricultural")
    ] = "rolled"
    type_roll: Annotated[
        Literal["four", "reroll"], _start("A 4 for a world's type", "Is industrial", "Is rolled again")
    ] = "four"
    swarm: Annotated[
        Literal["whole", "half"], _bugs("Bugs that move", "The whole colony", "Half (they overrun the map)")
    ] = "whole"
    bug_target: Annotated[
        Literal["listed", "defence"], _bugs("Bugs choose first by", "The world's type", "The weakest defence")
    ] = "listed"
    colonies: Annotated[
        Literal["apart", "merge"], _bugs("Two colonies", "Never share a world", "May merge")
    ] = "apart"
    conversion: Annotated[
        Literal["optional", "forced"], _income("Converting food", "May be skipped", "Is forced")
    ] = "optional"
    trade_yield: Annotated[
        Literal["own", "both"],
        _income("A trading world yields", "Its own kind of goods", "Food and machinery"),
    ] = "own"
    order_dice: Annotated[Literal["d6", "2d6"], _income("The roll for turn order", "d6", "2d6")] = "d6"
    pp_rate: Annotated[
        Literal["pair", "each"],
        _income("1 PP is made from", "1 food and 1 machinery", "1 food or 1 machinery"),
    ] = "pair"
    unspent_pp: Annotated[Literal["carry", "lapse"], _income("Unspent PP", "Carry over", "Lapse")] = "carry"
    core_pp: Annotated[int, _income("PP that a core world makes", most=20)] = 0
    core_upkeep: Annotated[int, _income("Food and machinery that a core world eats")] = 0
    cruiser_cost: Annotated[int, _building("A cruiser's cost", least=1, most=50)] = 2
    frigate_cost: Annotated[int, _building("A frigate's cost", least=1, most=50)] = 1
    freighter_cost: Annotated[int, _building("A freighter's cost", least=1, most=50)] = 1
    fleet_cost: Annotated[int, _building("A new fleet's cost")] = 0
    shipyards: Annotated[
        Literal["any", "home"], _building("A new fleet starts", "At any world of yours", "At your home only")
    ] = "any"
    freighter_space: Annotated[int, _building("Troops to a freighter", least=1, most=50)] = 5
    troop_cap: Annotated[int, _building("Highest shock or defence (0 for no limit)")] = 0
    promotion_cost: Annotated[int, _orders("PP that Infrastructure costs")] = 0
    discovery: Annotated[
        Literal["rolled", "agricultural"], _orders("A discovery's type", "Rolled", "Always agricultural")
    ] = "rolled"
    settling: Annotated[
        Literal["at-once", "attack"],
        _orders("A clean discovery", "May be settled at once", "Needs a later Attack"),
    ] = "at-once"
    trade_ends: Annotated[
        Literal["adjacent", "any"],
        _orders("Trade joins", "Two adjacent worlds of yours", "Any two worlds of yours"),
    ] = "adjacent"
    movement: Annotated[
        Literal["cruisers", "one-more"],
        _orders("A fleet moves", "1 for each cruiser, at least 1", "1, and 1 for each cruiser"),
    ] = "cruisers"
    passage: Annotated[
        Literal["stop", "free"], _orders("A fleet that meets an enemy", "Must stop there", "May fly past")
    ] = "stop"
    attack_range: Annotated[
        Literal["route", "orbit"],
        _orders("A fleet attacks", "Where it is, or one route away", "Only where it is"),
    ] = "route"
    capture: Annotated[
        Literal["fight", "free"],
        _battles("A world with no fleet", "Its garrison must be beaten", "Falls without a fight"),
    ] = "fight"
    damage: Annotated[
        Literal["winner", "loser", "margin"],
        _battles("Space damage is", "The winner's die", "The loser's die", "The margin"),
    ] = "winner"
    soaking: Annotated[
        Literal["cost", "one"], _battles("A lost ship soaks up", "Its cost in damage", "1 damage")
    ] = "cost"
    shock: Annotated[
        Literal["always", "first"],
        _battles("Attackers use shock", "In every duel", "In the first duel, then defence"),
    ] = "always"
    ties: Annotated[
        Literal["reroll", "defender"],
        _battles("A tied battle roll", "Is rolled again", "Goes to the defender"),
    ] = "reroll"
    agricultural_vp: Annotated[int, _victory("VP for an agricultural world")] = 1
    industrial_vp: Annotated[int, _victory("VP for an industrial world")] = 2
    core_vp: Annotated[int, _victory("VP for a core world")] = 5
    route_vp: Annotated[int, _victory("VP for the longest trade route")] = 2
    cruiser_vp: Annotated[int, _victory("VP for a cruiser")] = 1
    imperial_vp: Annotated[int, _victory("VP for the Imperial order")] = 1
    route_ties: Annotated[
        Literal["nobody", "all", "holder"],
        _victory("Tied longest routes", "Score nothing", "All score", "Go to the last holder"),
    ] = "nobody"
    scoring: Annotated[
        Literal["every-turn", "last-turn"], _victory("Holdings score", "Every turn", "On the last turn only")
    ] = "every-turn"
    final_tie: Annotated[
        Literal["shared", "cores"],
        _victory("A tie at the end", "Is a shared win", "Goes to the most core worlds"),
    ] = "shared"
    building: Annotated[
        Literal["anywhere", "own-worlds"],
        _building(
            "A fleet gets new ships and troops",
            "Wherever it is",
            "Only at a world of yours",
            recommended="own-worlds",
        ),
    ] = "anywhere"
    beaten_fleets: Annotated[
        Literal["stay", "disperse"],
        _victory(
            "The fleets of an empire that is out", "Stay in the way", "Disperse", recommended="disperse"
        ),
    ] = "stay"
    first_bugs: Annotated[
        Literal["random", "in-turn"],
        _start("The first bugs' worlds", "Are picked at random", "Are picked by the empires in turn"),
    ] = "random"
    bug_moves: Annotated[
        Literal["in-turn", "together"],
        _bugs("Colonies choose their targets", "One after another", "All at once"),
    ] = "in-turn"
    bug_fleets: Annotated[
        Literal["ignore", "fight"],
        _bugs("Bugs that meet a fleet", "Ignore it", "Fight it, each as 1 BP"),
    ] = "ignore"
    space_rounds: Annotated[
        Literal["one", "to-the-end"], _battles("A space battle", "Is one roll", "Is fought to the end")
    ] = "one"
    duels: Annotated[
        Literal["again", "once"],
        _battles("An attacker that wins a duel", "May fight again", "Fights no more in that battle"),
    ] = "again"
    gifts: Annotated[
        Literal["own", "anyone"], _orders("A fleet hands units to", "Your own fleets", "Any empire's fleet")
    ] = "own"
    orders: Annotated[
        Literal["open", "secret"],
        _from_home("Orders are given", "Openly, in turn order", "In secret, and revealed together"),
    ] = "open"
    turn_hours: Annotated[int, _from_home("Hours for a turn (0 for no deadline)", most=MOST_HOURS)] = 0
    late: Annotated[
        Literal["absent", "computer"],
        _from_home("An empire that misses a deadline", "Counts as absent", "Is played by the computer"),
    ] = "absent"
    pace: Annotated[
        Literal["asked", "by-itself"],
        _from_home(
            "Steps with no choice in them",
            "Wait for Play on",
            "Play by themselves",
            help="In a turn that has a deadline they always play by themselves.",
        ),
    ] = "asked"


PRESETS = {"standard": Settings(), "balanced": Settings(home_type="agricultural", core_pp=1)}
PRESET_TITLES = {"standard": "Standard rulings", "balanced": "Balanced (a house rule)"}
# What a preset leaves as it is, since it says how the table plays and not by which rules.
ARRANGEMENTS = ("turns", "orders", "turn_hours", "late", "pace")
STANDARD = "The standard rulings leave little to build after turn 1, and a core home is a large head start."
BALANCED = "Every home is agricultural and each core world makes 1 PP a turn, so the home roll decides less."


GUIDE = guide_to(Settings)
