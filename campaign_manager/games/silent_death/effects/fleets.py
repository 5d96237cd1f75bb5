"""Effects on the fleets that players hand in, and on which one a battle is fought with."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from campaign_manager.games.common.cells import name_key
from campaign_manager.games.common.words import normalised
from campaign_manager.games.silent_death.effects.base import LeagueEffect
from campaign_manager.games.silent_death.figures import remounted, with_figures
from campaign_manager.games.silent_death.fleets.priced import PricedFleet
from campaign_manager.games.silent_death.pack import Mount, Ship, Weapon
from campaign_manager.games.silent_death.state import FleetList, League
from campaign_manager.journal.records import Entry

_Row = TypeVar("_Row", Ship, Weapon)


class HandedIn(LeagueEffect, tag="fleet-handed-in"):
    player: str
    fleet: FleetList
    latest: bool = True  # False if it is for one battle only

    def apply(self, league: League, entry: Entry) -> None:
        player = league.players[self.player]
        player.fleets[self.fleet.id] = self.fleet
        if self.latest:
            player.fleet = self.fleet


class FleetNamed(LeagueEffect, tag="fleet-named"):
    battle: str
    player: str
    fleet: str = ""  # empty: the battle follows the player's latest again

    def apply(self, league: League, entry: Entry) -> None:
        lists = league.battles[self.battle].lists
        if self.fleet:
            lists[self.player] = league.players[self.player].fleets[self.fleet]
        else:
            lists.pop(self.player, None)


class FleetsRehoused(LeagueEffect, tag="fleets-rehoused"):
    """Only the house's name changes on the lists handed in. Their ships and prices stay."""

    old: str
    new: str

    def apply(self, league: League, entry: Entry) -> None:
        _change_lists(league, self._rehoused)

    def _rehoused(self, priced: PricedFleet) -> PricedFleet:
        return replace(priced, house=self.new) if normalised(priced.house) == normalised(self.old) else priced


class ShipsAdded(LeagueEffect, tag="ships-added"):
    """Each row takes the place of the one of its name, or comes last."""

    ships: tuple[Ship, ...] = ()
    weapons: tuple[Weapon, ...] = ()

    def apply(self, league: League, entry: Entry) -> None:
        if not league.pack.ships or "ships" in league.pack.invented:
            league.ships_from_lists = True
        league.pack = with_figures(league.pack, self.ships, self.weapons)


class WeaponRenamed(LeagueEffect, tag="weapon-renamed"):
    """The name changes in the tables and on the lists handed in. A row that has the new name stays."""

    old: str
    new: str

    def apply(self, league: League, entry: Entry) -> None:
        pack = league.pack
        league.pack = replace(
            pack,
            weapons=_with_name(pack.weapons, self.old, self.new),
            ships=tuple(replace(ship, weapons=self._remounted(ship.weapons)) for ship in pack.ships),
        )
        _change_lists(league, self._refitted)

    def _refitted(self, priced: PricedFleet) -> PricedFleet:
        lines = (
            replace(x, weapons=self._remounted(x.weapons), refit=x.refit and self._remounted(x.refit))
            for x in priced.lines
        )
        return replace(priced, lines=tuple(lines))

    def _remounted(self, mounts: tuple[Mount, ...]) -> tuple[Mount, ...]:
        return remounted(mounts, self.old, self.new)


class ShipRenamed(LeagueEffect, tag="ship-renamed"):
    """The name changes in the table and on the lists handed in. A row that has the new name stays."""

    old: str
    new: str

    def apply(self, league: League, entry: Entry) -> None:
        ships = _with_name(league.pack.ships, self.old, self.new)
        ships = tuple(replace(ship, miniature=self._followed(ship.miniature)) for ship in ships)
        league.pack = replace(league.pack, ships=ships)
        _change_lists(league, self._renamed)

    def _renamed(self, priced: PricedFleet) -> PricedFleet:
        if priced.foreign:  # its units were never the table's
            return priced
        return replace(priced, lines=tuple(replace(x, ship=self._followed(x.ship)) for x in priced.lines))

    def _followed(self, name: str) -> str:
        return self.new if name_key(name) == name_key(self.old) else name


def _with_name(rows: tuple[_Row, ...], old: str, new: str) -> tuple[_Row, ...]:
    if name_key(old) != name_key(new) and any(name_key(row.name) == name_key(new) for row in rows):
        return tuple(row for row in rows if name_key(row.name) != name_key(old))
    return tuple(replace(row, name=new) if name_key(row.name) == name_key(old) else row for row in rows)


def _change_lists(league: League, change: Callable[[PricedFleet], PricedFleet]) -> None:
    def changed(fleet: FleetList) -> FleetList:
        return replace(fleet, priced=change(fleet.priced))

    for player in league.players.values():
        player.fleet = player.fleet and changed(player.fleet)
        player.fleets = {key: changed(fleet) for key, fleet in player.fleets.items()}
    for battle in league.battles.values():
        battle.lists = {key: changed(fleet) for key, fleet in battle.lists.items()}
