"""A person's rating after each game, in a band that shows how sure it is."""

from reportlab.pdfgen.canvas import Canvas

from campaign_manager.club.ratings import START
from campaign_manager.club.views.ratings import Point, scale, year_marks
from campaign_manager.documents.drawing import Picture, outline, rule
from campaign_manager.documents.styles import ACCENT, MUTED, NOTE, RULE, STRONG, WASH
from campaign_manager.documents.typesetter import Typesetter

_LEFT, _RIGHT, _BOTTOM, _TOP = 28, 32, 16, 6


def rating_chart(typesetter: Typesetter, points: list[Point], width: float, height: float) -> Picture:
    ticks, right = scale(points), width - _RIGHT

    def x(game: int) -> float:
        return _LEFT + (right - _LEFT) * game / (len(points) - 1)

    def y(rating: int) -> float:
        return _BOTTOM + (height - _BOTTOM - _TOP) * (rating - ticks[0]) / (ticks[-1] - ticks[0])

    def line(margins: int) -> list[tuple[float, float]]:
        return [(x(game), y(each.rating + margins * each.margin)) for game, each in enumerate(points)]

    def paint(canvas: Canvas) -> None:
        outline(canvas, line(1) + line(-1)[::-1], fill=WASH)
        for tick in ticks:
            rule(
                canvas, (_LEFT, y(tick)), (right, y(tick)), *((MUTED, 0.6) if tick == START else (RULE, 0.3))
            )
            typesetter.draw(canvas, _LEFT - 5, y(tick) - 2.6, str(tick), NOTE, "right")
        for game, year in year_marks(points):
            rule(canvas, (x(game), _BOTTOM - 10), (x(game), height - _TOP), RULE, 0.3)
            typesetter.draw(canvas, x(game) + 3, 5, str(year), NOTE)
        canvas.setLineJoin(1)
        outline(canvas, line(0), stroke=ACCENT, weight=1.4, closed=False)
        typesetter.draw(canvas, right + 4, y(points[-1].rating) - 3, str(points[-1].rating), STRONG)

    return Picture(width, height, paint)
