"""Growing the ship and weapon tables from the players' lists, and renaming their rows."""

from collections.abc import Iterable

from msgspec.structs import replace

from campaign_manager.games.common.cells import name_key, tidy
from campaign_manager.games.common.sound_rows import require_sound
from campaign_manager.games.common.words import capitalised, counted, listed, typed_name
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.effects import ShipRenamed, ShipsAdded, WeaponRenamed
from campaign_manager.games.silent_death.figures import fault_in
from campaign_manager.games.silent_death.fleets.prices import weapons_in_words
from campaign_manager.games.silent_death.pack import Ship
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.tables import SHIPS, WEAPONS
from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.errors import did_you_mean


def add(league: League, action: do.AddShips, decision: Decision) -> None:
    if not (action.ships or action.weapons):
        raise Impossible("Give at least one ship or weapon.", "ships")
    if fault := fault_in((*action.ships, *action.weapons)):
        raise Impossible(f"{capitalised(fault)}.", "ships")
    require_sound(SHIPS, action.ships, "ships")
    require_sound(WEAPONS, action.weapons, "weapons")
    ships = tuple(replace(ship, name=tidy(ship.name)) for ship in action.ships)
    weapons = tuple(replace(weapon, name=tidy(weapon.name)) for weapon in action.weapons)
    decision.add(ShipsAdded(ships, weapons))
    counts = [counted(len(rows), word) for rows, word in ((ships, "ship"), (weapons, "weapon")) if rows]
    source = f" from {league.name_of(action.player)}'s fleet" if action.player else ""
    decision.say(f"The league takes {listed(counts)}{source}")
    for rows, table in ((ships, league.pack.ships), (weapons, league.pack.weapons)):
        known = {name_key(row.name) for row in table}
        for is_known, words in ((False, "Added"), (True, "New figures for")):
            if names := [row.name for row in rows if (name_key(row.name) in known) == is_known]:
                decision.tell(f"{words} {listed(names)}.")
    if action.player:  # whoever approves a player's ships must see their figures
        for ship in ships:
            decision.tell(_figures(ship, league))


def _figures(ship: Ship, league: League) -> str:
    old = next((each for each in league.pack.ships if name_key(each.name) == name_key(ship.name)), None)
    bpv = f"BPV {ship.bpv}" + (f" (was {old.bpv})" if old and old.bpv != ship.bpv else "")
    facts = bpv, counted(ship.gunners, "gunner"), listed(ship.houses), weapons_in_words(ship.weapons)
    return f"{ship.name}: {' · '.join(filter(None, facts))}."


def rename_weapon(league: League, action: do.RenameWeapon, decision: Decision) -> None:
    mounted = [mount.weapon for ship in league.pack.ships for mount in ship.weapons]
    known = (*mounted, *(weapon.name for weapon in league.pack.weapons))
    decision.add(WeaponRenamed(*_old_and_new("weapon", known, action.weapon, action.name, decision)))
    decision.tell("The name carries over to the ships, and to the fleets handed in.")


def rename_ship(league: League, action: do.RenameShip, decision: Decision) -> None:
    known = (ship.name for ship in league.pack.ships)
    decision.add(ShipRenamed(*_old_and_new("ship", known, action.ship, action.name, decision)))
    decision.tell("The name carries over to the fleets handed in.")


def _old_and_new(
    kind: str, known: Iterable[str], meant: str, name: str, decision: Decision
) -> tuple[str, str]:
    """Check and announce a ship's or a weapon's renaming. Returns both names as the tables spell them."""
    new, names = typed_name(name, f"The {kind}'s name", "name"), {name_key(each): each for each in known}
    if (old := names.get(name_key(meant))) is None:
        hint = did_you_mean(meant, names.values())
        raise Impossible(f"The league has no {kind} “{meant.strip()}”.{hint}", kind)
    if new == old:
        raise Impossible(f"The {kind} is called {old} already.", "name")
    if (other := names.get(name_key(new), old)) != old:
        new = other
        decision.warn(f"There is a {kind} {new} already, so the two become one.")
    decision.say(f"The {kind} {old} is now called {new}")
    return old, new
