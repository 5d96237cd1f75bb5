"""RP, credits and cargo: acquiring them, and moving them between stores, fleets and unclaimed piles."""

from campaign_manager.games.common.words import counted, signed, typed_name
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions import lookup
from campaign_manager.games.factions.effects import Booked, ItemMade, ItemMoved, ItemSpent, Moved
from campaign_manager.games.factions.influence import ip_on, why_resisted, would_contest
from campaign_manager.games.factions.rules.checks import (
    MOST,
    amounts,
    can_pay,
    free_fleet,
    within,
)
from campaign_manager.games.factions.rules.fleets import check_blockade, check_outpost
from campaign_manager.games.factions.rules.salvage import take_from
from campaign_manager.games.factions.state import UNCLAIMED, Fleet, Galaxy, Hold, Item
from campaign_manager.games.factions.strength import bays_for, bays_used, shortfall, total_score, why_unfit
from campaign_manager.journal.decision import Decision, Impossible


def acquire(galaxy: Galaxy, action: do.Acquire, decision: Decision) -> None:
    faction, system = lookup.faction(galaxy, action.faction), lookup.system(galaxy, action.system)
    store, stem = Hold(system=system.id, faction=faction.id), typed_name(action.name, "The name", "name")
    count = within(action.count, 1, 99, "The number", "count")
    modifier = within(action.modifier, -999, 999, "The modifier", "modifier")
    if action.kind != "upgrade":
        modifier = 0
    rp = within(action.rp, 0, MOST, "RP", "rp")
    credits = within(action.credits, 0, MOST, "Credits", "credits")
    can_pay(galaxy, store, rp, credits, decision)
    what = stem if count == 1 else f"{count} × {stem}"
    if rp or credits:
        decision.add(Booked(store, f"Paid for {what}", 0, -rp, -credits))
        decision.tell(f"It pays {amounts(rp, credits)}.")
    for n, name in enumerate(lookup.numbered_names(galaxy, stem, count)):
        decision.add(
            ItemMade(
                Item(decision.new_id(f"item-{n}"), name, action.kind, store, "", modifier), f"{name} acquired"
            )
        )
    decision.say(f"{faction.name} acquires {what} on {system.name}")
    if action.kind == "upgrade":
        decision.tell(f"Fitted to a fleet, it adds {signed(modifier)} to the battle Score.")


def expend(galaxy: Galaxy, action: do.Expend, decision: Decision) -> None:
    item, reason = lookup.item(galaxy, action.item), typed_name(action.reason, "The reason", "reason")
    if item.kind == "ground":
        raise Impossible(f"{item.name} is a ground unit. Withdraw its entry instead.", "item")
    if item.hold.fleet:
        free_fleet(galaxy, item.hold.fleet, "item")
    decision.add(ItemSpent(item.id, f"{item.name} used up: {reason}"))
    decision.say(f"{item.name} is used up: {reason}")


def adjust(galaxy: Galaxy, action: do.Adjust, decision: Decision) -> None:
    holder = lookup.force(galaxy, action.holder, "holder")
    reason = typed_name(action.reason, "The reason", "reason")
    ip, rp, credits = (
        within(getattr(action, f), -MOST, MOST, "The change", f) for f in ("ip", "rp", "credits")
    )
    if not (ip or rp or credits):
        raise Impossible("Give a change of IP, RP or credits.")
    if isinstance(holder, Fleet):
        if ip:
            raise Impossible("IP lies on a system. Adjust the faction there instead.", "ip")
        hold = Hold(free_fleet(galaxy, holder.id, "holder").id)
    elif action.system:
        hold = Hold(system=lookup.system(galaxy, action.system).id, faction=holder.id)
    else:
        raise Impossible("Name the system where the faction's books change.", "system")
    can_pay(galaxy, hold, -rp, -credits, decision)
    if galaxy.stock(hold).ip + ip < 0:
        decision.object(
            "short-ip", f"It has only {galaxy.stock(hold).ip} IP there besides ground units.", "ip"
        )
    decision.add(Booked(hold, f"The referee's edit: {reason}", ip, rp, credits))
    decision.say(f"The referee adjusts {galaxy.hold_name(hold)} by {amounts(rp, credits, ip=ip)}")
    decision.tell(f"Reason: {reason}")


