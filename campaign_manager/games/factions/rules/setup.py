"""The campaign's name and settings, its factions, and the chart of its systems."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import asdict, replace

from campaign_manager.games.common.words import counted, listed, normalised, typed_name
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions import lookup
from campaign_manager.games.factions.effects import (
    FactionSet,
    FleetMoved,
    RightsSet,
    SystemSet,
)
from campaign_manager.games.factions.grids import grid_name
from campaign_manager.games.factions.rules import entries
from campaign_manager.games.factions.rules.checks import Trial, free_fleet
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.journal.decision import Decision, Impossible

RIGHTS = {"access": "access to its systems", "repair": "repair at its outposts", "alliance": "an alliance"}


def set_faction(galaxy: Galaxy, action: do.SetFaction, decision: Decision) -> None:
    old = lookup.faction(galaxy, action.faction) if action.faction else None
    id_ = old.id if old else decision.new_id("faction")
    named = lookup.unused_name(galaxy, "force", action.name, id_, decision)
    leader = action.leader.strip() and typed_name(action.leader, "The leader's name", "leader")
    decision.add(FactionSet(id_, named, leader))
    led = f", led by {leader}" if leader else ""
    decision.say(f"{old.name} is now {named}{led}" if old else f"{named} is founded{led}")


def permit(galaxy: Galaxy, action: do.Permit, decision: Decision) -> None:
    by, to = lookup.faction(galaxy, action.by, "by"), lookup.faction(galaxy, action.to, "to")
    if by is to:
        raise Impossible("A faction needs no permission from itself.", "to")
    rights = tuple(dict.fromkeys(action.rights))
    decision.add(RightsSet(by.id, to.id, rights))
    decision.say(f"{by.name} grants {to.name} {listed(RIGHTS[right] for right in rights) or 'nothing'}")
    if "alliance" in rights:
        decision.tell(f"Its fleets guard the systems of {to.name}, and contest none of its blockades.")


def set_system(galaxy: Galaxy, action: do.SetSystem, decision: Decision, role: str = "system") -> None:
    old = lookup.system(galaxy, action.system) if action.system else None
    id_ = old.id if old else decision.new_id(role)
    named, grid = lookup.unused_name(galaxy, "system", action.name, id_, decision), lookup.grid(action.grid)
    decision.add(SystemSet(id_, named, grid, " ".join(action.notes.split())))
    if old is None:
        decision.say(f"{named} is charted in {grid_name(grid)}")
        return
    renamed = f"as {named} " if named != old.name else ""
    decision.say(f"{old.name} is charted {renamed}in {grid_name(grid)}")
    if grid != old.grid:
        for fleet in galaxy.fleets_at(id_):
            decision.add(FleetMoved(free_fleet(galaxy, fleet.id, "grid").id, grid, id_, fleet.jumped))
            decision.tell(f"{fleet.name} moves with it.")


def remove_system(galaxy: Galaxy, action: do.RemoveSystem, decision: Decision) -> None:
    system = lookup.system(galaxy, action.system)
    held = {
        "entries": any(build.system == system.id for build in galaxy.builds.values()),
        "ships": system.id in galaxy.berths.values() or galaxy.fleets_at(system.id),
        "goods or IP": any(stock.has_goods or stock.ip for stock in system.stocks.values()),
        "a garrison": system.garrisons,
        "an engagement": any(galaxy.battles[battle].system == system.id for battle in galaxy.open_battles),
    }
    if there := [what for what, found in held.items() if found]:
        raise Impossible(f"{system.name} cannot be removed while it has {listed(there)}.", "system")
    decision.add(SystemSet(system.id, "", system.grid))
    decision.say(f"{system.name} is taken off the map")


def set_tables(galaxy: Galaxy, action: do.SetTables, decision: Decision) -> None:
    """Decides each row by the rule for one system or entry, after the rows before it."""
    trial = Trial(galaxy, decision)

    def take(row: str, rule: Callable[..., None]) -> None:
        known = len(decision.problems)
        try:
            rule(trial.now(), decision=decision)
        except Impossible as impossible:
            raise Impossible(f"{row}: {impossible}") from None
        decision.problems[known:] = [
            replace(problem, message=f"{row}: {problem.message}", field="")
            for problem in decision.problems[known:]
        ]

    for named in action.removed_entries:
        take(named, partial(entries.withdraw, action=do.Withdraw(named)))
    for n, system in enumerate(action.systems):
        charted = do.SetSystem(
            **asdict(system), system=galaxy.by_name.get(("system", normalised(system.name)), "")
        )
        take(system.name, partial(set_system, action=charted, role=f"system-{n}"))
    for n, entry in enumerate(action.entries):
        known = trial.now().by_name.get(("thing", normalised(entry.name)), "")
        entered = entry.action(known if known in galaxy.builds else "")
        take(entry.name, partial(entries.enter, action=entered, role=f"entry-{n}", from_table=True))
    for named in action.removed_systems:
        take(named, partial(remove_system, action=do.RemoveSystem(named)))
    decision.details.clear()
    changes = (
        (len(action.systems), "system", "systems", "charted"),
        (len(action.entries), "entry", "entries", "booked"),
        (len(action.removed_systems), "system", "systems", "removed"),
        (len(action.removed_entries), "entry", "entries", "withdrawn"),
    )
    done = listed(f"{counted(count, one, many)} {verb}" for count, one, many, verb in changes if count)
    cleared = action.removed_systems and not trial.now().systems
    decision.say("The map is left empty" if cleared else f"From a table: {done or 'no change'}")
