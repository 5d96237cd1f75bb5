"""The rules as this club plays them, with its own rulings."""

from campaign_manager.games.common.reference import RuleLine, rule_lines
from campaign_manager.games.common.words import listed
from campaign_manager.games.fleet_commander.grid import GRIDS
from campaign_manager.games.fleet_commander.pack import AVATAR_WEAPONS, WEAPONS
from campaign_manager.games.fleet_commander.scenarios import SCENARIOS, Scenario
from campaign_manager.games.fleet_commander.settings import Settings
from campaign_manager.games.fleet_commander.state import Season

GAME_TITLE = "Fleet Commander: Avatar"
CREDIT = f"An unofficial aid for {GAME_TITLE}. Base-game figures come from players' accounts."
SOURCES = "Class 5 is as in the Avatar rulebook. Classes 1 to 4 come from reviews and players' accounts."


def reference(season: Season) -> list[RuleLine]:
    s = season.settings
    topics = {
        "Fleets": _fleets(s),
        "As a turn starts": _START,
        "Dice": _dice(s),
        "Squadrons": _squadrons(s),
        "Special Weapons": _weapons(s),
        "Special squares": _squares(s),
        "Scenarios": [_scenario(scenario) for scenario in SCENARIOS.values()],
        "At the table": _AT_THE_TABLE,
    }
    return rule_lines(topics)


_START = [
    "In order: your squadrons drift, your Sanctuary ends, your bomb explodes, "
    "every Black Hole is rolled for, and you dock or undock.",
]
_AT_THE_TABLE = [
    "Movement, shields, counter-attacks, withdrawals, Drain and scouting signals follow the base game.",
    "Distances count diagonal steps as one. A ship that leaves the Combat Zone is lost.",
]


def _fleets(s: Settings) -> list[str]:
    duel = "" if s.duel_bonus == "added" else ", except in a Duel"
    capitals = "Any number of class-5 ships fit" if s.miniatures == "warn" else "Up to two class-5 ships fit"
    return [
        f"A ship costs its class. {capitals}, within the points.",
        f"Facing a commander without one of your own gives {s.commander_bonus} more points{duel}.",
    ]


def _dice(s: Settings) -> list[str]:
    unpaid = "needs a referee's reason" if s.unpaid_orders == "refused" else "is entered as an exception"
    between = "block" if s.missile_sight == "blocked" else "do not block"
    return [
        "Roll any three dice of your pool: red attacks, blue moves, green shields.",
        f"A die acts the way it points. An order or a reaction that the dice do not allow {unpaid}.",
        "The Command Board keeps two ordinary and two special results. A commander adds a slot.",
        "Missiles need two specials in store, which are not spent. One red die then fires twice, within 2. "
        f"Ships in between {between} them.",
    ]


def _squadrons(s: Settings) -> list[str]:
    hazards = "affect them" if s.squadron_hazards == "hit" else "spare them"
    return [
        "A red die launches one, up to six a Carrier and three a station. They vanish with their bays.",
        "They drift a square a turn or fly with a ship, support attacks, bar enemies and block long shots.",
        "An Offensive costs two specials: each deals 2 to an adjacent ship, unopposed, and all fly home.",
        f"They are worth no points. Mines, bombs and Black Holes {hazards}.",
    ]


def _weapons(s: Settings) -> list[str]:
    spared = "hits your own ships too" if s.bomb_hits == "all" else "spares your own ships"
    return [
        "Each costs two specials, ignores obstacles and allows no reaction.",
        *(f"{weapon}: {WEAPONS[weapon]}" for weapon in AVATAR_WEAPONS),
        f"A player has at most four mines out, and may lift them for free. A bomb {spared}.",
    ]


def _squares(s: Settings) -> list[str]:
    docked = "docked ships too" if s.docked_pull == "pulled" else "but not docked ships"
    entry = "Whatever enters is destroyed." if s.hole_entry == "destroys" else "No ship enters by choice."
    return [
        "No long-range attack passes through one.",
        "Battle Station: enter to see its weapon. A docked ship fires it for one special, and does no more.",
        f"Black Hole: a special ({s.special_chance}) adds a marker on any turn. The fourth pulls all "
        f"on a straight line one square in, {docked}, and destroys what arrives. {entry}",
    ]


def _scenario(scenario: Scenario) -> str:
    least, most = scenario.variants
    points = f"{scenario.points} points" + (f" ({least} to {most})" if least != most else "")
    sizes = listed((GRIDS[size].title.lower() for size in scenario.sizes), "or")
    return f"{scenario.title}: {points}, on {sizes}. {scenario.set_up} {scenario.victory}"
