"""Energy dice to look at, to pick, and to enter from the table."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from campaign_manager.games.fleet_commander.energy import COLOURS, FACES, ROLLED_A_TURN, USES
from ui import theme
from ui.fleet_commander import art
from ui.widgets.layout import STRETCH, column, panel, row
from ui.widgets.text import set_tooltip

_MOST_IN_A_ROW = 6


class DieButton(QAbstractButton):
    """A die, or the empty slot for one."""

    def __init__(self, size: int, on_click: Callable[[], object]) -> None:
        super().__init__()
        self.die = self.slot = ""
        self.marked = self.dim = False
        self.setFixedSize(size, size)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: on_click())

    def show_die(
        self, die: str, name: str, *, marked: bool = False, dim: bool = False, slot: str = ""
    ) -> None:
        self.die, self.marked, self.dim, self.slot = die, marked, dim, slot
        self.setEnabled(bool(die))
        if name != self.accessibleName():
            self.setAccessibleName(name)
            set_tooltip(self, name)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        box = whole.adjusted(2, 2, -2, -2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.marked or self.hasFocus():
                painter.setPen(
                    art.pen(theme.colour("text" if self.marked else "accent"), 2, dashed=self.hasFocus())
                )
                painter.drawRoundedRect(whole, 8, 8)
            if self.die:
                painter.setOpacity(0.35 if self.dim else 1)
                art.paint_die(painter, box, self.die)
            else:
                painter.setPen(art.pen(theme.colour("border"), 1, dashed=True))
                painter.drawRoundedRect(box, 6, 6)
                art.write(painter, box, self.slot, 12, theme.colour("faint"))


class DiceRow(QWidget):
    """Dice that can be picked. `slots` words the empty places, as (mark, name)."""

    picked = Signal(int)

    def __init__(self, size: int = 36, most: int = _MOST_IN_A_ROW) -> None:
        super().__init__()
        self.buttons = [DieButton(size, partial(self.picked.emit, n)) for n in range(most)]
        self.setLayout(row(*self.buttons, STRETCH, spacing=2))

    def show_dice(
        self, dice: Sequence[str], marked: Collection[int], where: str, slots: Sequence[tuple[str, str]] = ()
    ) -> None:
        for number, button in enumerate(self.buttons):
            button.setVisible(number < len(dice))
            if number < len(dice):
                mark, vacant = slots[number] if slots else ("", "")
                name = f"{where} {dice[number]}" if dice[number] else vacant
                button.show_die(dice[number], name, marked=number in marked, slot=mark)


class DicePicker(DiceRow):
    """For a form: some of a player's dice, or only one."""

    changed = Signal()

    def __init__(self, name: str, dice: Sequence[str], *, single: bool = False) -> None:
        super().__init__(most=len(dice))
        self._name, self._dice, self._single = name, dice, single
        self._marked: set[int] = set()
        self._touched = False
        self.picked.connect(self._pick)
        self.show_dice(dice, (), name)

    def value(self) -> tuple[str, ...]:
        return tuple(self._dice[number] for number in sorted(self._marked))

    def propose(self, die: str) -> None:
        """Mark that die alone, or none, unless the player has picked for themselves."""
        if not self._touched:
            self._marked = {self._dice.index(die)} if die else set()
            self.show_dice(self._dice, self._marked, self._name)
            self.changed.emit()

    def _pick(self, number: int) -> None:
        self._touched = True
        self._marked = {number} if self._single else self._marked ^ {number}
        self.show_dice(self._dice, self._marked, self._name)
        self.changed.emit()


class Roller(QWidget):
    """A line for each die: its colour and, if it was rolled at the table, its face."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._colours, self._faces = list(COLOURS), [""] * ROLLED_A_TURN
        self._fixed: Sequence[str] = ()
        self._buttons: dict[tuple[int, str], DieButton] = {}
        self._lines = [self._line(number) for number in range(ROLLED_A_TURN)]
        self.setLayout(column(*self._lines, spacing=0))

    def colours(self) -> tuple[str, ...]:
        return tuple(self._fixed or self._colours)

    def faces(self) -> tuple[str, ...]:
        """Those entered so far."""
        return tuple(filter(None, self._faces[: len(self.colours())]))

    def reset(self, fixed: Sequence[str]) -> None:
        """`fixed` gives the colours of a reroll."""
        self._fixed, self._faces = fixed, [""] * ROLLED_A_TURN
        self._show()

    def _line(self, number: int) -> QWidget:
        for word in (*COLOURS, *FACES):
            self._buttons[number, word] = DieButton(
                26 if word in COLOURS else 34, partial(self._pick, number, word)
            )
        colours, faces = ([self._buttons[number, word] for word in words] for words in (COLOURS, FACES))
        return panel(row(*colours, STRETCH, *faces, spacing=0))

    def _pick(self, number: int, word: str) -> None:
        if word in COLOURS:
            self._colours[number] = word
        else:
            self._faces[number] = "" if self._faces[number] == word else word
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        colours = self.colours()
        for number, line in enumerate(self._lines):
            line.setVisible(number < len(colours))
        for number, (own, face) in enumerate(zip(colours, self._faces, strict=False)):
            for colour in COLOURS:
                button = self._buttons[number, colour]
                button.show_die(colour, f"Die {number + 1} is {colour}, to {USES[colour]}", dim=colour != own)
                button.setEnabled(not self._fixed)
            for each in FACES:
                name = f"Die {number + 1} shows {each}"
                self._buttons[number, each].show_die(
                    f"{own} {each}", name, marked=each == face, dim=face not in ("", each)
                )
