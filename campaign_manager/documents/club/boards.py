"""The pages for the club's wall: its honours, its ratings and its records."""

from itertools import groupby

from reportlab.platypus import Flowable, Spacer

from campaign_manager.club.annals import Annals
from campaign_manager.club.state import Club, Season
from campaign_manager.club.views import careers, ratings, records, seasons
from campaign_manager.documents.club.scope import begin, scoped
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import ACCENT, FIGURE, NOTE, QUIET, STRONG, Span, Style
from campaign_manager.documents.tables import RANK, Cell, Column, table
from campaign_manager.games.common.words import counted, listed, placed

RECORD = tuple(Column(title, "right") for title in ("Won", "Lost", "Drawn"))
_NAME = Style("display", 12, ACCENT)
_PLAQUE = Style("display", 20, ACCENT)
_BEST_IN_A_GAME, _MOST_PLAQUES, _ABREAST = 5, 6, 3


def build_honours(sheet: Sheet, club: Club, only: str) -> None:
    add_honours(sheet, scoped(sheet, club, only))


def build_ratings(sheet: Sheet, club: Club, only: str) -> None:
    add_ratings(sheet, scoped(sheet, club, only))


def add_honours(sheet: Sheet, annals: Annals) -> None:
    begin(sheet, "Champions", "The honours of every finished season")
    if not (honours := seasons.honours(annals)):
        sheet.paragraph("No season has finished yet. Its champions appear here when one does.")
        return
    if len({row.season_id for row in honours}) <= _MOST_PLAQUES:
        _add_plaques(sheet, annals)
        return
    columns = (
        Column("Year", style=STRONG),
        Column("Season", grows=True),
        Column("Honour"),
        Column("Holder", style=_NAME, grows=True),
    )
    cells: list[tuple[Cell, ...]] = []
    shaded: list[int] = []
    for place, (_, own) in enumerate(groupby(honours, lambda row: row.season_id)):
        for line, (title, group) in enumerate(groupby(own, lambda row: row.title)):
            rows = list(group)
            season = (Span(rows[0].season, STRONG), Span(f"  {rows[0].game}", NOTE))
            shaded += [len(cells)] * (place % 2)
            start = ("", "") if line else (str(rows[0].year), season)
            cells.append((*start, title, listed(row.player for row in rows)))
    sheet.table(columns, cells, shaded=shaded)
    sheet.tighten()


def add_ratings(sheet: Sheet, annals: Annals) -> None:
    begin(sheet, "Ratings", f"Over all games{f', at the end of {annals.year}' if annals.year else ''}")
    if not (rows := ratings.ratings(annals)):
        sheet.paragraph("No game has been rated yet.")
        return
    own, ranks = {row.player_key: row for row in careers.careers(annals)}, [row.rank for row in rows]
    columns = (
        RANK,
        Column("Player", style=STRONG, grows=True),
        Column("Rating", "right", STRONG),
        Column("±", "right", QUIET),
        Column("Peak", "right", QUIET),
        Column("Seasons", "right"),
        *RECORD,
        Column("Titles", "right"),
    )
    cells = []
    for row in rows:
        career = own[row.player_key]
        figures = row.margin, row.peak, career.seasons, career.wins, career.losses, career.draws
        cells.append(
            (placed(row.rank, ranks), row.player, row.marked, *map(str, figures), str(career.titles or ""))
        )
    sheet.table(columns, cells)
    sheet.paragraph(ratings.EXPLANATION, NOTE)
    if len(annals.game_titles) > 1:
        _add_best_by_game(sheet, annals)
    sheet.tighten()


def add_records(sheet: Sheet, annals: Annals) -> None:
    if not (rows := records.records(annals)):
        return
    begin(sheet, "Records", f"In the seasons of {annals.year}" if annals.year else "Since the club began")
    columns = (
        Column("Record"),
        Column("Holder", style=STRONG),
        Column("", "right", Style("bold", colour=ACCENT)),
        Column("", style=QUIET, grows=True),
    )
    sheet.table(columns, [(row.record, row.holder, row.figure, row.note) for row in rows])
    for game, own in groupby(careers.factions(annals), lambda row: row.game):
        sheet.heading(f"Houses and factions in {game}", room=40)
        sheet.table(
            (
                Column("Name", style=STRONG, grows=True),
                *RECORD,
                Column("Share", "right", STRONG),
                Column("Played most by", style=QUIET, grows=True),
            ),
            [
                (r.faction, *map(str, (r.wins, r.losses, r.draws)), f"{r.percent}%", r.most_played_by)
                for r in own
            ],
        )
    sheet.tighten()


def add_holders(sheet: Sheet, annals: Annals, season: Season, style: Style = FIGURE) -> None:
    """A box for each of the season's honours."""
    holders: dict[str, list[str]] = {}
    for title, person in seasons.titles_in(annals, season):
        holders.setdefault(title, []).append(annals.names[person])
    tiles = [(title, Span(listed(names), style)) for title, names in holders.items()]
    for first in range(0, len(tiles), _ABREAST):
        sheet.tiles(tiles[first : first + _ABREAST])


def _add_plaques(sheet: Sheet, annals: Annals) -> None:
    """A few seasons would make a thin table, so each has room of its own."""
    for season in (each for each in annals.seasons if seasons.titles_in(annals, each)):
        row = seasons.season_row(annals, season)
        sheet.space(6)
        sheet.heading(row.season)
        sheet.paragraph(f"{row.game} · {row.when} · {counted(row.players, 'player')}", QUIET)
        add_holders(sheet, annals, season, _PLAQUE)


def _add_best_by_game(sheet: Sheet, annals: Annals) -> None:
    columns = (
        RANK,
        Column("Player", style=STRONG, grows=True),
        Column("Rating", "right"),
        Column("Games", "right"),
    )
    blocks: list[list[Flowable]] = []
    for game in annals.game_titles:
        if best := ratings.ratings(annals, game)[:_BEST_IN_A_GAME]:
            cells = [(str(row.rank), row.player, row.marked, str(row.games)) for row in best]
            blocks.append(
                [sheet.typesetter.heading(game), table(sheet.typesetter, columns, cells, sheet.column_width)]
            )
    for first in range(0, len(blocks), 2):
        sheet.space(12)
        # An empty second block would leave the first on the right.
        pair: list[list[Flowable]] = [*blocks[first : first + 2], [Spacer(0, 1)]]
        sheet.columns(pair[:2])
