"""The rules as this campaign plays them, in its own figures."""

from campaign_manager.games.common.reference import RuleLine, rule_lines
from campaign_manager.games.common.words import counted
from campaign_manager.games.factions.settings import GUIDE
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.games.factions.strength import SPEEDS

CREDIT = "An unofficial aid for Factions, the game of the community at swfactions.net."


def reference(galaxy: Galaxy) -> list[RuleLine]:
    s = galaxy.settings

    def ruling(field: str) -> str:
        return f"{GUIDE.labels[field]} {GUIDE.in_words(s, field)}."

    speeds = ", ".join(f"{grids} at class {drive:g}" for drive, grids in SPEEDS.items())
    topics = {
        "Entries": (
            "A starship earns XP equal to its Score.",
            "Another build earns its Score in IP or in RP, "
            f"and {s.credits_a_point:,} credits a point, on its system.",
            f"A ground unit earns XP and IP. It takes {counted(s.ground_bays, 'bay')} on a warship, "
            "and its IP counts only where it has landed.",
            ruling("ground_carriers"),
        ),
        "Fleets": (
            f"A fleet has {s.slots} slots (light 1, medium 2, heavy 3), "
            "and needs a medium or heavy ship. Carried ships take no slot.",
            "It is fit while its RP reach its ships' total Score. Unfit, it cannot fight, "
            "blockade or load cargo.",
            "Repair tops its RP up at its own outpost, or at another's with permission.",
            f"The slowest ship sets the speed. Grids a week by hyperdrive: {speeds}. "
            "Weeks turn on Monday, 00:00 UTC.",
        ),
        "Declaring": (
            "Either of two fleets in one grid may attack. Declaring freezes both, with their cargo.",
            f"The defender has {counted(s.answer_hours, 'hour')} to stand or retreat. "
            "An unfit one must retreat.",
            ruling("silence"),
            "Several engagements of one fleet are fought in the order declared.",
        ),
        "Retreating": (
            "Each laden commercial ship drops one item. "
            "Each carrier drops RP equal to one carried ship's Score.",
            ruling("carrier_drop"),
            f"The fleet jumps out of the grid, and is immune for {counted(s.immunity_days, 'day')}.",
            ruling("immunity"),
        ),
        "The battle": (
            "The attacker posts its BattleLog, then the defender. The higher total wins.",
            f"A military ship adds a d4 for every full {s.light_step} XP if light, "
            f"{s.medium_step} if medium and {s.heavy_step} if heavy.",
            ruling("dice"),
            f"Commercial ships count half their Score, rounded up, {GUIDE.in_words(s, 'halving')}. "
            "Fitted upgrades add their modifiers.",
            ruling("carried"),
            ruling("tie"),
        ),
        "Defeat": (
            "The loser drops half its RP and half its cargo items, each rounded up. It picks the items.",
            "Drops lie unclaimed on the nearest system in the grid, or else in deep space.",
            *(
                [f"The winner has first call on them for {counted(s.salvage_hours, 'hour')}."]
                if s.salvage == "winner"
                else []
            ),
            "The loser then stays or leaves, with no further drop and no immunity.",
        ),
        "Control": (
            f"An outpost takes {s.outpost_ip} IP. Control takes {s.control_margin} more than the "
            f"opposition{f', and at least {s.control_minimum}' if s.control_minimum else ''}.",
            ruling("opposing"),
            "A third of the IP required, rounded up, must come from entries other than ground units.",
            f"Controlling {counted(s.systems_to_open, 'system')} of a grid, or all if it has fewer, "
            "opens the eight grids around it.",
            "A controller may deny others IP, RP and credits, until they bring a fit fleet. "
            "Its fleet in orbit bars those without permission until it is beaten.",
        ),
        "Sieges": (
            "A blockade takes a fit fleet with a heavy military ship, "
            "no fit opposing fleet at the system, and any garrison beaten.",
            "The blockaded faction ships nothing off the system, and counts as an outpost there.",
            *(["It does not count as controlled in the standings."] if s.blockaded == "outpost" else []),
            *(["It may repair a fleet there, to contest it."] if s.blockade_repair == "contests" else []),
            f"With {s.subjugation_ip} IP there the besieger may subjugate it, "
            "and move the defender's goods as its own.",
            "Both end when the fleet leaves, is contested or becomes unfit.",
        ),
    }
    return rule_lines(topics)


def credit(galaxy: Galaxy) -> str:
    invented = any(system.invented for system in galaxy.systems.values())
    return CREDIT + (" The starter sector's systems are invented." if invented else "")
