"""A galaxy on the star map, over its legend."""

from collections import defaultdict

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from campaign_manager.games.bellum_astralis.state import KINDS, Galaxy
from campaign_manager.games.bellum_astralis.views import board, counters
from campaign_manager.games.common.stretches import in_reading_order
from ui import theme
from ui.bellum_astralis import glyphs
from ui.bellum_astralis.glyphs import Counter, Look
from ui.starmap.marks import Lane, Star
from ui.starmap.panel import MapPanel
from ui.starmap.view import StarMap
from ui.widgets.text import set_tooltip

_LINE = 24
_NARROWEST_ENTRY = 130


class GalaxyMap(MapPanel):
    def __init__(self) -> None:
        super().__init__(StarMap("Star map", glyphs.paint, lambda world: board.describe(self.galaxy, world)))
        self.galaxy, self.legend = Galaxy(), Legend()
        self.map.empty = "Empty space. Generate a map, or draw one."
        self.body.addWidget(self.legend)

    def show_galaxy(self, galaxy: Galaxy, moves_of: int) -> None:
        """Arrows show the moves made in the turn `moves_of`."""
        self.galaxy = galaxy
        self.map.set_map(stars(galaxy), lanes(galaxy, moves_of))
        self.legend.show_empires(galaxy)


def stars(galaxy: Galaxy) -> list[Star]:
    tags, homes = board.tags(galaxy), {empire.home for empire in galaxy.empires.values()}
    seats = {e.id: glyphs.NEUTRAL if e.status == "left" else e.seat for e in galaxy.empires.values()}
    chits: defaultdict[str, list[Counter]] = defaultdict(list)
    names: defaultdict[str, str] = defaultdict(str)
    for fleet in galaxy.fleets.values():
        chits[fleet.at].append(Counter(seats[fleet.owner], board.chit_words(fleet, tags)))
        names[fleet.at] += f"\0{fleet.name}"
    found, spots = [], counters.spots(galaxy)
    for world in galaxy.worlds.values():
        here = chits[world.id]
        if (hidden := len(here) - counters.MOST_CHITS + 1) > 1:
            here = [*here[:-hidden], Counter(glyphs.NEUTRAL, f"+{hidden}")]
        garrison = (
            Counter(seats[world.owner], f"{tags[world.owner]} {len(world.troops)}") if world.owner else None
        )
        bugs = counters.bugs_at(galaxy, world)
        look = Look(world.kind, garrison, bugs, tuple(here), world.id in homes, spots[world.id])
        glow = glyphs.ink_of(garrison.seat).name() if garrison else ""
        glow = glyphs.BUG if bugs else glow
        words = board.owner_of(galaxy, world) + names[world.id]
        found.append(
            Star(
                world.id,
                world.name,
                world.x,
                world.y,
                look,
                glyphs.boxes_of(look),
                int(bool(garrison)),
                glow,
                words,
            )
        )
    return found


def lanes(galaxy: Galaxy, moves_of: int) -> list[Lane]:
    found = [Lane(*ends) for ends in galaxy.links()]
    for line in board.trade_lines(galaxy):
        ink = glyphs.ink_of(line.seat)
        ink.setAlpha(255 if line.live else 90)
        found.append(Lane(*line.ends, _named(ink), 2.6, board.dash_of(line.seat), 4 * line.lane))
    for turn, empire, start, end in galaxy.trails:
        if turn == moves_of:
            ink = glyphs.ink_of(galaxy.empires[empire].seat) if empire else QColor(glyphs.BUG)
            ink.setAlpha(190)
            found.append(Lane(start, end, _named(ink), 1.2, (), -6, arrow=True))
    return found


def _named(ink: QColor) -> str:
    return ink.name(QColor.NameFormat.HexArgb)


class Legend(QWidget):
    """The symbols on one line, and below them each empire's trade line and VP."""

    def __init__(self) -> None:
        super().__init__()
        self._empires: list[tuple[int, str, int]] = []
        self.setAccessibleName("Legend")
        set_tooltip(self, "A star marks a home, and arrows this turn's moves. A pale trade route is dormant.")

    def show_empires(self, galaxy: Galaxy) -> None:
        self._empires = [(e.seat, e.name, galaxy.purses[e.id].vp) for e in galaxy.empires.values()]
        self._make_room()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def _across(self) -> int:
        return max(1, min(4, self.width() // _NARROWEST_ENTRY))

    def _make_room(self) -> None:
        self.setFixedHeight(_LINE * (1 + -(-len(self._empires) // self._across())))

    def paintEvent(self, event: QPaintEvent) -> None:
        grey, text = glyphs.NEUTRAL, theme.font(11)
        symbols = [
            *((Look(kind), kind.capitalize(), 10, 0, 24) for kind in KINDS),
            (Look(None, Counter(grey, "5")), "Troops", 6, 0, 18),
            (Look(None, bugs=2), "Bugs", 8, 0, 22),
            (Look(None, fleets=(Counter(grey, "3/5"),)), "Fleet: BP / troops", 12, 0, 30),
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(text)
            x, metrics = 4, painter.fontMetrics()
            for look, words, dx, dy, width in symbols:
                if x + width + metrics.horizontalAdvance(words) > self.width():
                    break
                painter.save()
                painter.translate(x + dx, _LINE / 2 + dy)
                painter.scale(0.8, 0.8)
                glyphs.paint(painter, look)
                painter.restore()
                painter.setPen(theme.colour("muted"))
                painter.drawText(x + width, 16, words)
                x += width + metrics.horizontalAdvance(words) + 16
            across = self._across()
            share = self.width() // across
            for n, (seat, name, vp) in enumerate(self._empires):
                x, y = 6 + n % across * share, _LINE * (1 + n // across) + 11
                pen = QPen(glyphs.ink_of(seat), 2.6, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap)
                pen.setDashPattern(list(board.dash_of(seat)))
                painter.setPen(pen)
                painter.drawLine(QPointF(x, y), QPointF(x + 28, y))
                painter.setPen(theme.colour("text"))
                shown = metrics.elidedText(name, Qt.TextElideMode.ElideRight, share - 84)
                painter.drawText(x + 34, y + 4, f"{in_reading_order(shown)}  {vp} VP")
