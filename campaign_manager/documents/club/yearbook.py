"""The yearbook: a cover, the champions, ratings and records, each season, and a page for each player."""

from reportlab.pdfgen.canvas import Canvas

from campaign_manager.club.annals import Annals
from campaign_manager.club.state import Club, Season
from campaign_manager.club.views import seasons, stories
from campaign_manager.documents.certificate import GOLD, paint_emblem, paint_frame
from campaign_manager.documents.chart import Series, line_chart
from campaign_manager.documents.club import boards, people
from campaign_manager.documents.club.scope import begin, scoped
from campaign_manager.documents.drawing import Picture, rule
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import ACCENT, MUTED, QUIET, STRONG, Span, Style
from campaign_manager.documents.tables import RANK, Column
from campaign_manager.games.common.words import placed

_CHART_HEIGHT = 190


def build(sheet: Sheet, club: Club, only: str) -> None:
    """`only` is a year."""
    annals, parts = scoped(sheet, club, only), sheet.options
    if "cover" in parts:
        _add_cover(sheet, annals)
    if "honours" in parts:
        boards.add_honours(sheet, annals)
    if "ratings" in parts and annals.games:
        boards.add_ratings(sheet, annals)
    if "records" in parts:
        boards.add_records(sheet, annals)
    for season in annals.seasons if "seasons" in parts else ():
        _add_season(sheet, annals, season)
    if "players" in parts:
        people.add_people(sheet, annals)


def _add_cover(sheet: Sheet, annals: Annals) -> None:
    width, height, typesetter = sheet.width, sheet.height - 1, sheet.typesetter
    counts = (len(annals.seasons), "season"), (len(annals.people), "player"), (len(annals.games), "game")
    room = width - 110

    def paint(canvas: Canvas) -> None:
        paint_frame(canvas, width, height)
        canvas.translate(width / 2, height / 2)
        style = typesetter.shrunk(sheet.owner, Style("display", 36), 1.7 * room, 12)
        name = typesetter.paragraph(sheet.owner, style, "centre")
        name.drawOn(canvas, -room / 2, 85 - name.wrap(room, height)[1] / 2)
        for side in (-1, 1):
            rule(canvas, (0, 18), (side * 130, 18), GOLD)
        typesetter.draw(canvas, 0, -40, "YEARBOOK", Style("display", 46, ACCENT), "centre")
        typesetter.draw(canvas, 0, -82, sheet.moment, Style("display", 28, GOLD), "centre")
        for x, (count, what) in zip((-120, 0, 120), counts, strict=True):
            typesetter.draw(canvas, x, -220, f"{count:,}", Style("display", 24, ACCENT), "centre")
            typesetter.draw(
                canvas, x, -236, what if count == 1 else f"{what}s", Style(size=11, colour=MUTED), "centre"
            )
        canvas.translate(0, 210)
        paint_emblem(canvas, "crown")

    sheet.add(Picture(width, height, paint))


def _add_season(sheet: Sheet, annals: Annals, season: Season) -> None:
    row, lines = seasons.season_row(annals, season), seasons.table(annals, season)
    begin(sheet, row.season, " · ".join((row.game, row.when, *([] if row.finished else ["Still running"]))))
    boards.add_holders(sheet, annals, season)
    sheet.paragraph(" ".join(stories.season_story(annals, season)), people.PROSE)
    if not lines:
        return
    sided, ranks = any(line.playing for line in lines), [line.rank for line in lines]
    columns = (
        RANK,
        Column("Player", style=STRONG, grows=True),
        *([Column("Playing", style=QUIET, grows=True)] if sided else []),
        *boards.RECORD,
        Column("Score", "right", STRONG),
    )
    cells = [
        (
            placed(line.rank, ranks) if line.rank else "",
            (line.player, Span("  withdrew", QUIET)) if line.withdrawn else line.player,
            *([line.playing] if sided else []),
            *map(str, (line.record.wins, line.record.losses, line.record.draws)),
            line.score,
        )
        for line in lines
    ]
    sheet.heading("The table", room=40)
    sheet.table(columns, cells, shaded=[at for at, line in enumerate(lines) if line.titles])
    sheet.tighten()
    steps, wins = seasons.race(annals, season)
    if len(steps) > 2 and sheet.room_left() > _CHART_HEIGHT + 45:
        series = [Series(line.player, wins[line.player_key]) for line in lines if line.player_key in wins]
        sheet.heading("Wins, as the season went")
        sheet.add(line_chart(sheet.typesetter, steps, series, sheet.width, _CHART_HEIGHT))
