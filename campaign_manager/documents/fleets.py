"""What can be printed for one fleet, in each game whose players build them."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from campaign_manager.documents import Paper, write_pages
from campaign_manager.games.common.fleets import AnyFleet
from campaign_manager.journal.records import Record

if TYPE_CHECKING:
    from campaign_manager.documents.sheet import Sheet


FleetBuilder = Callable[["Sheet", Any, Any], None]  # given the fleet and its game's catalogue


class FleetDocument(Record):
    name: str
    title: str
    build: FleetBuilder


def _listed(
    titles: Mapping[str, str], builders: Callable[[], Mapping[str, FleetBuilder]]
) -> list[FleetDocument]:
    """Menus list them without importing reportlab, which is slow."""

    def build(name: str, sheet: "Sheet", fleet: AnyFleet, catalogue: Any) -> None:
        builders()[name](sheet, fleet, catalogue)

    return [FleetDocument(name, title, partial(build, name)) for name, title in titles.items()]


def _silent_death() -> Mapping[str, FleetBuilder]:
    from campaign_manager.documents.silent_death.one_fleet import BUILDERS

    return BUILDERS


def _fleet_commander() -> Mapping[str, FleetBuilder]:
    from campaign_manager.documents.fleet_commander.one_fleet import BUILDERS

    return BUILDERS


_USUAL = {"roster-and-cards": "Roster and cards", "roster": "Fleet roster", "ship-cards": "Ship cards"}

# Each game's first is what a player takes to the table, and is printed unless another is asked for.
FLEET_DOCUMENTS: dict[str, Callable[[], Sequence[FleetDocument]]] = {
    "silent-death": lambda: _listed(_USUAL | {"ship-list": "House ship list"}, _silent_death),
    "fleet-commander": lambda: _listed(_USUAL | {"ship-cards": "Ship and commander cards"}, _fleet_commander),
}


def write_fleet_document(
    document: FleetDocument,
    fleet: AnyFleet,
    catalogue: Any,
    path: Path,
    paper: Paper,
    today: date | None = None,
) -> list[str]:
    """Returns warnings for the user."""
    return write_pages(
        lambda sheet: document.build(sheet, fleet, catalogue),
        path,
        paper,
        title=document.title,
        owner=fleet.title,
        today=today,
    )
