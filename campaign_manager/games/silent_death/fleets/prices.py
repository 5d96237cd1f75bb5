"""Pricing a fleet. Every total that a player sees is made here."""

import math
from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from campaign_manager.games.common.fleets import ForeignRoster
from campaign_manager.games.silent_death.fleets.carried import carrying, supplied
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue
from campaign_manager.games.silent_death.fleets.fleet import Fleet, Line
from campaign_manager.games.silent_death.fleets.priced import FlownShip as FlownShip
from campaign_manager.games.silent_death.fleets.priced import PricedFleet as PricedFleet
from campaign_manager.games.silent_death.fleets.priced import PricedLine as PricedLine
from campaign_manager.games.silent_death.pack import Mount


def price_line(line: Line, catalogue: Catalogue) -> PricedLine:
    priced = PricedLine(line.ship, 0, line.count, line.skills, (), line.refit, line.name, line.pilot)
    ship = catalogue.ship(line.ship)
    if ship is None:
        return replace(priced, unknown=True)
    weapons = ship.weapons
    if line.refit is not None:
        weapons = (*(mount for mount in weapons if not catalogue.is_banned(mount.weapon)), *line.refit)
    return replace(priced, ship=ship.name, bpv=ship.bpv, weapons=weapons)


def price(fleet: Fleet, catalogue: Catalogue) -> PricedFleet:
    lines = tuple(price_line(line, catalogue) for line in fleet.ships)
    house = catalogue.house(fleet.house) or fleet.house
    return PricedFleet(
        fleet.title, house, fleet.player, catalogue.name_for(x.ship for x in fleet.ships), lines
    )


def price_roster(roster: ForeignRoster) -> PricedFleet:
    """Prices a roster. A TPV is whole, so fractions carry to the next unit and the total rounds up."""
    lines, exact, charged = [], 0.0, 0
    for unit in roster.units:
        exact += unit.points
        lines.append(PricedLine(unit.name, math.ceil(round(exact, 6)) - charged))
        charged += lines[-1].bpv
    return PricedFleet(roster.name, roster.faction, "", roster.system, tuple(lines), True, roster.paper)


def unpriced(priced: PricedFleet) -> Fleet:
    """The list again, with its old prices noted, to check against today's pack or to send on."""
    lines = []
    for line in priced.lines:
        piloting, gunnery, *gunners = line.skills or (0, 0)
        plain = Line(line.ship, piloting, gunnery, line.count, tuple(gunners), line.refit)
        lines.append(replace(plain, name=line.name, pilot=line.pilot, bpv=None if line.unknown else line.bpv))
    return Fleet(
        name=priced.name, player=priced.player, pack=priced.pack, house=priced.house, ships=tuple(lines)
    )


def with_prices(fleet: Fleet, catalogue: Catalogue) -> Fleet:
    """Notes the pack's name, prices and figures, for whoever receives the fleet and has others, or none."""
    catalogue = supplied(fleet, catalogue)
    ships = [catalogue.ship(line.ship) for line in fleet.ships]
    lines = (replace(line, bpv=s.bpv) if s else line for line, s in zip(fleet.ships, ships, strict=True))
    return carrying(
        replace(fleet, pack=catalogue.name_for(x.ship for x in fleet.ships), ships=tuple(lines)), catalogue
    )


def price_differences(fleet: Fleet, catalogue: Catalogue) -> list[str]:
    """A sentence for each ship whose noted price is not the pack's."""
    found = (
        f"{ship.name} has a BPV of {ship.bpv} in this pack, and had {line.bpv} when the fleet was built."
        for line in fleet.ships
        if (ship := catalogue.ship(line.ship)) and line.bpv not in (None, ship.bpv)
    )
    return list(dict.fromkeys(found))


def weapons_in_words(mounts: Iterable[Mount]) -> str:
    """Weapons in words, such as "2× Pulse Laser (F), Ion Lance (F/L)"."""
    return ", ".join(
        (f"{count}× " if count > 1 else "")
        + mount.weapon
        + (f" ({'/'.join(mount.arcs)})" if mount.arcs else "")
        for mount, count in Counter(mounts).items()
    )
