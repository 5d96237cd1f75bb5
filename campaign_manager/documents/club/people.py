"""A page for each player."""

from reportlab.platypus import Flowable

from campaign_manager.club.annals import Annals
from campaign_manager.club.rules.finding import person_named
from campaign_manager.club.state import Club
from campaign_manager.club.views import careers, games, ratings, seasons, stories
from campaign_manager.documents.club.rating_chart import rating_chart
from campaign_manager.documents.club.scope import begin, scoped
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import FIGURE, NOTE, QUIET, STRONG, Span, Style
from campaign_manager.documents.tables import Column, height_of, table
from campaign_manager.games.common.names import short_name
from campaign_manager.games.common.words import counted, ordinal, signed

PROSE = Style(size=10)
_MOST_LINES = 14
_MOST_TITLES = 8
_GAMES_HEAD, _GAME_LINE = 70, 17  # the height of the games' headings, and of a row that does not wrap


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
                (Span(ordinal(rating.rank), FIGURE), Span(f"  of {rated}", QUIET))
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
        blocks = [_seasons(sheet, annals, person), _rivals(sheet, annals, person)]
        room = sheet.room_left() - max(height_of(block, sheet.column_width) for block in blocks)
        sheet.columns_on_this_page(blocks)
        _add_games(sheet, annals, person, room)


def _add_games(sheet: Sheet, annals: Annals, person: str, room: float) -> None:
    """Fills the rest of the page with the latest games."""
    columns = (
        Column("Date"),
        Column("Result", style=STRONG),
        Column("Against", grows=True),
        Column("Season", style=QUIET, grows=True),
        Column("Score", "right"),
        Column("Rating", "right"),
    )
    played = annals.games_of.get(person, [])
    count = min(len(played), int((room - _GAMES_HEAD) // _GAME_LINE))
    while count > 0:
        cells = [
            (
                games.day(each.at),
                each.verdict.capitalize(),
                each.against,
                each.season,
                each.score,
                each.note if each.change is None else signed(each.change),
            )
            for each in reversed(games.own_games(annals, person, these=played[-count:]))
        ]
        title = "Every game" if count == len(played) else "Latest games"
        block = [sheet.typesetter.heading(title), table(sheet.typesetter, columns, cells, sheet.width)]
        if (over := height_of(block, sheet.width) + _GAME_LINE - room) <= 0:
            for part in block:
                sheet.add(part)
            return
        count -= 1 + int(over // (2 * _GAME_LINE))  # long names have wrapped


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
