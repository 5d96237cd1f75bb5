"""Buttons, and the icon that follows the theme."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from ui import icons, theme
from ui.widgets.second_clicks import CLICKS
from ui.widgets.text import menu_text, set_tooltip, with_native_keys

Kind = Literal["normal", "primary", "quiet", "danger", "nav", "tile"]
_INK = {"primary": "on_accent", "quiet": "muted", "danger": "bad", "nav": "muted"}
_COUNTING = ("plus", "minus")  # the icons of buttons that people click fast on purpose
_RETINTING = (QEvent.Type.StyleChange, QEvent.Type.EnabledChange)


class Button(QPushButton):
    """A button whose words show as typed. One with only an icon takes its name from `tip`.

    A double click is one click, unless the button `repeats`. Holding Enter down is one click too.
    """

    def __init__(
        self,
        text: str = "",
        on_click: Callable[[], object] | None = None,
        kind: Kind = "normal",
        icon: str = "",
        tip: str = "",
        why_not: str = "",
    ) -> None:
        self._kind, self._icon, self._tip = kind, icon, with_native_keys(tip)
        self.words = self.why_not = ""
        self.repeats = icon in _COUNTING
        self._tinted: tuple[bool, bool] | None = None
        super().__init__()
        self.setProperty("kind", kind)
        self.setAutoDefault(False)
        # A click leaves the focus where it was, so the ring shows only to those who use the keyboard.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.set_text(text)
        if tip or why_not:
            self.disable_because(why_not)
        self._tint()
        if on_click:
            self.clicked.connect(lambda: on_click())

    def set_text(self, text: str) -> None:
        self.words = text
        self.setText((" " if self._icon and text else "") + menu_text(text, 44))
        self.setAccessibleName(text or self._tip)

    def show_words(self, shown: bool) -> None:
        """Show or hide the words. Without them, the tooltip names the button."""
        self.set_text(self.words)
        if not shown:
            self.setText("")
        set_tooltip(self, self.why_not or self._tip or ("" if shown else self.words))

    def disable_because(self, why_not: str) -> None:
        """Disable it, with the reason as its tooltip. No reason enables it."""
        self.why_not = why_not
        self.setEnabled(not why_not)
        set_tooltip(self, why_not or self._tip)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in _RETINTING:
            self._tint()
        super().changeEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if CLICKS.takes(event, (self, self.words), repeats=self.repeats):
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.click()
        else:
            super().keyPressEvent(event)

    def _tint(self) -> None:
        if self._icon and self._tinted != (looks := (theme.is_dark(), self.isEnabled())):
            self._tinted = looks
            icon = icons.icon(self._icon, _INK.get(self._kind, "text"))
            if not self.isEnabled():
                icon.addPixmap(icons.pixmap(self._icon, "faint"), icon.Mode.Disabled)
            self.setIcon(icon)


class Icon(QWidget):
    """An icon by itself, in one of the theme's named colours."""

    def __init__(self, name: str, colour: str = "muted", size: int = 16) -> None:
        super().__init__()
        self._name, self._colour = name, colour
        self.setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, icons.pixmap(self._name, self._colour, self.width()))