def holds_of(galaxy: Galaxy, action: do.Transfer) -> tuple[Hold, Hold]:
    """A transfer's source and target, which must be in one place."""
    ends = {"source": action.source, "target": action.target}
    holders = [
        None if named == UNCLAIMED else lookup.force(galaxy, named, end) for end, named in ends.items()
    ]
    places = [(holder.grid, holder.system) for holder in holders if isinstance(holder, Fleet)]
    if action.system:
        places.append((lookup.system(galaxy, action.system).grid, action.system))
    if not places:
        raise Impossible("Name the system where the goods change hands.", "system")
    if len(set(places)) > 1:
        here, there = (galaxy.place_name(*place) for place in list(dict.fromkeys(places))[:2])
        raise Impossible(f"Goods change hands only in one place, and {here} is not {there}.", "target")
    (grid, system), holds = places[0], []
    for holder in holders:
        if isinstance(holder, Fleet):
            holds.append(Hold(holder.id))
        elif system:
            holds.append(Hold(system=system, faction=holder.id if holder else ""))
        elif holder:
            raise Impossible(f"{holder.name} has no store in deep space.", "target")
        else:
            holds.append(Hold(grid=grid))
    if holds[0] == holds[1]:
        raise Impossible("The goods are there already. Choose somewhere else.", "target")
    return holds[0], holds[1]


def transfer(galaxy: Galaxy, action: do.Transfer, decision: Decision) -> None:
    source, target = holds_of(galaxy, action)
    for end, hold in (("source", source), ("target", target)):
        if hold.fleet:
            free_fleet(galaxy, hold.fleet, end)
    rp = within(action.rp, 0, MOST, "RP", "rp")
    credits = within(action.credits, 0, MOST, "Credits", "credits")
    items = [lookup.item(galaxy, item, "cargo") for item in action.cargo]
    if not (rp or credits or items):
        raise Impossible("Give some RP, credits or cargo to move.")
    if stray := next((item for item in items if item.hold != source), None):
        raise Impossible(f"{stray.name} is not there. It is with {galaxy.hold_name(stray.hold)}.", "cargo")
    can_pay(galaxy, source, rp, credits, decision)
    _check_rights(galaxy, source, target, action, decision)
    take_from(galaxy, source, galaxy.owner(target), rp, [item.id for item in items], decision)
    why = f"from {galaxy.hold_name(source)} to {galaxy.hold_name(target)}"
    if rp or credits:
        decision.add(Moved(source, target, f"Moved {why}", rp, credits))
    if target.fleet:
        _load(galaxy, galaxy.fleets[target.fleet], action, items, why, decision)
    else:
        decision.add(*(ItemMoved(item.id, target, f"{galaxy.item_name(item)} moved {why}") for item in items))
    if (fleet := galaxy.fleets.get(source.fleet)) and fleet.stock.rp - rp < total_score(
        galaxy, fleet
    ) <= fleet.stock.rp:
        decision.warn(f"That leaves {fleet.name} unfit to fight or load cargo.")
    decision.say(f"A transfer of {amounts(rp, credits, *(item.name for item in items))} {why}")


