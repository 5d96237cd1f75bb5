"""What can be printed for one fleet, in each game whose players build them."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from campaign_manager import lazy_call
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


# Each game's first is what a player takes to the table, and is printed unless another is asked for.
FLEET_DOCUMENTS = {
    "silent-death": (
        FleetDocument(
            "roster-and-cards",
            "Roster and cards",
            lazy_call(f"{__package__}.silent_death.one_fleet:build_both"),
        ),
        FleetDocument(
            "roster", "Fleet roster", lazy_call(f"{__package__}.silent_death.one_fleet:build_roster")
        ),
        FleetDocument(
            "ship-cards", "Ship cards", lazy_call(f"{__package__}.silent_death.one_fleet:build_cards")
        ),
        FleetDocument(
            "ship-list", "House ship list", lazy_call(f"{__package__}.silent_death.one_fleet:build_ship_list")
        ),
    ),
    "fleet-commander": (
        FleetDocument(
            "roster-and-cards",
            "Roster and cards",
            lazy_call(f"{__package__}.fleet_commander.one_fleet:build_both"),
        ),
        FleetDocument(
            "roster", "Fleet roster", lazy_call(f"{__package__}.fleet_commander.one_fleet:build_roster")
        ),
        FleetDocument(
            "ship-cards",
            "Ship and commander cards",
            lazy_call(f"{__package__}.fleet_commander.one_fleet:build_cards"),
        ),
    ),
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
