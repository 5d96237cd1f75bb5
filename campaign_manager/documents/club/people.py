"""A page for each player."""

from reportlab.platypus import Flowable

from campaign_manager.club.annals import Annals
from campaign_manager.club.rules.finding import person_named
from campaign_manager.club.state import Club
from campaign_manager.club.views import careers, ratings, seasons, stories
from campaign_manager.documents.club.rating_chart import rating_chart
from campaign_manager.documents.club.scope import begin, scoped
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import FIGURE, NOTE, QUIET, STRONG, Span, Style
from campaign_manager.documents.tables import Column, table
from campaign_manager.games.common.names import short_name
from campaign_manager.games.common.words import counted

PROSE = Style(size=10)
_MOST_LINES = 14
_MOST_TITLES = 8


def build(sheet: Sheet, club: Club, only: str) -> None:
    annals = scoped(sheet, club, "")
    add_people(sheet, annals, person_named(club, only).id if only else "")
    if not annals.people:
        begin(sheet, "Careers")
        sheet.paragraph("The club has nobody yet. Add a season, and each of its players gets a page.")


def add_people(sheet: Sheet, annals: Annals, only: str = "") -> None:
    rated = {row.player_key: row for row in ratings.ratings(annals)}
    honours = seasons.honours(annals)
    for career in careers.careers(annals):
        if only in ("", person := career.player_key):
            own = [row for row in honours if row.player_key == person]
            _add_page(sheet, annals, career, rated.get(person), len(rated), own)


def _add_page(
    sheet: Sheet,
    annals: Annals,
    career: careers.Career,
    rating: ratings.RatingRow | None,
    rated: int,
    honours: list[seasons.HonourRow],
) -> None:
    person, record = career.player_key, career.record
    about = " · ".join(filter(None, (counted(career.seasons, "season"), career.years)))
    whole = "" if len(career.player) < 32 else f"{career.player} · "
    begin(sheet, short_name(career.player) if whole else career.player, f"{whole}{about}")
    sheet.tiles(
        [
            (
                "Rating",
                (Span(rating.marked, FIGURE), Span(f"  ± {rating.margin}", QUIET))
                if rating
                else Span("–", FIGURE),
            ),
            (
                "Rank",
                (Span(seasons.ordinal(rating.rank), FIGURE), Span(f"  of {rated}", QUIET))
                if rating
                else Span("–", FIGURE),
            ),
            ("Won–lost–drawn", Span(f"{record.wins}–{record.losses}–{record.draws}", FIGURE)),
            ("Titles", Span(str(career.titles), FIGURE)),
        ]
    )
    sheet.paragraph(" ".join(stories.career_story(annals, person)), PROSE)
    if honours:
        sheet.heading("Honours", room=20)
        for row in honours[:_MOST_TITLES]:
            sheet.paragraph((Span(row.title, STRONG), Span(f"  {row.season}", QUIET)))
        if len(honours) > _MOST_TITLES:
            sheet.paragraph(f"And {len(honours) - _MOST_TITLES} earlier ones.", NOTE)
    if points := ratings.course(annals, person):
        sheet.heading("Rating, game by game")
        sheet.add(rating_chart(sheet.typesetter, points, sheet.width, 150))
    if career.seasons:
        sheet.space(12)
        sheet.columns_on_this_page([_seasons(sheet, annals, person), _rivals(sheet, annals, person)])


def _seasons(sheet: Sheet, annals: Annals, person: str) -> list[Flowable]:
    columns = Column("Season", grows=True), Column("Place", "right", STRONG), Column("Record", "right")
    cells = [
        (season.season, seasons.place_in_words(season, line), str(line.record))
        for season, line in seasons.places(annals, person)
    ]
    return _block(sheet, "Seasons", columns, cells, "earlier")


def _rivals(sheet: Sheet, annals: Annals, person: str) -> list[Flowable]:
    columns = Column("Opponent", grows=True), Column("Games", "right"), Column("Record", "right", STRONG)
    cells = [(r.opponent, str(r.record.games), str(r.record)) for r in careers.rivals(annals, person)]
    return _block(sheet, "Rivals", columns, cells, "more") if cells else []


def _block(
    sheet: Sheet, title: str, columns: tuple[Column, ...], cells: list[tuple[str, str, str]], rest: str
) -> list[Flowable]:
    typesetter, left_out = sheet.typesetter, len(cells) - _MOST_LINES
    block = [typesetter.heading(title), table(typesetter, columns, cells[:_MOST_LINES], sheet.column_width)]
    return [*block, *([typesetter.paragraph(f"And {left_out} {rest}.", NOTE)] if left_out > 0 else [])]
