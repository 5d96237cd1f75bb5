"""Things to type into. Each has `value()`, `set_value()` and a `changed` signal."""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QRegularExpression, QStringListModel, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QRegularExpressionValidator, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QCompleter,
    QLineEdit,
    QSizePolicy,
    QStyledItemDelegate,
    QWidget,
)

from ui.widgets.buttons import Button
from ui.widgets.layout import row
from ui.widgets.text import Label, menu_text, restyle, set_tooltip


class TextField(QLineEdit):
    changed = Signal()

    def __init__(self, name: str, value: str = "", placeholder: str = "") -> None:
        super().__init__(value)
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.textChanged.connect(self.changed)

    def value(self) -> str:
        return self.text().strip()

    def set_value(self, value: str) -> None:
        self.setText(value)


class Tick(QCheckBox):
    changed = Signal()

    def __init__(self, text: str, value: bool = False) -> None:
        super().__init__(menu_text(text, 80))
        self.setChecked(value)
        self.toggled.connect(self.changed)

    def value(self) -> bool:
        return self.isChecked()

    def set_value(self, value: bool) -> None:
        self.setChecked(value)


class NumberField(QLineEdit):
    """A whole number, or None while it is empty. Limits are for the rules to explain."""

    changed = Signal()

    def __init__(
        self,
        name: str,
        value: int | None = None,
        *,
        signed: bool = False,
        placeholder: str = "",
        digits: int = 6,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setFixedWidth(32 + 9 * digits)
        pattern = f"{'[-+−]?' if signed else ''}[0-9]{{0,{digits}}}"
        self.setValidator(QRegularExpressionValidator(QRegularExpression(pattern), self))
        self.set_value(value)
        self.textChanged.connect(self.changed)

    def value(self) -> int | None:
        text = self.text().replace("−", "-")
        return int(text) if text.lstrip("+-") else None

    def set_value(self, value: int | None) -> None:
        self.setText("" if value is None else str(value))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        _select_all(self, event)


class DieField(QWidget):
    """The face of a die rolled at the table. "Roll for me" calls `roll`, and the journal rolls."""

    changed = Signal()
    entered = Signal(int)  # Enter was pressed on a face that the die has

    def __init__(self, sides: int, roll: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.sides = sides
        self.face = NumberField(f"d{sides} roll", digits=len(str(sides)))
        self.roll_button = Button("Roll for me", roll, icon="dice")
        self.setLayout(row(Label(f"d{sides}", tone="muted"), self.face, self.roll_button))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.roll_button.setVisible(roll is not None)
        self.setFocusProxy(self.face)
        self.face.changed.connect(self._typed)
        self.face.returnPressed.connect(self._enter)

    def value(self) -> int | None:
        """None unless the die has that face."""
        if (self.sides, self.face.text()) in ((100, "00"), (100, "000"), (10, "0")):
            return self.sides
        face = self.face.value()
        return face if face is not None and 1 <= face <= self.sides else None

    def set_value(self, face: int | None) -> None:
        self.face.set_value(face)

    def _typed(self) -> None:
        wrong = self.value() is None and self.face.text() not in ("", "0")
        restyle(self.face, "faulty", wrong)
        set_tooltip(self.face, f"A d{self.sides} shows 1 to {self.sides}." if wrong else "")
        self.changed.emit()

    def _enter(self) -> None:
        if (face := self.value()) is not None:
            self.entered.emit(face)


class Picker(QComboBox):
    """One of some (id, label) pairs, by typing the start or any part of its label. "" means none.

    With `free`, a text that is no label is the value itself.
    """

    changed = Signal()

    def __init__(
        self,
        name: str,
        choices: Iterable[tuple[str, str]] = (),
        value: str = "",
        *,
        placeholder: str = "Type or choose",
        free: bool = False,
    ) -> None:
        super().__init__()
        self._choices: list[tuple[str, str]] = []
        self._free, self._announced = free, ""
        self._edit = QLineEdit()
        self.setLineEdit(self._edit)
        self._edit.setPlaceholderText(placeholder)
        # In alphabetical order, so that "Ash" is not completed to an "Ashley" who is listed earlier.
        self._labels = QStringListModel(self)
        completer = QCompleter(self._labels, self)
        completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self._edit.setCompleter(completer)
        self.setAccessibleName(name)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(12)
        self.setMaxVisibleItems(14)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setItemDelegate(QStyledItemDelegate(self))  # the stock one ignores the theme
        self.set_choices(choices)
        self.set_value(value)
        self.editTextChanged.connect(self._announce)
        self.currentIndexChanged.connect(self._announce)
        self._edit.editingFinished.connect(self._spell_out)

    def set_choices(self, choices: Iterable[tuple[str, str]]) -> None:
        """What was chosen stays chosen, if it is still on offer."""
        if (listed := list(choices)) == self._choices:
            return
        chosen, was_blocked = self.value(), self.blockSignals(True)
        self._choices = listed
        self.clear()
        self.addItems([label for _, label in listed])
        self._labels.setStringList(sorted((label for _, label in listed), key=str.casefold))
        self._show(chosen)
        self.blockSignals(was_blocked)
        self._announce()

    def value(self) -> str:
        place, text = self.currentIndex(), self.currentText().strip()
        if 0 <= place < len(self._choices) and self._choices[place][1] == text:
            return self._choices[place][0]
        typed = text.casefold()
        tests = (str.__eq__,) if self._free else (str.__eq__, str.startswith, str.__contains__)
        for fits in tests if typed else ():
            for key, label in self._choices:
                if fits(label.casefold(), typed):
                    return key
        return text if self._free else ""

    def set_value(self, value: str) -> None:
        self._show(value)
        self._announce()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        _select_all(self._edit, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()  # Qt would spend it on the completion, and a form would need a second Enter

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a page must not change a choice on it

    def _show(self, value: str) -> None:
        place = next((n for n, (key, _) in enumerate(self._choices) if key == value), -1)
        self.setCurrentIndex(place)
        self.setEditText(self._choices[place][1] if place >= 0 else value if self._free else "")
        self._edit.setCursorPosition(0)
        if self.hasFocus():
            self._edit.selectAll()

    def _spell_out(self) -> None:
        """Text that matched nothing goes, so that it cannot pass for a choice."""
        self._show(self.value())

    def _announce(self) -> None:
        if (value := self.value()) != self._announced:
            self._announced = value
            self.changed.emit()


def _select_all(edit: QLineEdit, event: QFocusEvent) -> None:
    if event.reason() == Qt.FocusReason.MouseFocusReason:
        QTimer.singleShot(0, edit, edit.selectAll)  # after the click has placed the cursor
    elif event.reason() != Qt.FocusReason.ActiveWindowFocusReason or not edit.isModified():
        edit.selectAll()


def by_name(things: Iterable[Any]) -> list[tuple[str, str]]:
    """A picker's choices, in alphabetical order, from things that have an `id` and a `name`."""
    return sorted(((thing.id, thing.name) for thing in things), key=lambda choice: choice[1].casefold())
