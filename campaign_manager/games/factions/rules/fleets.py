"""Forming, splitting, merging, moving and repairing fleets."""

from collections import Counter
from datetime import datetime

from campaign_manager.games.common.words import counted, listed
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions import lookup
from campaign_manager.games.factions.effects import (
    Beaten,
    FleetFormed,
    FleetMoved,
    FleetNamed,
    ItemMoved,
    Moved,
    ShipsSet,
)
from campaign_manager.games.factions.grids import Grid, calendar_week, distance, grid_name
from campaign_manager.games.factions.influence import can_repair_at, is_open, why_resisted, would_contest
from campaign_manager.games.factions.rules.checks import Trial, amounts, can_pay, free_fleet
from campaign_manager.games.factions.rules.late_posts import check_order, crossed_in, posted_at
from campaign_manager.games.factions.state import Build, Fleet, Galaxy, Hold
from campaign_manager.games.factions.strength import (
    bays_used,
    fleet_log,
    shortfall,
    slots_of,
    speed,
    total_score,
    why_unfit,
)
from campaign_manager.journal.decision import Decision, Impossible


def whereabouts(galaxy: Galaxy, ship: str) -> tuple[Grid, str]:
    berth = galaxy.berths[ship]
    if fleet := galaxy.fleets.get(berth):
        return fleet.grid, fleet.system
    return galaxy.systems[berth].grid, berth


def muster(galaxy: Galaxy, action: do.Muster, decision: Decision) -> None:
    old = free_fleet(galaxy, action.fleet) if action.fleet else None
    ships = _ships_of(galaxy, action, old)
    id_, ids = old.id if old else decision.new_id("fleet"), tuple(ship.id for ship in ships)
    name = lookup.unused_name(galaxy, "force", action.name, id_, decision)
    if old is None:
        decision.add(FleetFormed(id_, name, ships[0].faction, *whereabouts(galaxy, ids[0])))
    else:
        if name != old.name:
            decision.add(FleetNamed(id_, name))
        _check_docking(galaxy, old, ids)
    givers = dict.fromkeys(berth for ship in ids if (berth := galaxy.berths[ship]) in galaxy.fleets)
    for giver in (free_fleet(galaxy, each, "ships") for each in givers if each != id_):
        _hand_over(galaxy, giver, id_, name, ids, decision)
    decision.add(ShipsSet(id_, ids, action.carried))
    trial = Trial(galaxy, decision)
    after = trial.now()
    for changed in dict.fromkeys((id_, *givers)):
        if changed in after.fleets:
            check_make_up(after, after.fleets[changed], decision)
    if action.fund and shortfall(after, after.fleets[id_]):
        _top_up(after, after.fleets[id_], decision)
    fleet = trial.now().fleets[id_]
    where = galaxy.place_name(fleet.grid, fleet.system)
    decision.say(f"{name} is reorganised" if old else f"{name} is formed at {where}")
    decision.tell(
        f"{counted(len(ids), 'ship')} in {slots_of(after, ids, action.carried)} of "
        f"{after.settings.slots} slots. "
        f"It fights at {fleet_log(after, fleet).formula}, and needs {total_score(after, fleet)} RP."
    )
    if unfit := why_unfit(after, fleet):
        decision.warn(f"{unfit} Until then it cannot fight or load cargo.")


def _ships_of(galaxy: Galaxy, action: do.Muster, old: Fleet | None) -> list[Build]:
    ships = [lookup.build(galaxy, ship, "ships") for ship in dict.fromkeys((*action.ships, *action.carried))]
    if not ships:
        raise Impossible("A fleet needs at least one ship.", "ships")
    if other := next((ship for ship in ships if ship.kind != "starship"), None):
        raise Impossible(f"{other.name} is no starship.", "ships")
    faction = old.faction if old else ships[0].faction
    place = (old.grid, old.system) if old else whereabouts(galaxy, ships[0].id)
    for ship in ships:
        if ship.faction != faction:
            raise Impossible(f"{ship.name} does not belong to {galaxy.name_of(faction)}.", "ships")
        if (there := whereabouts(galaxy, ship.id)) != place:
            places = galaxy.place_name(*there), galaxy.place_name(*place)
            raise Impossible(f"{ship.name} is at {places[0]}, not at {places[1]}.", "ships")
    for light, carrier in action.carried.items():
        if carrier not in action.ships or carrier in action.carried:
            raise Impossible(f"The carrier of {galaxy.name_of(light)} must fly in the fleet itself.", "ships")
    return ships


def _check_docking(galaxy: Galaxy, fleet: Fleet, staying: tuple[str, ...]) -> None:
    for ship in (ship for ship in galaxy.ships(fleet) if ship.id not in staying):
        if not fleet.system:
            raise Impossible(f"{ship.name} cannot be left in deep space. Form a new fleet with it.", "ships")
        if bays_used(galaxy, fleet, ship):
            raise Impossible(f"{ship.name} has cargo aboard. Unload it before the ship leaves.", "ships")


