"""One player's side of the table: the commander, the Command Board, and each ship's hull track."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from campaign_manager.games.fleet_commander.battle import Battle, Unit
from campaign_manager.games.fleet_commander.commanders import SLOTS
from campaign_manager.games.fleet_commander.views import board
from ui import theme
from ui.fleet_commander import art
from ui.fleet_commander.dice import DiceRow
from ui.widgets.badge import Badge
from ui.widgets.buttons import Button
from ui.widgets.layout import Card, ScrollColumn, column, row
from ui.widgets.text import ElidedLabel, set_tooltip

_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight


def about_ship(unit: Unit) -> str:
    ship = unit.ship
    figures = f"Class {ship.ship_class}, firepower {ship.firepower}, hull {unit.hull} of {ship.hull}."
    return f"{figures} {unit.weapon or ship.ability}".strip()


class ShipLine(QAbstractButton):
    def __init__(self, pick: Callable[[str], object]) -> None:
        super().__init__()
        self._shown: tuple[Unit, str, QColor, bool] | None = None
        self.setFixedHeight(30)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: self._shown and pick(self._shown[0].id))

    def show_ship(self, unit: Unit, where: str, colour: QColor, *, chosen: bool) -> None:
        if (shown := (unit, where, colour, chosen)) != self._shown:
            self._shown = shown
            self.setEnabled(not unit.fate and not unit.signal)
            self.setAccessibleName(unit.name)
            set_tooltip(self, f"{unit.name}: {where}\n{about_ship(unit)}")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._shown:
            return
        (unit, where, colour, chosen), box = self._shown, QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if chosen or self.hasFocus() or (self.underMouse() and self.isEnabled()):
                painter.setPen(art.pen(theme.colour("accent"), 1.5) if self.hasFocus() else art.NO_PEN)
                painter.setBrush(theme.colour("accent_soft" if chosen else "hover"))
                painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 6, 6)
            painter.setOpacity(0.45 if unit.fate else 1)
            art.paint_ship(painter, QPointF(14, 15), 14 + 1.6 * unit.ship.ship_class, unit.ship, colour)
            words = box.adjusted(30, 2, -5, 0)
            note = where if unit.fate else f"{where} · {unit.hull}"
            painter.setFont(theme.font(11))
            painter.setPen(theme.colour("muted"))
            painter.drawText(words.translated(0, 1), _RIGHT, note)
            room = int(words.width()) - painter.fontMetrics().horizontalAdvance(note) - 4
            painter.setFont(theme.font(12, bold=True))
            painter.setPen(theme.colour("text"))
            painter.drawText(
                words, _LEFT, painter.fontMetrics().elidedText(unit.name, Qt.TextElideMode.ElideRight, room)
            )
            self._paint_track(painter, unit, words)

    def _paint_track(self, painter: QPainter, unit: Unit, words: QRectF) -> None:
        step, share = words.width() / max(30, unit.ship.hull), unit.hull / unit.ship.hull
        whole = theme.colour("good" if share > 0.5 else "warning" if share > 0.25 else "bad")
        for point in range(unit.ship.hull):
            lit = point < unit.hull and not unit.fate
            painter.fillRect(
                QRectF(words.left() + point * step, 19, step - 1.2, 6),
                whole if lit else theme.colour("border"),
            )


class SidePanel(Card):
    def __init__(
        self,
        pick_ship: Callable[[str], object],
        pick_die: Callable[[int], object],
        peek: Callable[[bool], object],
    ) -> None:
        self._pick_ship, self._lines = pick_ship, list[ShipLine]()
        self.badge, self.name = Badge(), ElidedLabel("", "strong")
        self.leader, self.danger = ElidedLabel("", "caption", "muted"), ElidedLabel("", "caption", "muted")
        self.peek_button = Button("Peek", kind="quiet", tip="Hold to see what only this player may know")
        self.peek_button.pressed.connect(partial(peek, True))
        self.peek_button.released.connect(partial(peek, False))
        self.stored, self._ships = DiceRow(34), ScrollColumn(spacing=0)
        self.stored.picked.connect(pick_die)
        top = row(self.badge, (column(self.name, self.leader, spacing=0), 1))
        dice = row((self.stored, 1), spacing=0)
        super().__init__("", top, row((self.danger, 1), self.peek_button), dice, (self._ships, 1), padding=10)
        self.body.setSpacing(4)
        self.peek_button.setStyleSheet("min-height: 16px; max-height: 16px; font-size: 12px;")

    def show_side(
        self, battle: Battle, seat: int, colour: int, chosen: Collection[str], dice: Collection[int]
    ) -> None:
        side = battle.sides[seat]
        leader = side.leader
        self.setAccessibleName(f"{side.name}'s fleet")
        self.badge.set_player(side.name, colour)
        self.name.setText(side.name)
        self.leader.setText(f"{side.faction} · {leader.name or 'no commander'}")
        set_tooltip(
            self.leader, f"Pool: {leader.pool_in_words}.\nStores {leader.storage}.\n{leader.skill}".strip()
        )
        self.danger.setText(board.danger(battle, seat))
        self.peek_button.setVisible(bool(board.secrets(battle, seat)))
        slots = [("", "A free slot for an ordinary result")] * SLOTS + [
            ("★", "A free slot for a special")
        ] * SLOTS
        slots.append(("+", f"{leader.name} stores {leader.storage}"))
        self.stored.show_dice(leader.slots(battle.dice[seat].stored) or [], dice, "Stored", slots)
        ships = battle.ships(seat)
        while len(self._lines) < len(ships):
            self._lines.append(ShipLine(self._pick_ship))
            self._ships.body.addWidget(self._lines[-1])
        for number, line in enumerate(self._lines):
            line.setVisible(number < len(ships))
        for line, unit in zip(self._lines, ships, strict=False):
            line.show_ship(
                unit, board.whereabouts(battle, unit), theme.player_colour(colour), chosen=unit.id in chosen
            )
