"""The league's tables and players, as the editor and the importer change them."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from campaign_manager.games.common.cells import BadCell, name_key, whole_between
from campaign_manager.games.common.editing import Editing, HeldPack, PackEdit
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.pack import Pack
from campaign_manager.games.silent_death.player_table import ROSTER
from campaign_manager.games.silent_death.settings import Settings
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.tables import HOUSES, SHIPS, TABLES, HouseRow, assemble, tables_of
from campaign_manager.journal.errors import BadInput
from campaign_manager.journal.records import Action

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


def _change(league: League, edit: PackEdit) -> list[Action]:
    actions: list[Action] = []
    houses = {name_key(house) for house in league.pack.houses}
    played = [player.house for player in league.players.values()]
    for renaming in edit.renamings:
        if renaming.table == HOUSES.name and (old := name_key(renaming.old)) in houses:
            actions.append(do.RenameHouse(renaming.old, renaming.new))
            houses = houses - {old} | {name_key(renaming.new)}
            played = [renaming.new if name_key(house) == old else house for house in played]
    pack = edited(league.pack, edit, played)
    parts = [*(table.name for table in TABLES), "invented"]
    changed = {p: getattr(pack, p) for p in parts if getattr(pack, p) != getattr(league.pack, p)}
    if SHIPS.name in league.pack.invented and SHIPS.name not in pack.invented:
        changed["name"] = f"{league.name} pack"  # it is the starter pack no longer
    return actions + ([do.ChangePack(**changed)] if changed else [])


def _adopt(about: Mapping[str, str]) -> list[Action]:
    budget = budget_in(about)
    return [] if budget in (None, Settings().budget) else [do.ChangeSettings({"budget": budget})]


EDITING = Editing[League](
    held=lambda league: held_pack(league.pack, league.settings.budget),
    change=_change,
    players=ROSTER,
    adopt=_adopt,
)
