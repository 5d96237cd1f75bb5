"""The rulebook's numbers, the rulings where it is unclear, and the two presets."""

from typing import Literal

from campaign_manager.games.common.settings import SettingsGuide
from campaign_manager.journal.records import Record


class Settings(Record):
    turns: int = 10
    worlds_a_player: int = 5
    starting_food: int = 6
    starting_machinery: int = 6
    starting_troops: int = 5
    kit: Literal["each", "shared"] = "each"
    home_type: Literal["rolled", "agricultural"] = "rolled"
    world_types: Literal["rolled", "agricultural"] = "rolled"
    type_roll: Literal["four", "reroll"] = "four"
    swarm: Literal["whole", "half"] = "whole"
    bug_target: Literal["listed", "defence"] = "listed"
    colonies: Literal["apart", "merge"] = "apart"
    conversion: Literal["optional", "forced"] = "optional"
    trade_yield: Literal["own", "both"] = "own"
    order_dice: Literal["d6", "2d6"] = "d6"
    pp_rate: Literal["pair", "each"] = "pair"
    unspent_pp: Literal["carry", "lapse"] = "carry"
    core_pp: int = 0
    core_upkeep: int = 0
    cruiser_cost: int = 2
    frigate_cost: int = 1
    freighter_cost: int = 1
    fleet_cost: int = 0
    shipyards: Literal["any", "home"] = "any"
    freighter_space: int = 5
    troop_cap: int = 0
    promotion_cost: int = 0
    discovery: Literal["rolled", "agricultural"] = "rolled"
    settling: Literal["at-once", "attack"] = "at-once"
    trade_ends: Literal["adjacent", "any"] = "adjacent"
    movement: Literal["cruisers", "one-more"] = "cruisers"
    passage: Literal["stop", "free"] = "stop"
    attack_range: Literal["route", "orbit"] = "route"
    capture: Literal["fight", "free"] = "fight"
    damage: Literal["winner", "loser", "margin"] = "winner"
    soaking: Literal["cost", "one"] = "cost"
    shock: Literal["always", "first"] = "always"
    ties: Literal["reroll", "defender"] = "reroll"
    agricultural_vp: int = 1
    industrial_vp: int = 2
    core_vp: int = 5
    route_vp: int = 2
    cruiser_vp: int = 1
    imperial_vp: int = 1
    route_ties: Literal["nobody", "all", "holder"] = "nobody"
    scoring: Literal["every-turn", "last-turn"] = "every-turn"
    final_tie: Literal["shared", "cores"] = "shared"


PRESETS = {"standard": Settings(), "balanced": Settings(home_type="agricultural", core_pp=1)}
PRESET_TITLES = {"standard": "Standard rulings", "balanced": "Balanced (a house rule)"}
BALANCED = "Every home is agricultural and each core world makes 1 PP a turn, so the home roll decides less."

_ROLLED = {"rolled": "Rolled", "agricultural": "Always agricultural"}

GUIDE = SettingsGuide(
    Settings(),
    labels={
        "turns": "Turns in the game",
        "worlds_a_player": "Worlds generated for each player",
        "starting_food": "Starting food",
        "starting_machinery": "Starting machinery",
        "starting_troops": "Starting troops",
        "kit": "Starting troops are",
        "home_type": "A home's type",
        "world_types": "Other worlds' types",
        "type_roll": "A 4 for a world's type",
        "swarm": "Bugs that move",
        "bug_target": "Bugs choose first by",
        "colonies": "Two colonies",
        "conversion": "Converting food",
        "trade_yield": "A trading world yields",
        "order_dice": "The roll for turn order",
        "pp_rate": "1 PP is made from",
        "unspent_pp": "Unspent PP",
        "core_pp": "PP that a core world makes",
        "core_upkeep": "Food and machinery that a core world eats",
        "cruiser_cost": "A cruiser's cost",
        "frigate_cost": "A frigate's cost",
        "freighter_cost": "A freighter's cost",
        "fleet_cost": "A new fleet's cost",
        "shipyards": "A new fleet starts",
        "freighter_space": "Troops to a freighter",
        "troop_cap": "Highest shock or defence (0 for no limit)",
        "promotion_cost": "PP that Infrastructure costs",
        "discovery": "A discovery's type",
        "settling": "A clean discovery",
        "trade_ends": "Trade joins",
        "movement": "A fleet moves",
        "passage": "A fleet that meets an enemy",
        "attack_range": "A fleet attacks",
        "capture": "A world with no fleet",
        "damage": "Space damage is",
        "soaking": "A lost ship soaks up",
        "shock": "Attackers use shock",
        "ties": "A tied battle roll",
        "agricultural_vp": "VP for an agricultural world",
        "industrial_vp": "VP for an industrial world",
        "core_vp": "VP for a core world",
        "route_vp": "VP for the longest trade route",
        "cruiser_vp": "VP for a cruiser",
        "imperial_vp": "VP for the Imperial order",
        "route_ties": "Tied longest routes",
        "scoring": "Holdings score",
        "final_tie": "A tie at the end",
    },
    choices={
        "kit": {"each": "At home, and as many aboard", "shared": "Split between home and fleet"},
        "home_type": _ROLLED,
        "world_types": _ROLLED,
        "type_roll": {"four": "Is industrial", "reroll": "Is rolled again"},
        "swarm": {"whole": "The whole colony", "half": "Half (they overrun the map)"},
        "bug_target": {"listed": "The world's type", "defence": "The weakest defence"},
        "colonies": {"apart": "Never share a world", "merge": "May merge"},
        "conversion": {"optional": "May be skipped", "forced": "Is forced"},
        "trade_yield": {"own": "Its own kind of goods", "both": "Food and machinery"},
        "order_dice": {"d6": "d6", "2d6": "2d6"},
        "pp_rate": {"pair": "1 food and 1 machinery", "each": "1 food or 1 machinery"},
        "unspent_pp": {"carry": "Carry over", "lapse": "Lapse"},
        "shipyards": {"any": "At any world of yours", "home": "At your home only"},
        "discovery": _ROLLED,
        "settling": {"at-once": "May be settled at once", "attack": "Needs a later Attack"},
        "trade_ends": {"adjacent": "Two adjacent worlds of yours", "any": "Any two worlds of yours"},
        "movement": {"cruisers": "1 for each cruiser, at least 1", "one-more": "1, and 1 for each cruiser"},
        "passage": {"stop": "Must stop there", "free": "May fly past"},
        "attack_range": {"route": "Where it is, or one route away", "orbit": "Only where it is"},
        "capture": {"fight": "Its garrison must be beaten", "free": "Falls without a fight"},
        "damage": {"winner": "The winner's die", "loser": "The loser's die", "margin": "The margin"},
        "soaking": {"cost": "Its cost in damage", "one": "1 damage"},
        "shock": {"always": "In every duel", "first": "In the first duel, then defence"},
        "ties": {"reroll": "Is rolled again", "defender": "Goes to the defender"},
        "route_ties": {"nobody": "Score nothing", "all": "All score", "holder": "Go to the last holder"},
        "scoring": {"every-turn": "Every turn", "last-turn": "On the last turn only"},
        "final_tie": {"shared": "Is a shared win", "cores": "Goes to the most core worlds"},
    },
    limits={
        "turns": (1, 200),
        "worlds_a_player": (2, 60),
        "starting_food": (0, 999),
        "starting_machinery": (0, 999),
        "starting_troops": (1, 50),
        "core_pp": (0, 20),
        "freighter_space": (1, 50),
        **dict.fromkeys(("cruiser_cost", "frigate_cost", "freighter_cost"), (1, 50)),
    },
)
