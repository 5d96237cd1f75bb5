"""A retreat: its drops, its jump and its immunity."""

from collections.abc import Sequence
from datetime import timedelta

from campaign_manager.games.common.words import counted, listed
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions import lookup
from campaign_manager.games.factions.effects import Banned, BattleMoved
from campaign_manager.games.factions.grids import grid_name
from campaign_manager.games.factions.rules.engagements import (
    battle_at,
    cheapest_first,
    check_in_time,
    drop,
    drop_place,
)
from campaign_manager.games.factions.rules.fleets import jump
from campaign_manager.games.factions.rules.late_posts import posted_at
from campaign_manager.games.factions.state import (
    Ban,
    Build,
    Fleet,
    Galaxy,
)
from campaign_manager.games.factions.strength import why_unfit
from campaign_manager.journal.decision import Decision, Impossible


def retreat(galaxy: Galaxy, action: do.Retreat, decision: Decision) -> None:
    battle, settings = battle_at(galaxy, action.battle, "declared"), galaxy.settings
    attacker, fleet = (galaxy.fleets[side.fleet] for side in battle.sides)
    at = posted_at(action.posted, decision, battle.declared)
    if settings.silence == "stands" and not why_unfit(galaxy, fleet):
        check_in_time(battle, at, decision, "stands")
    if lookup.place(galaxy, action.place)[0] == fleet.grid:
        raise Impossible(
            f"A retreat is a jump to hyperspace, so it must leave {grid_name(fleet.grid)}.", "place"
        )
    items = _picked(cargo_choices(galaxy, fleet), action.cargo, "cargo", "an item on each commercial ship")
    lights = _picked(carried_choices(galaxy, fleet), action.ships, "ships", "a light ship on each carrier")
    owed = sum(galaxy.builds[light].score for light in lights)
    rp = max(0, min(owed, fleet.stock.rp))
    scores = listed(f"{galaxy.name_of(light)} ({galaxy.builds[light].score})" for light in lights)
    dropped = [f"{rp} RP{', all that it has,' if rp < owed else ''} for carrying {scores}"] if lights else []
    until = at + timedelta(days=settings.immunity_days)
    days = counted(settings.immunity_days, "day")
    bound = attacker.name if settings.immunity == "fleet" else galaxy.name_of(attacker.faction)
    story = (
        f"It drops {listed([*map(galaxy.name_of, items), *dropped])} {drop_place(galaxy, battle)}."
        if items or lights
        else "It has nothing to drop.",
        f"{bound} cannot attack it for {days}.",
    )
    decision.details += story
    drop(
        galaxy,
        battle,
        fleet,
        rp,
        [galaxy.items[i] for i in items],
        f"retreated in {battle.code} with {scores}",
        decision,
    )
    told = f"{fleet.name} retreats to {jump(galaxy, fleet, action.place, decision, at, fleeing=True)}"
    ban = Ban((attacker.id, *attacker.ships), (fleet.id, *fleet.ships), attacker.faction, until, battle.code)
    decision.add(Banned(ban), BattleMoved(battle.id, "over", (f"{told}.", *story), ending="retreat"))
    decision.say(f"{battle.code}: {told}")


def cargo_choices(galaxy: Galaxy, fleet: Fleet) -> dict[Build, list[str]]:
    """For each laden commercial ship, the items that it could drop. The first is the usual pick."""
    cargo = cheapest_first(galaxy, fleet)
    traders = (ship for ship in galaxy.ships(fleet) if ship.role == "commercial")
    return {ship: held for ship in traders if (held := [item.id for item in cargo if item.ship == ship.id])}


def carried_choices(galaxy: Galaxy, fleet: Fleet) -> dict[Build, list[str]]:
    """For each carrier, the light ships whose Score it could drop, the lowest first."""
    lights = sorted(fleet.carried, key=lambda light: galaxy.builds[light].score)
    carriers = (ship for ship in galaxy.ships(fleet) if ship.role == "military")
    found = {ship: held for ship in carriers if (held := [x for x in lights if fleet.carried[x] == ship.id])}
    return (
        found
        if galaxy.settings.carrier_drop == "picked"
        else {ship: held[-1:] for ship, held in found.items()}
    )


def _picked(choices: dict[Build, list[str]], picks: Sequence[str], field: str, what: str) -> list[str]:
    chosen = [[each for each in held if each in picks] for held in choices.values()]
    if sum(map(bool, chosen)) != len(picks):
        raise Impossible(f"A retreat can pick only {what}, as the rules allow.", field)
    return [(picked or held)[0] for picked, held in zip(chosen, choices.values(), strict=True)]
