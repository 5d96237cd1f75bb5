"""Things to type into. Each has `value()`, `set_value()` and a `changed` signal.

No field drops or clears what is typed. One that cannot read it has no value, and says why in `fault`.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QEvent, QObject, QStringListModel, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QCompleter,
    QLineEdit,
    QSizePolicy,
    QStyledItemDelegate,
    QWidget,
)

from campaign_manager.games.common.words import counted, unaccented
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.faults import mark
from ui.widgets.layout import row
from ui.widgets.second_clicks import CLICKS
from ui.widgets.text import Label, menu_text

_WHOLE_NUMBER = re.compile(r"[-+]?(\d+|[1-9]\d{0,2}([, ]\d{3})+)")  # such as -7, 55000 or 55,000
_WIDEST_LIST = 70 * GAP
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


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

    def clear(self) -> None:
        """Qt's own could be undone, so Ctrl+Z would bring the text back and not undo what it did."""
        self.setText("")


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

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if CLICKS.takes(event, self, repeats=True):
            super().mousePressEvent(event)


class NumberField(QLineEdit):
    """A whole number, or None while it is empty or has a `fault`. The rules explain other limits."""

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
        self._signed, self._digits = signed, digits
        self.set_value(value)
        self.textChanged.connect(self._typed)

    @property
    def fault(self) -> str:
        typed, digits = self._read()
        if typed in ("", "+") or (typed == "-" and self._signed):
            return ""
        if typed.startswith("-") and not self._signed:
            return "This number cannot be below 0."
        if not _WHOLE_NUMBER.fullmatch(typed):
            return f"“{self.text().strip()[:20]}” is not a whole number."
        return (
            f"This number cannot have more than {counted(self._digits, 'digit')}."
            if len(digits) > self._digits
            else ""
        )

    def value(self) -> int | None:
        typed, digits = self._read()
        if self.fault or not digits:
            return None
        return -int(digits) if typed.startswith("-") else int(digits)

    def _read(self) -> tuple[str, str]:
        """What was typed, and its digits alone."""
        typed = self.text().strip().replace("−", "-")
        return typed, re.sub(r"\D", "", typed)

    def _typed(self) -> None:
        mark(self)
        self.changed.emit()

    def set_value(self, value: int | None) -> None:
        self.setText("" if value is None else str(value))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        _select_all(self, event)


class _Face(NumberField):
    def __init__(self, sides: int) -> None:
        super().__init__(f"d{sides} roll", digits=len(str(sides)))
        self._sides = sides

    @property
    def fault(self) -> str:
        typed = self.text().strip()
        fine = typed in ("", "0") or self.value() is not None  # 0 may be the start of 00 or 07
        return "" if fine else f"A d{self._sides} shows 1 to {self._sides}."

    def value(self) -> int | None:
        typed = self.text().strip()
        if (self._sides, typed) in ((100, "00"), (100, "000"), (10, "0")):
            return self._sides
        return int(typed) if re.fullmatch(r"\d{1,9}", typed) and 1 <= int(typed) <= self._sides else None


