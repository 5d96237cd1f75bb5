"""A sector: who controls it and its beacons, and each ship in it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from campaign_manager.games.billion_suns.classes import ShipClass, inches
from campaign_manager.games.billion_suns.control import Control
from campaign_manager.games.billion_suns.state import BEACONS, Battle, Season, Ship
from campaign_manager.games.billion_suns.turns import active_ship
from campaign_manager.games.billion_suns.views.table import why_held
from campaign_manager.journal.records import Record
from ui import theme
from ui.billion_suns.pictures import paint_hull
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.layout import STRETCH, Card, ScrollColumn, add, column, divider, row
from ui.widgets.text import ElidedLabel, Label, muted, set_tooltip

_HEIGHT, _TOGGLE, _TEXT_LEFT = 46, 32, 42
_STATUS = {"": "", "active": "Active", "done": "Done", "destroyed": "Destroyed"}


class _Look(Record):
    label: str
    kind: ShipClass
    colour: int
    damage: int
    status: str


class ShipLine(QWidget):
    """One ship in its sector. It is painted and reused, since a game may have dozens."""

    def __init__(
        self, ship: Ship, pick: Callable[[str], object], mark: Callable[[str, int, bool], object]
    ) -> None:
        super().__init__()
        self._pick, self._look = partial(pick, ship.id), _Look("", ship.kind, 0, 0, "")
        self.setFixedHeight(_HEIGHT)
        self.toggles = {beacon: Button(str(beacon)) for beacon, at in BEACONS.items() if at == ship.sector}
        for beacon, toggle in self.toggles.items():
            toggle.setCheckable(True)
            toggle.setFixedWidth(_TOGGLE + 2)
            toggle.setAccessibleName(f"{ship.tag} at beacon {beacon}")
            toggle.clicked.connect(
                lambda within, beacon=beacon, ship_id=ship.id: mark(ship_id, beacon, within)
            )
        self.setLayout(row(STRETCH, *self.toggles.values(), spacing=4, margins=(0, 0, 4, 0)))

    def show_ship(self, season: Season, battle: Battle, ship: Ship) -> None:
        owner = season.club.players[ship.owner]
        status = "active" if ship is active_ship(battle) else "done" if ship.activated and battle.live else ""
        look = _Look(
            ship.label, ship.kind, owner.seat, ship.damage, "destroyed" if ship.destroyed else status
        )
        for beacon, toggle in self.toggles.items():
            toggle.setChecked(beacon in ship.beacons)
            toggle.setVisible(not ship.destroyed and (battle.live or beacon in ship.beacons))
            toggle.setEnabled(battle.live)
            set_tooltip(
                toggle, f"{ship.label} is within {inches(season.settings.control_range)} of beacon {beacon}"
            )
        damage = f"{ship.damage} of {ship.kind.silhouette} damage"
        arms = (f"{each.name} ({each.mount}): {each.figures}" for each in ship.kind.weapons.values())
        set_tooltip(self, "\n".join([f"{owner.name}'s {ship.label}, {damage}", ship.kind.figures, *arms]))
        if look != self._look:
            self._look = look
            self.setAccessibleName(f"{ship.label} {_STATUS[look.status]}".strip())
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pick()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, room = self._look, self.width() - _TEXT_LEFT - len(self.toggles) * (_TOGGLE + 6) - 4
        lost, colour = look.status == "destroyed", theme.player_colour(look.colour)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if look.status == "active":
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme.colour("accent_soft"))
                painter.drawRoundedRect(self.rect(), 8, 8)
            paint_hull(
                painter,
                QPointF(21, _HEIGHT / 2),
                15,
                look.kind.mass,
                theme.colour("border") if lost else colour,
            )
            painter.setFont(theme.font(bold=not lost))
            painter.setPen(theme.colour("faint" if lost else "muted" if look.status == "done" else "text"))
            painter.drawText(
                _TEXT_LEFT,
                19,
                painter.fontMetrics().elidedText(look.label, Qt.TextElideMode.ElideRight, room),
            )
            boxes = 0 if lost else look.kind.silhouette
            step = min(13, (room - 48) / look.kind.silhouette)
            for box in range(boxes):
                painter.setPen(theme.colour("bad" if box < look.damage else "faint"))
                painter.setBrush(theme.colour("bad" if box < look.damage else "surface"))
                painter.drawRoundedRect(QRectF(_TEXT_LEFT + box * step + 0.5, 27.5, step * 0.7, 9), 2, 2)
            painter.setFont(theme.font(11))
            painter.setPen(
                theme.colour("accent" if look.status == "active" else "faint" if lost else "muted")
            )
            painter.drawText(
                QPointF(_TEXT_LEFT + boxes * step + (4 if boxes else 0), 36), _STATUS[look.status]
            )


class SectorCard(Card):
    def __init__(
        self, sector: int, pick: Callable[[str], object], mark: Callable[[str, int, bool], object]
    ) -> None:
        super().__init__(padding=12)
        self.setAccessibleName(f"Sector {sector}")
        self._sector, self._pick, self._mark = sector, pick, mark
        self._active = ""
        self.lines: dict[str, ShipLine] = {}
        self._places: dict[tuple[str, int], tuple[ElidedLabel, ElidedLabel]] = {}
        places = [("sector", sector), *(("beacon", beacon) for beacon, at in BEACONS.items() if at == sector)]
        top = column(spacing=4)
        for source, number in places:
            holder, why = ElidedLabel("", "strong"), ElidedLabel("", "caption", "muted")
            for label in (holder, why):
                label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            name = Label(f"{source.capitalize()} {number}", "strong" if self._places else "heading")
            add(top, row(name, (column(holder, why, spacing=0), 1)))
            self._places[source, number] = holder, why
        self._caption, self._nothing = Label("", "caption", "muted"), muted("No ships here yet.")
        self._ships = ScrollColumn(spacing=0)
        add(
            self.body,
            top,
            divider(),
            row((self._nothing, 1), STRETCH, self._caption, GAP // 2),
            (self._ships, 1),
        )

    def show_battle(self, season: Season, battle: Battle, controls: Sequence[Control]) -> None:
        for control in controls:
            if labels := self._places.get((control.source, control.number)):
                holder, why = labels
                held = f"{season.club.names(control.holders)} +{control.credits}"
                holder.show_text(
                    held if control.holders else "Nobody", "good" if control.holders else "muted"
                )
                holder.naming(map(season.club.name_of, control.holders))
                why.setText(why_held(control))
                counts = (f"{season.club.name_of(player)}: {n}" for player, n in control.strength.items())
                set_tooltip(why, "\n".join(counts))
        ships = [ship for ship in battle.ships.values() if ship.sector == self._sector]
        ships.sort(key=lambda ship: (ship.destroyed, ship.tag[0]))
        for gone in self.lines.keys() - {ship.id for ship in ships}:
            line = self.lines.pop(gone)
            self._ships.body.removeWidget(line)
            line.hide()
            line.deleteLater()
        for place, ship in enumerate(ships):
            if ship.id not in self.lines:
                self.lines[ship.id] = ShipLine(ship, self._pick, self._mark)
            if self._ships.body.indexOf(line := self.lines[ship.id]) != place:
                self._ships.body.removeWidget(line)
                self._ships.body.insertWidget(place, line)
            line.show_ship(season, battle, ship)
        active = battle.activation.ship if battle.activation else ""
        if active != self._active and active in self.lines:
            self._ships.ensureWidgetVisible(self.lines[active], 0, 0)
        self._active = active
        self._nothing.setVisible(not ships)
        self._caption.show_text(f"Within {inches(season.settings.control_range)} of beacon" if ships else "")
