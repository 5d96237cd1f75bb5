"""The league's tables and players, as the editor and the importer change them."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from campaign_manager.games.common.cells import name_key
from campaign_manager.games.common.editing import Editing, PackEdit
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.held_packs import BUDGET as BUDGET  # Released name
from campaign_manager.games.silent_death.held_packs import budget_in as budget_in  # Released name
from campaign_manager.games.silent_death.held_packs import edited as edited  # Released name
from campaign_manager.games.silent_death.held_packs import held_pack as held_pack  # Released name
from campaign_manager.games.silent_death.invented import is_invented
from campaign_manager.games.silent_death.player_table import ROSTER
from campaign_manager.games.silent_death.reporting import REPORTING
from campaign_manager.games.silent_death.settings import Settings
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.tables import (
    HOUSES,
    SHIPS,
    TABLES,
    WEAPONS,
    tables_of,
)
from campaign_manager.journal.records import Action

_RENAMES: Mapping[str, Callable[[str, str], Action]] = {
    HOUSES.name: do.RenameHouse,
    SHIPS.name: do.RenameShip,
    WEAPONS.name: do.RenameWeapon,
}


def _change(league: League, edit: PackEdit) -> list[Action]:
    actions: list[Action] = []
    known = {table: {name_key(row.name) for row in tables_of(league.pack)[table]} for table in _RENAMES}
    played = [player.house for player in league.players.values()]
    for renaming in edit.renamings:
        if (old := name_key(renaming.old)) not in known.get(renaming.table, ()):
            continue
        actions.append(_RENAMES[renaming.table](renaming.old, renaming.new))
        known[renaming.table] = known[renaming.table] - {old} | {name_key(renaming.new)}
        if renaming.table == HOUSES.name:
            played = [renaming.new if name_key(house) == old else house for house in played]
    pack = edited(league.pack, edit, played)
    parts = [*(table.name for table in TABLES), "invented"]
    changed = {p: getattr(pack, p) for p in parts if getattr(pack, p) != getattr(league.pack, p)}
    if SHIPS.name in league.pack.invented and SHIPS.name not in pack.invented:
        changed["name"] = f"{league.name} pack"  # it is the starter pack no longer
    return actions + ([do.ChangePack(**changed)] if changed else [])


def without_invented_ships(league: League) -> do.ChangePack | None:
    """Takes the starter pack's ships, weapons and houses out. None if they are out already, or in use.

    What the club typed beside them stays, as do the dice tables, without their invented houses.
    """
    pack, players = league.pack, league.players.values()
    flown = (
        line.ship for player in players for fleet in player.fleets.values() for line in fleet.priced.lines
    )
    if (
        SHIPS.name not in pack.invented
        or any(is_invented(pack, HOUSES.name, player.house) for player in players)
        or any(is_invented(pack, SHIPS.name, name) for name in flown)
    ):
        return None
    ships = tuple(ship for ship in pack.ships if not is_invented(pack, SHIPS.name, ship.name))
    mounted = {name_key(mount.weapon) for ship in ships for mount in ship.weapons}
    weapons = tuple(
        replace(weapon, further=()) if is_invented(pack, WEAPONS.name, weapon.name) else weapon
        for weapon in pack.weapons
        if name_key(weapon.name) in mounted or not is_invented(pack, WEAPONS.name, weapon.name)
    )
    named = {house for ship in ships for house in ship.houses}
    houses = tuple(
        house for house in pack.houses if house in named or not is_invented(pack, HOUSES.name, house)
    )
    resources = tuple(
        replace(
            row,
            preferred=tuple(house for house in row.preferred if house in houses),
            reroll=tuple(house for house in row.reroll if house in houses),
        )
        for row in pack.resources
    )
    invented = tuple(name for name in pack.invented if name not in (HOUSES.name, SHIPS.name, WEAPONS.name))
    return do.ChangePack(f"{league.name} pack", houses, ships, weapons, resources, None, invented)


def _adopt(about: Mapping[str, str]) -> list[Action]:
    budget = budget_in(about)
    return [] if budget in (None, Settings().budget) else [do.ChangeSettings({"budget": budget})]


EDITING = Editing[League](
    held=lambda league: held_pack(league.pack, league.settings.budget),
    change=_change,
    players=ROSTER,
    adopt=_adopt,
    results=REPORTING,
)
