"""A pack as the table editor, a workbook and the fleet library hold it."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from campaign_manager.games.common.cells import BadCell, name_key, whole_between
from campaign_manager.games.common.editing import HeldPack, PackEdit
from campaign_manager.games.silent_death.pack import Pack
from campaign_manager.games.silent_death.tables import HOUSES, SHIPS, HouseRow, assemble, tables_of
from campaign_manager.journal.errors import BadInput

BUDGET = "Budget"


def held_pack(pack: Pack, budget: int | None = None) -> HeldPack:
    about = {} if budget is None else {BUDGET: str(budget)}
    return HeldPack(pack.name, tables_of(pack), pack.invented, about)


def budget_in(about: Mapping[str, str]) -> int | None:
    """The fleet budget that a league's workbook states, if it does."""
    stated = next((text for name, text in about.items() if name_key(name) == name_key(BUDGET)), "")
    try:
        return whole_between(1)(stated) if stated else None
    except BadCell as bad:
        raise BadInput(f"The pack's About sheet, {BUDGET}: {bad}") from None


def edited(pack: Pack, edit: PackEdit, houses_in_use: Sequence[str] = ()) -> Pack:
    """The pack after an edit. A house stays for as long as a table names it or somebody plays it."""
    tables, invented = {**tables_of(pack), **edit.tables}, edit.invented
    # The invented houses go with the invented ships, once a club has put its own in their place.
    own_ships = SHIPS.name in pack.invented and SHIPS.name not in invented and bool(tables[SHIPS.name])
    outgrown = own_ships and HOUSES.name in invented
    if outgrown:
        tables[HOUSES.name] = ()
        invented = tuple(name for name in invented if name != HOUSES.name)
    tables[HOUSES.name] = (*tables[HOUSES.name], *map(HouseRow, houses_in_use))
    return replace(assemble(pack.name, tables, invented if outgrown else ()), invented=invented)
