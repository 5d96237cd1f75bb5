"""Small painted things: a ship's outline, a weapon's arc, and the dice of the last attack."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from campaign_manager.games.billion_suns.classes import ARCS, Weapon
from campaign_manager.games.billion_suns.shapes import hull_outline
from campaign_manager.games.billion_suns.state import Shot
from ui import theme

_DIE = 22


def paint_hull(painter: QPainter, centre: QPointF, radius: float, mass: int, colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([centre + QPointF(x, -y) * radius for x, y in hull_outline(mass)]))


class ArcPicture(QWidget):
    """The ground that a weapon covers, with the dead zone inside its least range left open."""

    def __init__(self) -> None:
        super().__init__()
        self._weapon: Weapon | None = None
        self.setFixedSize(72, 44)

    def show_weapon(self, weapon: Weapon | None) -> None:
        self._weapon = weapon
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (weapon := self._weapon):
            return
        centre, degrees = QPointF(self.width() / 2, self.height() - 8), ARCS[weapon.mount]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.colour("accent"))
            for share, fill in ((1, "accent_soft"), (weapon.nearest / max(1, weapon.farthest), "surface")):
                radius = 34 * share
                painter.setBrush(theme.colour(fill))
                box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
                painter.drawPie(box, round((90 - degrees / 2) * 16), degrees * 16)
            paint_hull(painter, centre, 8, 0, theme.colour("text"))


class DiceTray(QWidget):
    """Dice that hit or saved are solid, and the others hollow."""

    def __init__(self) -> None:
        super().__init__()
        self._shot: Shot | None = None
        self.setFixedHeight(_DIE + 2)
        self.setAccessibleName("The last attack's dice")

    def show_shot(self, shot: Shot | None) -> None:
        self._shot = shot
        self.setVisible(shot is not None)
        self.setAccessibleDescription(f"Attack {shot.dice}, saves {shot.saves}" if shot else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (shot := self._shot):
            return
        step = min(_DIE + 4, (self.width() - 100) / (len(shot.dice) + len(shot.saves)))
        groups = ("Attack", shot.dice, shot.hits, "bad"), ("Saves", shot.saves, shot.saved, "good")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            x = 0.0
            for label, faces, successes, tone in groups[: 1 + bool(shot.saves)]:
                painter.setFont(theme.font(12))
                painter.setPen(theme.colour("muted"))
                painter.drawText(QRectF(x, 1, 44, _DIE), Qt.AlignmentFlag.AlignVCenter, label)
                x += 44
                painter.setFont(theme.font(12, bold=True))
                for place, face in enumerate(faces):
                    box, solid = QRectF(x, 1, step - 4, _DIE), place < successes
                    painter.setPen(theme.colour(tone if solid else "border"))
                    painter.setBrush(theme.colour(tone if solid else "surface"))
                    painter.drawRoundedRect(box, 5, 5)
                    painter.setPen(theme.colour("surface" if solid else "muted"))
                    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(face))
                    x += step
                x += 10
