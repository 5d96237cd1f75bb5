"""The parts of any club league's standings sheet. A game heads the page, and calls `add_league`."""

from collections import Counter
from itertools import groupby

from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import NOTE, QUIET, STRONG
from campaign_manager.documents.tables import Cell, Column
from campaign_manager.games.common.fixtures import views
from campaign_manager.games.common.fixtures.state import Club
from campaign_manager.games.common.words import number

_RECORD = tuple(Column(title, "right") for title in ("Played", "Won", "Lost", "Drawn"))
_FIXTURES = (
    Column("", style=STRONG),
    Column("Game", style=QUIET),
    Column("Players and result", grows=True),
    Column("Status", style=QUIET),
)


def add_league(sheet: Sheet, club: Club) -> None:
    if not club.players:
        sheet.paragraph("Nobody has joined yet. The table appears here once the club has players.")
        return
    add_standings(sheet, club)
    add_trait_records(sheet, club)
    add_fixtures(sheet, club)


def add_standings(sheet: Sheet, club: Club) -> None:
    rows, unit = views.standings(club), club.format.score
    sharing = Counter(row.rank for row in rows)
    columns = (
        Column("Rank", "right", STRONG),
        Column("Player", style=STRONG, grows=True),
        *_RECORD,
        *[Column(unit.capitalize(), "right", STRONG)] * bool(unit),
        Column("Tie-break", style=QUIET, grows=True),
    )
    cells = [
        (
            f"{'=' * (sharing[row.rank] > 1)}{row.rank}",
            row.player,
            *map(number, (row.games, row.wins, row.losses, row.draws, *[row.score] * bool(unit))),
            row.tie_break,
        )
        for row in rows
    ]
    sheet.table(columns, cells)
    sheet.paragraph(f"{views.ranking_rule(club)}. A bye or a friendly scores nothing.", NOTE)


def add_trait_records(sheet: Sheet, club: Club) -> None:
    for trait, rows in groupby(views.trait_records(club), lambda row: row.trait):
        sheet.heading(f"By {trait}", room=40)
        sheet.table(
            (Column(trait.capitalize(), style=STRONG, grows=True), *_RECORD),
            [(row.name, *map(str, (row.games, row.wins, row.losses, row.draws))) for row in rows],
        )


def add_fixtures(sheet: Sheet, club: Club) -> None:
    cells: list[tuple[Cell, ...]] = []
    shaded: list[int] = []
    for place, (stage, rows) in enumerate(groupby(views.fixtures(club), lambda row: row.stage)):
        for line, row in enumerate(rows):
            shaded += [len(cells)] * (place % 2)
            cells.append(("" if line else stage, row.game, row.result or row.players, row.status))
    if cells:
        sheet.heading("Fixtures and results", room=40)
        sheet.table(_FIXTURES, cells, shaded=shaded)
