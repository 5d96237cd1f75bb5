"""All that a referee can do, for the menu, the palette and the screens' buttons."""

from functools import partial

from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.rules.engagements import must_retreat, waits_for
from campaign_manager.games.factions.state import Battle, Galaxy
from campaign_manager.journal.records import Action
from ui.shell.plug import Command, Destination
from ui.shell.session import Session

ENTER, DECLARE, MUSTER = do.Enter("", "", "", "ip", 0), do.Declare("", ""), do.Muster("", (), fund=True)
FOUND, CHART = do.SetFaction(""), do.SetSystem("", "")

# The menu: its groups, each with titles, blank actions, and what they need first.
OFFERS: dict[str, tuple[tuple[str, Action, str], ...]] = {
    "books": (
        ("Score an entry…", ENTER, "faction system"),
        ("Acquire cargo or an upgrade…", do.Acquire("", "", ""), "faction system"),
        ("Move goods…", do.Transfer("", ""), "faction system"),
        ("Use up an asset…", do.Expend("", ""), "asset"),
        ("Adjust the books…", do.Adjust("", ""), "faction"),
    ),
    "fleets": (
        ("Form a fleet…", MUSTER, "starship"),
        ("Move a fleet…", do.Move("", ""), "fleet"),
        ("Repair a fleet…", do.Repair(""), "fleet"),
        ("Fit an upgrade…", do.FitUpgrade("", ""), "fleet asset"),
        ("Disband a fleet…", do.Disband(""), "fleet"),
        ("Declare an attack…", DECLARE, "fleet"),
    ),
    "systems": (
        ("Blockade a system…", do.Blockade(""), "fleet"),
        ("Subjugate a system…", do.Subjugate(""), "blockade"),
        ("Lift a blockade…", do.LiftSiege(""), "blockade"),
        ("Station a garrison…", do.SetGarrison("", "", -1), "faction system"),
        ("Deny a system…", do.Deny("", ""), "faction system"),
        ("Chart a system…", CHART, ""),
    ),
    "factions": (("Found a faction…", FOUND, ""), ("Grant permissions…", do.Permit("", "", ()), "faction")),
}
_SHORTCUTS = {ENTER: "Ctrl+R", DECLARE: "Ctrl+L", do.Move("", ""): "Ctrl+M"}


def lacking(galaxy: Galaxy, needs: str) -> str:
    has = {
        "faction": galaxy.factions,
        "system": galaxy.systems,
        "starship": galaxy.berths,
        "fleet": galaxy.fleets,
        "asset": galaxy.items,
        "blockade": galaxy.sieges,
    }
    return next((f"There is no {need} yet." for need in needs.split() if not has[need]), "")


def next_steps(galaxy: Galaxy, battle: Battle) -> list[tuple[str, Action]]:
    """What an engagement is waiting for, as words for a button and a draft for its form."""
    steps: dict[str, list[tuple[str, Action]]] = {
        "declared": [("Stand…", do.Stand(battle.id)), ("Retreat…", do.Retreat(battle.id, ""))],
        "logs": [("Post BattleLog…", do.PostLog(battle.id))],
        "losses": [("Drop losses…", do.DropLosses(battle.id))],
        "aftermath": [("Stay or leave…", do.Aftermath(battle.id))],
    }
    if waits_for(galaxy, battle):
        return []
    if must_retreat(galaxy, battle):
        return [("Retreat…", do.Retreat(battle.id, "")), ("Make an exception…", do.Stand(battle.id))]
    return steps.get(battle.stage, [])


def commands(session: Session[Galaxy]) -> list[Command]:
    return [
        Command(
            title,
            partial(session.ask, draft),
            next((keys for action, keys in _SHORTCUTS.items() if action == draft), ""),
            lacking(session.state, needs),
            group,
        )
        for group, offers in OFFERS.items()
        for title, draft, needs in offers
    ]


def destinations(session: Session[Galaxy]) -> list[Destination]:
    galaxy = session.state
    return [
        *(
            Destination(f"{b.code}  {b.billing}", "Battle", "battles", b.id)
            for b in reversed(galaxy.battles.values())
        ),
        *(Destination(fleet.name, "Fleet", "fleets", fleet.id) for fleet in galaxy.fleets.values()),
        *(
            Destination(faction.name, "Faction", "standings", faction.id)
            for faction in galaxy.factions.values()
        ),
        *(Destination(system.name, "System", "galaxy", system.id) for system in galaxy.systems.values()),
    ]
