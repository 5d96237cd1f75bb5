"""Entries, balances, and the lines that made each balance."""

from collections.abc import Iterator
from datetime import datetime
from typing import ClassVar

from campaign_manager.games.common.ledger import LedgerRow
from campaign_manager.games.common.words import listed
from campaign_manager.games.factions.grids import grid_name
from campaign_manager.games.factions.influence import ground_ip
from campaign_manager.games.factions.rules.entries import described, earns
from campaign_manager.games.factions.state import Build, Galaxy, Hold, Stock
from campaign_manager.journal.records import Record


class EntryLine(Record):
    entry: str
    faction: str
    what: str
    score: int
    earns: str
    system: str
    now: str  # where a starship or a ground unit is
    build_id: str
    faction_id: str


class Balance(Record):
    faction: str
    where: str
    ip: int
    ground_ip: int
    rp: int
    credits: int
    cargo: tuple[str, ...]
    faction_id: str
    hold_id: Hold


class LedgerLine(LedgerRow):
    at: datetime
    faction: str
    where: str
    reason: str
    ip: int
    rp: int
    credits: int
    cargo: int
    entry_id: str
    units: ClassVar = {"ip": "IP", "rp": "RP", "credits": "credits", "cargo": "cargo"}

    @property
    def account(self) -> str:
        return self.faction

    @property
    def note(self) -> str:
        return self.where


class Permission(Record):
    by: str
    to: str
    rights: str
    by_id: str
    to_id: str


def holdings(galaxy: Galaxy) -> Iterator[tuple[Hold, Stock]]:
    for system in galaxy.systems.values():
        for faction, stock in system.stocks.items():
            yield Hold(system=system.id, faction=faction), stock
    for fleet in galaxy.fleets.values():
        yield Hold(fleet.id), fleet.stock
    for grid, stock in galaxy.adrift.items():
        yield Hold(grid=grid), stock


def _where(galaxy: Galaxy, hold: Hold) -> str:
    return f"Deep space in {grid_name(hold.grid)}" if hold.grid else galaxy.name_of(hold.fleet or hold.system)


def _whose(galaxy: Galaxy, faction: str) -> str:
    return galaxy.name_of(faction) if faction else "Unclaimed"


def _now(galaxy: Galaxy, build: Build) -> str:
    if unit := galaxy.items.get(build.id):
        held = (
            ""
            if galaxy.owner(unit.hold) == build.faction
            else f" ({_whose(galaxy, galaxy.owner(unit.hold))})"
        )
        return _where(galaxy, unit.hold) + held
    berth = galaxy.berths.get(build.id, "")
    return f"Docked at {galaxy.name_of(berth)}" if berth in galaxy.systems else galaxy.name_of(berth)


def entries(galaxy: Galaxy) -> list[EntryLine]:
    name = galaxy.name_of
    return [
        EntryLine(
            b.name,
            name(b.faction),
            described(b),
            b.score,
            earns(b),
            name(b.system),
            _now(galaxy, b),
            b.id,
            b.faction,
        )
        for b in reversed(galaxy.builds.values())
    ]


def balances(galaxy: Galaxy) -> list[Balance]:
    rows = []
    for hold, stock in holdings(galaxy):
        if stock.has_goods or stock.ip or hold.fleet:
            owner, cargo = galaxy.owner(hold), tuple(map(galaxy.name_of, stock.items))
            figures = stock.ip, ground_ip(galaxy, stock) if hold.faction else 0, stock.rp, stock.credits
            rows.append(Balance(_whose(galaxy, owner), _where(galaxy, hold), *figures, cargo, owner, hold))
    return sorted(rows, key=lambda row: (not row.faction_id, row.faction, row.where))


def ledger(galaxy: Galaxy, hold: Hold | None = None) -> list[LedgerLine]:
    return [
        LedgerLine(
            line.at, _whose(galaxy, line.faction), _where(galaxy, line.hold), line.why,
            line.ip, line.rp, line.credits, line.cargo, line.entry_id,
        )
        for line in galaxy.lines
        if hold is None or line.hold == hold
    ]  # fmt: skip


def permissions(galaxy: Galaxy) -> list[Permission]:
    return [
        Permission(galaxy.name_of(by), galaxy.name_of(to), listed(rights).capitalize(), by, to)
        for (by, to), rights in galaxy.rights.items()
        if rights
    ]