def _hand_over(
    galaxy: Galaxy, giver: Fleet, taker: str, name: str, ships: tuple[str, ...], decision: Decision
) -> None:
    """Moves cargo and a share of RP with the ships. A fleet's last ship takes everything."""
    left = tuple(ship for ship in giver.ships if ship not in ships)
    source, target, why = Hold(giver.id), Hold(taker), f"From {giver.name} to {name} with its ships"
    share = sum(ship.score for ship in galaxy.ships(giver) if ship.id in ships)
    rp, credits = (max(0, min(share, giver.stock.rp)), 0) if left else (giver.stock.rp, giver.stock.credits)
    items = [item for id_ in giver.stock.items if (item := galaxy.items[id_]).ship in ships or not left]
    if rp or credits:
        decision.add(Moved(source, target, why, rp, credits))
    decision.add(*(ItemMoved(item.id, target, f"{item.name}: {why}", item.ship) for item in items))
    decision.add(
        ShipsSet(giver.id, left, {a: b for a, b in giver.carried.items() if a in left and b in left})
    )
    if not left:
        decision.add(FleetNamed(giver.id, ""))
    # Splitting a fleet gives its ships no second week of travel.
    jumps = [giver.jumped, *(fleet.jumped for fleet in (galaxy.fleets.get(taker),) if fleet)]
    decision.add(FleetMoved(taker, giver.grid, giver.system, max(jumps)))
    if giver.beaten_by:
        decision.add(Beaten(taker, giver.beaten_by))
    brought = amounts(rp, credits, *(item.name for item in items))
    decision.tell(f"{giver.name} hands over {brought}{'' if left else ', and is no more'}.")


def check_make_up(galaxy: Galaxy, fleet: Fleet, decision: Decision) -> None:
    ships, most = galaxy.ships(fleet), galaxy.settings.slots
    if (slots := slots_of(galaxy, fleet.ships, fleet.carried)) > most:
        decision.object(
            "slots", f"{fleet.name} would fill {slots} slots, {slots - most} more than {most}.", "ships"
        )
    if all(ship.size == "light" for ship in ships):
        decision.object("no-flagship", f"{fleet.name} needs a medium or heavy ship.", "ships")
    aboard = Counter(fleet.carried.values())
    for ship in ships:
        if ship.id in fleet.carried and ship.size != "light":
            raise Impossible(f"{ship.name} is {ship.size}, and only a light ship can be carried.", "ships")
        if aboard[ship.id] > ship.hangar:
            room = counted(ship.hangar, "light ship")
            decision.object("hangar", f"{ship.name} has room for {room}, not {aboard[ship.id]}.", "ships")
        if (used := bays_used(galaxy, fleet, ship)) > ship.bays:
            decision.object(
                "bays", f"{ship.name} has {counted(ship.bays, 'bay')} and cargo for {used}.", "ships"
            )


def disband(galaxy: Galaxy, action: do.Disband, decision: Decision) -> None:
    fleet = free_fleet(galaxy, action.fleet)
    if not fleet.system:
        raise Impossible(f"{fleet.name} is in deep space. Move it to a system, where its ships can dock.")
    if resisted := why_resisted(galaxy, galaxy.systems[fleet.system], fleet.faction):
        decision.object("resisted", resisted)
    store = Hold(system=fleet.system, faction=fleet.faction)
    stock = fleet.stock
    why = f"{fleet.name} disbanded"
    if stock.rp or stock.credits:
        decision.add(Moved(Hold(fleet.id), store, why, stock.rp, stock.credits))
    decision.add(*(ItemMoved(item, store, f"{galaxy.name_of(item)}: {why}") for item in stock.items))
    decision.add(ShipsSet(fleet.id, (), {}), FleetNamed(fleet.id, ""))
    decision.say(f"{fleet.name} is disbanded at {galaxy.name_of(fleet.system)}")
    landed = amounts(stock.rp, stock.credits, *map(galaxy.name_of, stock.items))
    decision.tell(f"Its ships dock there, and it lands {landed}.")


def move(galaxy: Galaxy, action: do.Move, decision: Decision) -> None:
    fleet = free_fleet(galaxy, action.fleet)
    where = jump(galaxy, fleet, action.place, decision, posted_at(action.posted, decision))
    check_order(galaxy, fleet, action.posted, decision)
    decision.say(f"{fleet.name} moves to {where}")


