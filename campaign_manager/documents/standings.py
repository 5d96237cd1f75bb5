"""The standings table of a game whose rows name their figures."""

from collections.abc import Mapping, Sequence
from typing import Any

from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import BODY, NOTE, STRONG, Span, Text
from campaign_manager.documents.tables import RANK, Column
from campaign_manager.games.common.standings import StandingRow, figure_of
from campaign_manager.games.common.words import placed


def add_standings(
    sheet: Sheet, who: str, places: Sequence[StandingRow], rows: Sequence[Any], titles: Mapping[str, str]
) -> None:
    """Adds the table. `rows` are the game's own, in the order of `places`; `titles` names their figures."""
    figures = (Column(title, "right", BODY if n else STRONG) for n, title in enumerate(titles.values()))
    cells: list[tuple[Text, ...]] = [
        (
            placed(place.rank, (each.rank for each in places)),
            (place.name, Span(f" {place.tie_break}", NOTE)),
            *(figure_of(row, field) for field in titles),
        )
        for place, row in zip(places, rows, strict=True)
    ]
    sheet.table((RANK, Column(who, style=STRONG, grows=True), *figures), cells)
