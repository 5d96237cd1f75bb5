"""Silent Death's fleets, as the library, fleet files and the `fleet` command meet them."""

from collections.abc import Sequence

from msgspec.structs import replace

from campaign_manager.games.common.cells import name_key
from campaign_manager.games.common.editing import HeldPack, PackEdit
from campaign_manager.games.common.fleets import FleetRules
from campaign_manager.games.silent_death.fleets.carried import supplied
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue, Limits, miniature_of
from campaign_manager.games.silent_death.fleets.chat import from_chat, to_chat
from campaign_manager.games.silent_death.fleets.editing import renamed
from campaign_manager.games.silent_death.fleets.fleet import Fleet
from campaign_manager.games.silent_death.fleets.legality import check
from campaign_manager.games.silent_death.fleets.prices import with_prices
from campaign_manager.games.silent_death.fleets.typed_lists import read_list
from campaign_manager.games.silent_death.held_packs import budget_in, edited
from campaign_manager.games.silent_death.tables import TABLES, assemble, tables_of


def catalogue_of(held: HeldPack) -> Catalogue:
    limits = Limits(budget_in(held.about) or Limits().budget)
    return Catalogue(assemble(held.name, held.tables, held.invented), limits)


def _edited(held: HeldPack, edit: PackEdit) -> HeldPack:
    pack = edited(catalogue_of(held).pack, edit)
    return HeldPack(held.name, tables_of(pack), pack.invented, held.about)


def _miniatures(catalogue: Catalogue) -> Sequence[str]:
    names = {name_key(miniature_of(ship)): miniature_of(ship) for ship in reversed(catalogue.pack.ships)}
    return [names[key] for key in sorted(names)]


FLEET_RULES: FleetRules[Fleet, Catalogue] = FleetRules(
    fleet=Fleet,
    tables=TABLES,
    catalogue=catalogue_of,
    blank=lambda catalogue: Fleet(house=next(iter(catalogue.pack.houses), "")),
    check=lambda fleet, catalogue, owned: check(fleet, catalogue, owned=owned),
    side=lambda fleet: fleet.house,
    miniatures=_miniatures,
    to_chat=to_chat,
    from_chat=from_chat,
    with_budget=lambda fleet, points: replace(fleet, budget=points),
    for_sending=with_prices,
    edited=_edited,
    renamed=renamed,
    supplied=supplied,
    read_list=read_list,
)