def jump(
    galaxy: Galaxy, fleet: Fleet, place: str, decision: Decision, at: datetime, *, fleeing: bool = False
) -> str:
    """Moves a fleet, and returns the place's name. One that flees may always make a full jump."""
    grid, system = lookup.place(galaxy, place)
    if (grid, system) == (fleet.grid, fleet.system):
        raise Impossible(f"{fleet.name} is there already.", "place")
    week, grids, most = calendar_week(at), distance(fleet.grid, grid), speed(galaxy, fleet)
    spent = crossed_in(galaxy, fleet, week)
    if grids > (left := most if fleeing else max(0, most - spent)):
        decision.object(
            "too-far",
            f"{grid_name(grid)} is {counted(grids, 'grid')} away. {fleet.name} crosses {most} a week"
            f"{f' and has {left} left' if left != most else ''}.",
            "place",
        )
    if grid != fleet.grid and not fleeing:
        check_grid_is_open(galaxy, grid, fleet.faction, decision, "place")
        when = "this week" if week == calendar_week(decision.at) else "in the week that it was posted"
        decision.tell(f"That is {counted(grids, 'grid')}, and makes {spent + grids} of its {most} {when}.")
    # A move of an earlier week leaves the count of a later one as it is.
    decision.add(FleetMoved(fleet.id, grid, system, max(fleet.jumped, (week, spent + grids))))
    if fleet.beaten_by:
        decision.add(Beaten(fleet.id, ()))
    met = [
        other.name
        for other in galaxy.fleets.values()
        if other.grid == grid and other.faction != fleet.faction
    ]
    if met and grid != fleet.grid:
        decision.tell(f"It meets {listed(met)} there. Either side may attack.")
    return galaxy.place_name(grid, system)


def check_grid_is_open(galaxy: Galaxy, grid: Grid, faction: str, decision: Decision, field: str) -> None:
    ruling = galaxy.settings.closed_grids
    if ruling == "ignore" or is_open(galaxy, grid, faction):
        return
    if not any(faction in s.stocks and can_repair_at(galaxy, s, faction) for s in galaxy.systems.values()):
        return  # a faction's first outpost can be anywhere
    message = (
        f"{grid_name(grid)} is not open to {galaxy.name_of(faction)}: it has no outpost there, "
        "and holds no grid beside it."
    )
    if ruling == "refuse":
        decision.object("closed-grid", message, field)
    else:
        decision.warn(message)


def repair(galaxy: Galaxy, action: do.Repair, decision: Decision) -> None:
    fleet = free_fleet(galaxy, action.fleet)
    if not (cost := shortfall(galaxy, fleet)):
        raise Impossible(f"{fleet.name} needs no repair: its RP cover its total Score.", "fleet")
    _top_up(galaxy, fleet, decision)
    decision.say(f"{fleet.name} is repaired at {galaxy.name_of(fleet.system)} for {cost} RP")


def _top_up(galaxy: Galaxy, fleet: Fleet, decision: Decision) -> None:
    if not fleet.system:
        raise Impossible(
            f"{fleet.name} is in deep space. Move it to a friendly outpost to assign RP.", "fleet"
        )
    check_outpost(galaxy, fleet, decision)
    store, cost = Hold(system=fleet.system, faction=fleet.faction), shortfall(galaxy, fleet)
    if not would_contest(galaxy, fleet, cost):
        check_blockade(galaxy, store, fleet, decision)
    can_pay(galaxy, store, cost, 0, decision)
    working = f"total Score {total_score(galaxy, fleet)} − {fleet.stock.rp} RP aboard = {cost}"
    decision.add(Moved(store, Hold(fleet.id), f"Assigned to {fleet.name}: {working}", cost))
    if fleet.beaten_by:
        decision.add(Beaten(fleet.id, ()))
    decision.tell(f"It draws {cost} RP from {galaxy.hold_name(store)}: {working}.")


def check_outpost(galaxy: Galaxy, fleet: Fleet, decision: Decision) -> None:
    if not (fleet.system and can_repair_at(galaxy, galaxy.systems[fleet.system], fleet.faction)):
        decision.object(
            "no-outpost",
            f"{fleet.name} can be repaired only at an outpost ({galaxy.settings.outpost_ip} IP) of "
            "its own faction, "
            f"or of one that permits it. There is none at {galaxy.place_name(fleet.grid, fleet.system)}.",
        )


def check_blockade(galaxy: Galaxy, source: Hold, fleet: Fleet, decision: Decision) -> None:
    """Objects if a blockade stops goods from going from a system to a fleet."""
    siege = galaxy.sieges.get(source.system)
    if siege and siege.against in (fleet.faction, source.faction) and fleet.faction != siege.faction:
        decision.object(
            "blockade",
            f"{galaxy.name_of(siege.fleet)} blockades {galaxy.name_of(siege.system)}, so "
            f"{galaxy.name_of(siege.against)} cannot move RP, credits or assets off it. "
            "A fit fleet would contest that.",
        )
