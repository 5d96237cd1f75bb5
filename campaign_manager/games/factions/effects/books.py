"""Entries, goods and assets, each with its line in the books."""

from msgspec.structs import replace

from campaign_manager.games.factions.effects.base import GalaxyEffect, file_under, note_change
from campaign_manager.games.factions.state import (
    Build,
    FirstCall,
    Galaxy,
    Hold,
    Item,
    Line,
)
from campaign_manager.journal.records import Entry


def _book(
    galaxy: Galaxy,
    entry: Entry,
    hold: Hold,
    why: str,
    figures: tuple[int, int, int],
    item: str = "",
    way: int = 1,
) -> None:
    ip, rp, credits = (way * figure for figure in figures)
    old = galaxy.stock(hold)
    items = old.items
    if item:
        items = (*items, item) if way > 0 else tuple(each for each in items if each != item)
    stock = replace(old, ip=old.ip + ip, rp=old.rp + rp, credits=old.credits + credits, items=items)
    if hold.fleet:
        note_change(galaxy, hold.fleet, entry)
        galaxy.fleets[hold.fleet] = replace(galaxy.fleets[hold.fleet], stock=stock)
    elif hold.grid:
        galaxy.adrift[hold.grid] = stock
    else:
        system = galaxy.systems[hold.system]
        galaxy.systems[system.id] = replace(system, stocks={**system.stocks, hold.faction: stock})
    galaxy.lines.append(
        Line(entry.at, entry.id, galaxy.owner(hold), hold, why, ip, rp, credits, way if item else 0)
    )


class BuildSet(GalaxyEffect, tag="entry"):
    build: Build

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        build = self.build
        file_under(galaxy, "thing", build.id, build.name)
        if (berth := galaxy.berths.get(build.id, "")) in galaxy.fleets and galaxy.builds[build.id] != build:
            note_change(galaxy, berth, entry)
        galaxy.builds[build.id] = build
        if build.kind == "starship":
            galaxy.berths.setdefault(build.id, build.system)
        elif item := galaxy.items.get(build.id):
            galaxy.items[item.id] = replace(item, name=build.name)


class BuildRemoved(GalaxyEffect, tag="entry-removed"):
    build: str

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        file_under(galaxy, "thing", self.build, "")
        del galaxy.builds[self.build]
        galaxy.berths.pop(self.build, None)


class Booked(GalaxyEffect, tag="booked"):
    """Earned, spent or adjusted: with `ItemMade` and `ItemSpent`, the only way that a total changes."""

    hold: Hold
    why: str
    ip: int = 0
    rp: int = 0
    credits: int = 0

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        _book(galaxy, entry, self.hold, self.why, (self.ip, self.rp, self.credits))


class Moved(GalaxyEffect, tag="moved"):
    source: Hold
    target: Hold
    why: str
    rp: int = 0
    credits: int = 0

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        _book(galaxy, entry, self.source, self.why, (0, self.rp, self.credits), way=-1)
        _book(galaxy, entry, self.target, self.why, (0, self.rp, self.credits))


class ItemMade(GalaxyEffect, tag="item"):
    item: Item
    why: str

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        file_under(galaxy, "thing", self.item.id, self.item.name)
        galaxy.items[self.item.id] = self.item
        _book(galaxy, entry, self.item.hold, self.why, (0, 0, 0), self.item.id)


class ItemMoved(GalaxyEffect, tag="item-moved"):
    item: str
    target: Hold
    why: str
    ship: str = ""

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        item = galaxy.items[self.item]
        if item.hold != self.target:
            _book(galaxy, entry, item.hold, self.why, (0, 0, 0), item.id, -1)
            _book(galaxy, entry, self.target, self.why, (0, 0, 0), item.id)
        elif item.hold.fleet:
            note_change(galaxy, item.hold.fleet, entry)
        galaxy.items[item.id] = replace(item, hold=self.target, ship=self.ship)


class ItemSpent(GalaxyEffect, tag="item-spent"):
    item: str
    why: str

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        if self.item not in galaxy.builds:
            file_under(galaxy, "thing", self.item, "")
        _book(galaxy, entry, galaxy.items.pop(self.item).hold, self.why, (0, 0, 0), self.item, -1)


class FirstCallSet(GalaxyEffect, tag="first-call"):
    battle: str
    call: FirstCall | None = None

    def apply(self, galaxy: Galaxy, entry: Entry) -> None:
        if self.call:
            galaxy.first_calls[self.battle] = self.call
        else:
            del galaxy.first_calls[self.battle]
