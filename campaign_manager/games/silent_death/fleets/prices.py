"""A fleet with the prices of one day. Every total that a player sees is made here."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from campaign_manager.games.common.fleets import ForeignRoster
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue
from campaign_manager.games.silent_death.fleets.fleet import Fleet, Line
from campaign_manager.games.silent_death.pack import Mount
from campaign_manager.journal.records import Record


class PricedLine(Record):
    ship: str
    bpv: int
    count: int = 1
    skills: tuple[int, ...] = ()  # Piloting, Gunnery, then each gunner's; none for another game's unit
    weapons: tuple[Mount, ...] = ()  # as flown, after any refit
    refit: tuple[Mount, ...] | None = None
    name: str = ""
    pilot: str = ""
    unknown: bool = False  # not in the pack, so it counts as 0

    @property
    def tpv(self) -> int:
        """Of one ship."""
        return 0 if self.unknown else self.bpv + sum(self.skills)

    @property
    def total(self) -> int:
        return self.count * self.tpv

    @property
    def arithmetic(self) -> str:
        if self.unknown:
            return "not in the pack"
        return " + ".join(map(str, (self.bpv, *self.skills)))


class FlownShip(Record):
    """One miniature on the table."""

    number: int  # from 1, as on the roster and its card
    name: str  # its own, if it has one
    pilot: str
    line: PricedLine

    @property
    def label(self) -> str:
        return f"{self.line.ship} “{self.name}”" if self.name else self.line.ship


class PricedFleet(Record):
    """Safe to store: it reads the same whatever becomes of the pack."""

    name: str
    house: str = ""
    player: str = ""
    pack: str = ""
    lines: tuple[PricedLine, ...] = ()
    foreign: bool = False  # from a BattleScribe roster

    @property
    def total(self) -> int:
        return sum(line.total for line in self.lines)

    def each_ship(self) -> Iterator[FlownShip]:
        """Ships that share a line are numbered after its name, and its pilot flies the first."""
        number = 0
        for line in self.lines:
            for place in range(1, line.count + 1):
                number += 1
                name = f"{line.name} {place}" if line.name and line.count > 1 else line.name
                yield FlownShip(number, name, line.pilot if place == 1 else "", line)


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
    return PricedFleet(fleet.title, house, fleet.player, catalogue.pack.name, lines)


def price_roster(roster: ForeignRoster) -> PricedFleet:
    """A TPV is whole, so fractions are carried from unit to unit, and the total is rounded up."""
    lines, exact, charged = [], 0.0, 0
    for unit in roster.units:
        exact += unit.points
        lines.append(PricedLine(unit.name, math.ceil(round(exact, 6)) - charged))
        charged += lines[-1].bpv
    return PricedFleet(roster.name, roster.faction, pack=roster.system, lines=tuple(lines), foreign=True)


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
    """Notes the pack's name and prices, so that whoever receives it can see where theirs differ."""
    ships = [catalogue.ship(line.ship) for line in fleet.ships]
    lines = (replace(line, bpv=s.bpv) if s else line for line, s in zip(fleet.ships, ships, strict=True))
    return replace(fleet, pack=catalogue.pack.name, ships=tuple(lines))


def price_differences(fleet: Fleet, catalogue: Catalogue) -> list[str]:
    """A sentence for each ship whose noted price is not the pack's."""
    found = (
        f"{ship.name} has a BPV of {ship.bpv} in this pack, and had {line.bpv} when the fleet was built."
        for line in fleet.ships
        if (ship := catalogue.ship(line.ship)) and line.bpv not in (None, ship.bpv)
    )
    return list(dict.fromkeys(found))
