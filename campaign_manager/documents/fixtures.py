"""Any club league's standings sheet: its table, its records and its fixtures."""

from itertools import groupby

from reportlab.platypus import Flowable

from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import NOTE, QUIET, STRONG
from campaign_manager.documents.tables import RANK, Cell, Column, table
from campaign_manager.games.common.fixtures import views
from campaign_manager.games.common.fixtures.state import Club, HasClub
from campaign_manager.games.common.words import number, placed

_MOST_ABREAST = 12
_RECORD = tuple(Column(title, "right") for title in ("Played", "Won", "Lost", "Drawn"))
_FIXTURES = (
    Column("", style=STRONG),
    Column("Game", style=QUIET),
    Column("Players and result", grows=True),
    Column("Status", style=QUIET),
)


def build(sheet: Sheet, state: HasClub, only: str) -> None:
    club = state.club
    sheet.begin_page()
    if not club.players:
        sheet.paragraph("Nobody has joined yet. The table appears here once the club has players.")
        return
    add_standings(sheet, club)
    add_trait_records(sheet, club)
    add_fixtures(sheet, club)
    sheet.tighten()


def add_standings(sheet: Sheet, club: Club) -> None:
    rows, unit = views.standings(club), club.format.score
    columns = (
        RANK,
        Column("Player", style=STRONG, grows=True),
        *_RECORD,
        *([Column(unit.capitalize(), "right", STRONG)] if unit else []),
        Column("Tie-break", style=QUIET, grows=True),
    )
    cells = [
        (
            placed(row.rank, (each.rank for each in rows)),
            row.player,
            *map(number, (row.games, row.wins, row.losses, row.draws, *([row.score] if unit else []))),
            row.tie_break,
        )
        for row in rows
    ]
    sheet.table(columns, cells)
    sheet.paragraph(f"{views.ranking_rule(club)}. A bye or a friendly scores nothing.", NOTE)


def add_trait_records(sheet: Sheet, club: Club) -> None:
    records = views.trait_records(club)
    abreast = 0 < len(records) <= _MOST_ABREAST
    blocks: list[list[Flowable]] = []
    for trait, rows in groupby(records, lambda row: row.trait):
        columns = (Column(trait.capitalize(), style=STRONG, grows=True), *_RECORD)
        cells = [(row.name, *map(str, (row.games, row.wins, row.losses, row.draws))) for row in rows]
        if abreast:
            record = table(sheet.typesetter, columns, cells, sheet.column_width)
            blocks.append([sheet.typesetter.heading(f"By {trait}"), record])
        else:
            sheet.heading(f"By {trait}", room=40)
            sheet.table(columns, cells)
    if abreast:
        sheet.space(8)
        sheet.columns(blocks)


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
