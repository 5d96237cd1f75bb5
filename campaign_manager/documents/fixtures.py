"""Any league's standings sheet: its table, its records and its fixtures."""

from itertools import groupby

from reportlab.platypus import Flowable

from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import BODY, NOTE, QUIET, STRONG
from campaign_manager.documents.tables import RANK, Cell, Column, table
from campaign_manager.games.common.fixtures import fixture_rows, views
from campaign_manager.games.common.fixtures.figures import figures_of, remark
from campaign_manager.games.common.fixtures.state import Club, HasClub
from campaign_manager.games.common.words import placed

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
    if not club.posted:  # posted rounds have sheets of their own
        add_fixtures(sheet, club)
    sheet.tighten()


def add_standings(sheet: Sheet, club: Club) -> None:
    rows, figures = views.standings(club), figures_of(club)
    columns = (
        RANK,
        Column("Player", style=STRONG, grows=True),
        *(Column(each.title, "right", STRONG if each.chief else BODY) for each in figures),
        Column("Tie-break", style=NOTE if club.settings.by_points else QUIET, grows=True),
    )
    ranks = [row.rank for row in rows]
    cells = [
        (placed(row.rank, ranks), row.player, *(each.text(row) for each in figures), remark(row))
        for row in rows
    ]
    sheet.table(columns, cells)
    unscored = "" if club.settings.by_points else " A bye or a friendly scores nothing."
    sheet.paragraph(f"{views.ranking_rule(club)}.{unscored}", NOTE)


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
    for place, (stage, rows) in enumerate(
        groupby(fixture_rows.fixtures(club, by_table=True), lambda row: row.stage)
    ):
        for line, row in enumerate(rows):
            shaded += [len(cells)] * (place % 2)
            cells.append(("" if line else stage, row.game, row.result or row.players, row.status))
    if cells:
        sheet.heading("Fixtures and results", room=40)
        sheet.table(_FIXTURES, cells, shaded=shaded)