class DieField(QWidget):
    """The face of a die rolled at the table. "Roll for me" calls `roll`, and the journal rolls."""

    changed = Signal()
    entered = Signal(int)  # Enter was pressed on a face that the die has

    def __init__(self, sides: int, roll: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.sides = sides
        self.face = _Face(sides)
        self.roll_button = Button("Roll for me", roll, icon="dice")
        self.setLayout(row(Label(f"d{sides}", tone="muted"), self.face, self.roll_button))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.roll_button.setVisible(roll is not None)
        self.setFocusProxy(self.face)
        self.face.changed.connect(self.changed)
        self.face.returnPressed.connect(self._enter)

    def value(self) -> int | None:
        """None unless the die has that face."""
        return self.face.value()

    def set_value(self, face: int | None) -> None:
        self.face.set_value(face)

    def _enter(self) -> None:
        if (face := self.value()) is not None:
            self.entered.emit(face)


class Picker(QComboBox):
    """One of some (id, label) pairs, by typing the start or any part of its label. "" means none.

    A click anywhere on it, or Down, opens the list. With `free`, a text that is no label is the value itself.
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
        self._free, self._announced, self._pressed = free, ("", ""), False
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
        self._edit.installEventFilter(self)

    @property
    def fault(self) -> str:
        typed = self.currentText().strip()
        return f"Nothing in the list matches “{typed[:40]}”." if typed and not self.value() else ""

    def set_choices(self, choices: Iterable[tuple[str, str]]) -> None:
        """Replace the choices. What was chosen stays chosen, if it is still on offer."""
        if (listed := list(choices)) == self._choices:
            return
        chosen, was_blocked = self.value(), self.blockSignals(True)
        self._choices = listed
        self.clear()
        self.addItems([label for _, label in listed])
        self._labels.setStringList(sorted((label for _, label in listed), key=unaccented))
        self._show(chosen)
        self.blockSignals(was_blocked)
        self._announce()

    def offer(self, choices: list[tuple[str, str]], *, only_if_alone: bool = False) -> None:
        """Replace the choices and, if that leaves none chosen, choose the first."""
        self.set_choices(choices)
        if choices and not self.value() and (len(choices) == 1 or not only_if_alone):
            self.set_value(choices[0][0])

    def value(self) -> str:
        place, text = self.currentIndex(), self.currentText().strip()
        if 0 <= place < len(self._choices) and self._choices[place][1] == text:
            return self._choices[place][0]
        tests = (str.__eq__,) if self._free else (str.__eq__, str.startswith, str.__contains__)
        for fits in tests if text else ():
            for plain in (str.casefold, unaccented):  # so that Chloe and Chloé can both be chosen
                for key, label in self._choices:
                    if fits(plain(label), plain(text)):
                        return key
        return text if self._free else ""

    def set_value(self, value: str) -> None:
        self._show(value)
        self._announce()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        _select_all(self._edit, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            self.showPopup()
            return
        super().keyPressEvent(event)
        if event.key() in _ENTER:
            event.ignore()  # Qt would spend it on the completion, and a form would need a second Enter

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._pressed = not self.view().isVisible()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Open the list after a click that missed the arrow. Opened on the press, it would close now."""
        super().mouseReleaseEvent(event)
        pressed, self._pressed = self._pressed, False
        if pressed and event.button() == Qt.MouseButton.LeftButton:
            self.showPopup()

    def showPopup(self) -> None:
        self._spell_out()
        view = self.view()
        # The list may be wider than the field, so that names which begin alike can be told apart.
        whole = view.sizeHintForColumn(0) + view.verticalScrollBar().sizeHint().width() + 2 * GAP
        view.setMinimumWidth(min(whole, _WIDEST_LIST))
        super().showPopup()
        view.installEventFilter(self)
        view.window().setAttribute(
            Qt.WidgetAttribute.WA_NoMouseReplay
        )  # or the closing click would reopen it
        if self.currentIndex() < 0:
            view.setCurrentIndex(self.model().index(0, 0))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is not self._edit:
            return isinstance(event, QKeyEvent) and self._key_in_list(event)
        if event.type() == QEvent.Type.MouseButtonPress:  # in words of one's own, a click places the cursor
            self._pressed = not self._free or self.value() in ("", *dict(self._choices))
        elif event.type() == QEvent.Type.MouseButtonRelease and isinstance(event, QMouseEvent):
            self.mouseReleaseEvent(event)
        return False

    def _key_in_list(self, event: QKeyEvent) -> bool:
        """Enter and Tab choose, Escape closes the list, and typing goes on in the field."""
        key, typing = event.key(), event.text() != "" and event.text().isprintable()
        if key not in (*_ENTER, Qt.Key.Key_Tab, Qt.Key.Key_Escape, Qt.Key.Key_Backspace) and not typing:
            return False
        event.accept()
        if event.type() != QEvent.Type.KeyPress:
            return True  # Qt would close the list on the ShortcutOverride, and the form would get the key
        place = self.view().currentIndex().row()
        self.hidePopup()
        if key in (*_ENTER, Qt.Key.Key_Tab):
            if place >= 0:
                self.set_value(self._choices[place][0])
            if key == Qt.Key.Key_Tab:
                self.focusNextChild()
        elif key != Qt.Key.Key_Escape:
            self._edit.selectAll()
            QApplication.sendEvent(self, event)
        return True

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a page must not change a choice on it

    def _show(self, value: str) -> None:
        place = next((n for n, (key, _) in enumerate(self._choices) if key == value), -1)
        self.setCurrentIndex(place)
        self.setEditText(self._choices[place][1] if place >= 0 else value if self._free else "")
        self._edit.setCursorPosition(0)
        if self.hasFocus():
            _select_to_start(self._edit)

    def _spell_out(self) -> None:
        if not self.fault:
            self._show(self.value())

    def _announce(self) -> None:
        was, self._announced = self._announced, (self.value(), self.fault)
        if was[1] != self._announced[1]:
            mark(self)
        if was != self._announced:
            self.changed.emit()


def _select_all(edit: QLineEdit, event: QFocusEvent) -> None:
    if event.reason() == Qt.FocusReason.MouseFocusReason:
        QTimer.singleShot(0, edit, edit.selectAll)  # after the click has placed the cursor
    elif event.reason() != Qt.FocusReason.ActiveWindowFocusReason or not edit.isModified():
        edit.selectAll()


def _select_to_start(edit: QLineEdit) -> None:
    """Selects all with the cursor at the start, so that a long text shows its beginning."""
    edit.end(False)
    edit.home(True)


def by_name(things: Iterable[Any]) -> list[tuple[str, str]]:
    """A picker's choices, in alphabetical order, from things that have an `id` and a `name`."""
    return sorted(((thing.id, thing.name) for thing in things), key=lambda choice: unaccented(choice[1]))
