"""What can be printed for one fleet, in each game whose players build them."""

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from campaign_manager.documents import Paper, write_pages
from campaign_manager.games.common.fleets import AnyFleet
from campaign_manager.journal.records import Record

if TYPE_CHECKING:
    from campaign_manager.documents.sheet import Sheet


class FleetDocument(Record):
    name: str
    title: str
    build: Callable[["Sheet", Any, Any], None]  # given the fleet and its game's catalogue


def _silent_death() -> Sequence[FleetDocument]:
    from campaign_manager.documents.silent_death.one_fleet import FLEET_DOCUMENTS

    return FLEET_DOCUMENTS


def _fleet_commander() -> Sequence[FleetDocument]:
    from campaign_manager.documents.fleet_commander.one_fleet import FLEET_DOCUMENTS

    return FLEET_DOCUMENTS


# Each game's first is what a player takes to the table, and is printed unless another is asked for.
FLEET_DOCUMENTS: dict[str, Callable[[], Sequence[FleetDocument]]] = {
    "silent-death": _silent_death,
    "fleet-commander": _fleet_commander,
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