def _check_rights(
    galaxy: Galaxy, source: Hold, target: Hold, action: do.Transfer, decision: Decision
) -> None:
    system = galaxy.systems.get(source.system or target.system)
    fleet = galaxy.fleets.get(source.fleet or target.fleet)
    if system is None:
        return
    if fleet and (resisted := why_resisted(galaxy, system, fleet.faction)):
        decision.object("resisted", resisted)
    if fleet and target.fleet:
        if action.credits or action.cargo or not would_contest(galaxy, fleet, action.rp):
            check_blockade(galaxy, source, fleet, decision)
        siege = galaxy.sieges.get(system.id)
        if siege and siege.subjugated and (siege.against, siege.faction) == (source.faction, fleet.faction):
            decision.tell(
                f"{system.name} is subjugated, so {galaxy.name_of(siege.faction)} moves these as its own."
            )
        elif source.faction not in ("", fleet.faction):
            owner = galaxy.name_of(source.faction)
            message = (
                f"These belong to {owner}. It must hand them to the other's store, or be subjugated here."
            )
            decision.object("not-theirs", message, "source")
    elif not fleet and not source.faction:
        in_orbit = any(other.faction == target.faction for other in galaxy.fleets_at(system.id))
        if not (in_orbit or ip_on(galaxy, system, target.faction)):
            message = (
                f"{galaxy.name_of(target.faction)} needs IP or a fleet at {system.name} to claim goods there."
            )
            decision.object("absent", message, "target")


def _load(
    galaxy: Galaxy, fleet: Fleet, action: do.Transfer, items: list[Item], why: str, decision: Decision
) -> None:
    settings, lacking = galaxy.settings, shortfall(galaxy, fleet)
    if action.rp and lacking:
        check_outpost(galaxy, fleet, decision)
    if (items or action.credits) and lacking > action.rp:
        decision.object("unfit", f"{why_unfit(galaxy, fleet)} Until then it cannot load cargo.", "target")
    if action.ship and action.ship not in fleet.ships:
        raise Impossible(f"{galaxy.name_of(action.ship)} is not in {fleet.name}.", "ship")
    haulers = [ship for ship in galaxy.ships(fleet) if ship.size != "light"]
    room = {ship.id: ship.bays - bays_used(galaxy, fleet, ship) for ship in haulers}
    for item in sorted(items, key=lambda item: item.kind != "ground"):
        only_warships = item.kind == "ground" and settings.ground_carriers == "military"
        able = [ship for ship in haulers if ship.role == "military" or not only_warships]
        if not able:
            lacks = "medium or heavy military ship" if only_warships else "ship with bays"
            raise Impossible(f"{fleet.name} has no {lacks} to carry {item.name}.", "cargo")
        # Goods go to the traders first, which keeps the warships' bays for ground units.
        ship = max(
            able,
            key=lambda s: (
                room[s.id] >= bays_for(settings, item, s),
                s.id == action.ship,
                s.role == "commercial",
            ),
        )
        if (bays := bays_for(settings, item, ship)) > room[ship.id]:
            message = (
                f"{item.name} takes {counted(bays, 'bay')}, and no ship that can carry it has that free."
            )
            decision.object("bays", message, "cargo")
        room[ship.id] -= bays
        decision.add(ItemMoved(item.id, Hold(fleet.id), f"{galaxy.item_name(item)} moved {why}", ship.id))
        ip = (
            f" Its {galaxy.builds[item.id].score} IP count nowhere until it lands."
            if item.kind == "ground"
            else ""
        )
        decision.tell(f"{item.name} takes {counted(bays, 'bay')} on {ship.name}.{ip}")


def fit_upgrade(galaxy: Galaxy, action: do.FitUpgrade, decision: Decision) -> None:
    fleet, item = free_fleet(galaxy, action.fleet), lookup.item(galaxy, action.item)
    if item.kind != "upgrade":
        raise Impossible(f"{item.name} is no upgrade.", "item")
    if item.hold == Hold(fleet.id) and not item.ship:
        raise Impossible(f"{item.name} is fitted already.", "item")
    if item.hold not in (Hold(fleet.id), Hold(system=fleet.system, faction=fleet.faction)):
        raise Impossible(
            f"{item.name} is with {galaxy.hold_name(item.hold)}, out of the fleet's reach.", "item"
        )
    check_blockade(galaxy, item.hold, fleet, decision)
    decision.add(ItemMoved(item.id, Hold(fleet.id), f"{item.name} fitted to {fleet.name}"))
    decision.say(f"{item.name} is fitted to {fleet.name}")
    decision.tell(f"It adds {signed(item.modifier)} to the battle Score, takes no bay, and is never dropped.")
