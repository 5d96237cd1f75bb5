"""The organiser's copy of the players' lists, the hidden ones too."""

from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import NOTE, STRONG, Span, Text
from campaign_manager.documents.tables import Column
from campaign_manager.games.event.lists import all_lists
from campaign_manager.games.event.state import Event

_COLUMNS = (
    Column("Player", style=STRONG),
    Column("List", grows=True),
    Column("Points", "right"),
    Column("Status"),
)


def build(sheet: Sheet, event: Event, only: str) -> None:
    wanted = event.club.player(only).id if only else ""
    rows = [row for row in all_lists(event) if wanted in ("", row.player_id)]
    sheet.begin_page()
    sheet.paragraph("The organiser's copy. It includes lists that the players cannot see yet.", NOTE)
    cells: list[tuple[Text, ...]] = [
        (
            row.player,
            (Span(row.name, STRONG), "".join(f"\n{line}" for line in row.lines)),
            str(row.total or ""),
            row.status,
        )
        for row in rows
    ]
    if cells:
        sheet.table(_COLUMNS, cells)
