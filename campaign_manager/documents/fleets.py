"""What can be printed for one fleet, in each game whose players build them."""

from datetime import date
from pathlib import Path
from typing import Any

from campaign_manager.documents import Document, Paper, write_pages
from campaign_manager.games import GAMES
from campaign_manager.games.common.fleets import AnyFleet

# Each game's first is what a player takes to the table, and is printed unless another is asked for.
FLEET_DOCUMENTS: dict[str, tuple[Document, ...]] = {
    key: game.part("campaign_manager.documents.{game}:FLEET_DOCUMENTS")()
    for key, game in GAMES.items()
    if game.fleets
}


def write_fleet_document(
    document: Document,
    fleet: AnyFleet,
    catalogue: Any,
    path: Path,
    paper: Paper,
    today: date | None = None,
) -> list[str]:
    """Writes one fleet's document as a PDF, and returns warnings for the user."""
    return write_pages(
        lambda sheet: document.build(sheet, fleet, catalogue),
        path,
        paper,
        title=document.title,
        owner=fleet.title,
        today=today,
    )
