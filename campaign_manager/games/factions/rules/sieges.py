"""Garrisons, denial, blockade and subjugation."""

from msgspec.structs import replace

from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions import lookup
from campaign_manager.games.factions.effects import DenialSet, GarrisonSet, SiegeSet
from campaign_manager.games.factions.influence import (
    claims,
    controller,
    holds_grid,
    ip_on,
    is_blockaded,
    why_no_blockade,
)
from campaign_manager.games.factions.rules.checks import Trial, free_fleet, within
from campaign_manager.games.factions.state import Galaxy, Garrison, Siege, System
from campaign_manager.journal.decision import Decision, Impossible


def set_garrison(galaxy: Galaxy, action: do.SetGarrison, decision: Decision) -> None:
    system, faction = lookup.system(galaxy, action.system), lookup.faction(galaxy, action.faction)
    score = within(action.score, 0, 9999, "The Score", "score")
    for battle in galaxy.engagements():
        defender = battle.sides[1]
        if (battle.system, defender.faction, defender.fleet) == (system.id, faction.id, ""):
            raise Impossible(f"That garrison is frozen by the declaration of {battle.code}.")
    if not score and faction.id not in system.garrisons:
        raise Impossible(f"{faction.name} has no garrison on {system.name} to remove.", "score")
    if score and is_blockaded(galaxy, system.id, faction.id):
        decision.object(
            "blockade", f"{system.name} is blockaded. Contest the blockade before raising a garrison."
        )
    if score and not ip_on(galaxy, system, faction.id):
        decision.warn(f"{faction.name} has no IP on {system.name}.")
    decision.add(GarrisonSet(system.id, faction.id, Garrison(score) if score else None))
    decision.say(
        f"{faction.name} garrisons {system.name} at Score {score}"
        if score
        else f"{faction.name} removes its garrison from {system.name}"
    )


def deny(galaxy: Galaxy, action: do.Deny, decision: Decision) -> None:
    system, faction = lookup.system(galaxy, action.system), lookup.faction(galaxy, action.faction)
    if not (holder := galaxy.factions.get(controller(galaxy, system))):
        raise Impossible(f"Nobody controls {system.name}, so nobody can deny it.", "system")
    if holder is faction:
        raise Impossible(f"{holder.name} controls {system.name} itself.", "faction")
    if ((holder.id, faction.id) in system.denials) != action.lift:
        raise Impossible(
            f"{faction.name} is {'not denied' if action.lift else 'already denied'} there.", "faction"
        )
    decision.add(DenialSet(system.id, holder.id, faction.id, not action.lift))
    if action.lift:
        decision.say(f"{holder.name} lets {faction.name} earn on {system.name} again")
        return
    if is_blockaded(galaxy, system.id, holder.id):
        decision.object(
            "blockade", f"Under blockade, {holder.name} counts as an outpost and can deny nothing."
        )
    decision.say(f"{holder.name} denies {faction.name} IP, RP and credits on {system.name}")


def defenders(galaxy: Galaxy, system: System, faction: str) -> list[str]:
    """The other factions with something on a system, the strongest first."""
    present = [claim.faction for claim in claims(galaxy, system)]
    present += [whose for whose, stock in system.stocks.items() if whose and stock.has_goods]
    return [whose for whose in dict.fromkeys((*present, *system.garrisons)) if whose != faction]


def blockade(galaxy: Galaxy, action: do.Blockade, decision: Decision) -> None:
    fleet = free_fleet(galaxy, action.fleet)
    if not fleet.system:
        raise Impossible(f"{fleet.name} is in deep space. Move it to the system first.", "fleet")
    system = galaxy.systems[fleet.system]
    if siege := galaxy.sieges.get(system.id):
        raise Impossible(f"{galaxy.name_of(siege.fleet)} blockades {system.name} already.", "fleet")
    others = defenders(galaxy, system, fleet.faction)
    hostile = (whose for whose in others if not galaxy.grants(fleet.faction, whose, "alliance"))
    against = lookup.faction(galaxy, action.faction).id if action.faction else next(hostile, "")
    if against not in others:
        raise Impossible(f"There is no such opponent on {system.name} to blockade.", "faction")
    if obstacle := why_no_blockade(galaxy, fleet, system):
        decision.object("no-blockade", obstacle, "fleet")
    for whose, garrison in system.garrisons.items():
        if not garrison.beaten and (whose == against or not galaxy.grants(whose, fleet.faction, "alliance")):
            message = (
                f"The garrison of {galaxy.name_of(whose)}, Score {garrison.score}, must be defeated first."
            )
            decision.object("garrison", message, "fleet")
    decision.add(SiegeSet(system.id, Siege(system.id, fleet.id, fleet.faction, against, decision.at)))
    name = galaxy.name_of(against)
    decision.say(f"{fleet.name} blockades {system.name}")
    decision.tell(
        f"{name} cannot move RP, credits or assets off it, and counts as no more than an outpost there."
    )
    if holds_grid(galaxy, system.grid, against) and not holds_grid(
        Trial(galaxy, decision).now(), system.grid, against
    ):
        decision.tell(f"This grid no longer opens the grids around it to {name}.")


def _siege_of(galaxy: Galaxy, named: str) -> tuple[System, Siege]:
    system = lookup.system(galaxy, named)
    if system.id not in galaxy.sieges:
        raise Impossible(f"{system.name} is not blockaded.", "system")
    return system, galaxy.sieges[system.id]


def subjugate(galaxy: Galaxy, action: do.Subjugate, decision: Decision) -> None:
    system, siege = _siege_of(galaxy, action.system)
    if siege.subjugated:
        raise Impossible(f"{system.name} is subjugated already.", "system")
    name = galaxy.name_of(siege.faction)
    ip = ip_on(galaxy, system, siege.faction)
    least = galaxy.settings.subjugation_ip
    if ip < least:
        message = (
            f"{name} has {ip} IP on {system.name}, {least - ip} short of {least}. Landed ground units count."
        )
        decision.object("short-ip", message, "system")
    decision.add(SiegeSet(system.id, replace(siege, subjugated=True)))
    decision.say(f"{name} subjugates {system.name}")
    decision.tell(
        f"It may move the RP, credits and assets of {galaxy.name_of(siege.against)} there as its own."
    )


def lift(galaxy: Galaxy, action: do.LiftSiege, decision: Decision) -> None:
    system, siege = _siege_of(galaxy, action.system)
    decision.add(SiegeSet(system.id))
    decision.say(f"{galaxy.name_of(siege.fleet)} lifts the blockade of {system.name}")
