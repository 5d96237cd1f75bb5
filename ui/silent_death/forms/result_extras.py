"""The parts of the result form that a plain result does without: ships' fates, kills and temporaries."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QRadioButton, QWidget

from campaign_manager.games.common.names import short_name
from campaign_manager.games.common.words import normalised
from campaign_manager.games.silent_death.rules import benefits
from campaign_manager.games.silent_death.rules.fleets import FATES, closing_tpv
from campaign_manager.games.silent_death.state import Fate, FleetList, Player
from ui.theme import GAP
from ui.widgets.badge import Badge
from ui.widgets.fields import NumberField, Tick
from ui.widgets.layout import column, panel, row
from ui.widgets.text import ElidedLabel, Label, muted, set_tooltip

MOST_SHIPS_TICKED = 60


class FateGrid(QWidget):
    """One player's ships, each with its fate. They are laid out only when asked for."""

    changed = Signal()

    def __init__(self, player: Player, fleet: FleetList) -> None:
        super().__init__()
        self._player, self._fleet = player, fleet
        self._groups: list[QButtonGroup] = []
        self.tick = Tick(f"Tick off {short_name(player.name)}'s ships")
        self.tick.changed.connect(self._show)
        self._ships = QWidget()
        self._ships.hide()
        self.setLayout(column(self.tick, self._ships))

    def fates(self) -> tuple[Fate, ...]:
        return tuple([*FATES][group.checkedId()] for group in self._groups) if self.tick.value() else ()

    def set_fates(self, fates: Sequence[Fate]) -> None:
        self.tick.set_value(closing_tpv(self._fleet, fates) is not None)
        for group, fate in zip(self._groups, fates, strict=False):
            group.button([*FATES].index(fate)).setChecked(True)

    def tpv(self) -> int | None:
        return closing_tpv(self._fleet, self.fates())

    def _toggled(self, _: int, on: bool) -> None:
        if on:
            self.changed.emit()

    def _show(self) -> None:
        if not self._groups:
            self._lay_out()
        self._ships.setVisible(self.tick.value())
        self.changed.emit()

    def _lay_out(self) -> None:
        grid, middle = QGridLayout(self._ships), Qt.AlignmentFlag.AlignHCenter
        grid.setContentsMargins(0, 0, 0, GAP)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(0, 1)
        grid.addWidget(ElidedLabel(self._fleet.priced.name, "caption", "muted"), 0, 0)
        for place, words in enumerate(("TPV", *FATES.values()), 1):
            grid.addWidget(Label(words, "caption", "muted"), 0, place, middle)
        for ship in self._fleet.priced.each_ship():
            group = QButtonGroup(self)
            grid.addWidget(ElidedLabel(f"{ship.number}  {ship.label}"), ship.number, 0)
            grid.addWidget(Label(str(ship.line.tpv)), ship.number, 1, Qt.AlignmentFlag.AlignRight)
            for place, words in enumerate(FATES.values()):
                choice = QRadioButton()
                choice.setAccessibleName(f"{self._player.name}'s ship {ship.number}: {words}")
                choice.setChecked(not place)
                group.addButton(choice, place)
                grid.addWidget(choice, ship.number, place + 2, middle)
            group.idToggled.connect(self._toggled)
            self._groups.append(group)


class ResourceLines(QWidget):
    """The temporaries that one player used, and their kills if a resource pays for those."""

    changed = Signal()

    def __init__(self, player: Player, declared: Sequence[str]) -> None:
        super().__init__()
        self._player, self._declared = player, tuple(declared)
        self.kills = NumberField(f"{player.name}'s enemy pilots killed", placeholder="0", digits=2)
        self.kills.changed.connect(self.changed)
        self._kills_line = panel(row(self.kills, (muted("enemy pilots killed"), 1)))
        self.ticks = {
            each.name: Tick(f"Used {each.name}", each.name in declared) for each in benefits.playable(player)
        }
        grid = QGridLayout()
        for place, resource in enumerate(benefits.playable(player)):
            grid.addWidget(tick := self.ticks[resource.name], *divmod(place, 2))
            set_tooltip(tick, resource.effect)
            tick.changed.connect(self._ticked)
        name = row(Badge(player.name, player.seat), (ElidedLabel(player.name), 1))
        self.setLayout(column(row((name, 1), self._kills_line), grid, spacing=GAP // 2))
        self._kills_line.setVisible(self._pays_for_kills())
        self.is_needed = bool(self.ticks) or self._pays_for_kills()

    def used(self) -> tuple[str, ...] | None:
        """None while it is just what was declared before the battle."""
        names = self._played()
        return None if set(names) == set(self._declared) else names

    def killed(self) -> int:
        return self.kills.value() or 0

    def fill(self, kills: int | None, used: Sequence[str] | None) -> None:
        self.kills.set_value(kills)
        for name, tick in self.ticks.items() if used is not None else ():
            tick.set_value(normalised(name) in map(normalised, used or ()))

    def _played(self) -> tuple[str, ...]:
        return tuple(name for name, tick in self.ticks.items() if tick.value())

    def _pays_for_kills(self) -> bool:
        return any(each.cp_per_kill for each in benefits.working(self._player, self._played()))

    def _ticked(self) -> None:
        self._kills_line.setVisible(self._pays_for_kills())
        self.changed.emit()
