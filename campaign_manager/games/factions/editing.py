"""The systems, entries and factions, as the editor and the importer change them."""

from msgspec.structs import replace

from campaign_manager.games.common.editing import Editing, HeldPack, PackEdit
from campaign_manager.games.common.words import normalised
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.grids import grid_name
from campaign_manager.games.factions.player_table import ROSTER
from campaign_manager.games.factions.rules.entries import row_of
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.games.factions.tables import TABLES
from campaign_manager.journal.records import Action


def _held(galaxy: Galaxy) -> HeldPack:
    systems = tuple(do.SystemRow(s.name, grid_name(s.grid), s.notes) for s in galaxy.systems.values())
    entries = tuple(row_of(galaxy, build) for build in galaxy.builds.values())
    invented = ("systems",) if any(system.invented for system in galaxy.systems.values()) else ()
    return HeldPack(galaxy.name, {"systems": systems, "entries": entries}, invented)


def _change(galaxy: Galaxy, edit: PackEdit) -> list[Action]:
    """The actions for an edit: renamings first, so that rows keep their books, then changed rows."""
    held = _held(galaxy).tables
    systems, entries = ({normalised(row.name): row for row in held[table.name]} for table in TABLES)
    actions: list[Action] = []
    for renaming in edit.renamings:
        old, new = normalised(renaming.old), renaming.new
        if renaming.table == "systems" and (system := systems.pop(old, None)):
            actions.append(do.SetSystem(new, system.grid, system.notes, system.name))
            systems[normalised(new)] = replace(system, name=new)
            entries = {
                k: replace(r, system=new) if normalised(r.system) == old else r for k, r in entries.items()
            }
        elif renaming.table == "entries" and (entry := entries.pop(old, None)):
            entries[normalised(new)] = replace(entry, name=new)
            actions.append(entries[normalised(new)].action(entry.name))
    fresh, gone = {}, {}
    for name, before in (("systems", systems), ("entries", entries)):
        rows = edit.tables.get(name, tuple(before.values()))
        kept = {normalised(row.name) for row in rows}
        fresh[name] = tuple(row for row in rows if before.get(normalised(row.name)) != row)
        gone[name] = tuple(row.name for key, row in before.items() if key not in kept)
    change = do.SetTables(fresh["systems"], fresh["entries"], gone["systems"], gone["entries"])
    return actions + ([change] if change != do.SetTables() else [])


EDITING = Editing[Galaxy](held=_held, change=_change, players=ROSTER)
