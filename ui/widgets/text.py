"""Labels, tooltips and menu words. A user's text is never read as markup."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from campaign_manager.games.common.names import with_short_names
from campaign_manager.games.common.stretches import in_reading_order
from campaign_manager.games.common.words import shortened
from ui.theme import Tone

_LONG_TOOLTIP = 60
_KEYS = r"\b(?:(?:Ctrl|Alt|Shift)\+)+\w+"
_LONG_WORD = re.compile(r"\w{24,}")


def tooltip_text(text: str) -> str:
    """Escape a text for a tooltip, where Qt would otherwise guess whether it is markup."""
    if not text:
        return ""
    escaped = in_reading_order(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    flow = "pre-wrap" if max(map(len, text.splitlines())) > _LONG_TOOLTIP else "pre"
    return f'<p style="white-space: {flow}">{escaped}</p>'


def set_tooltip(widget: QWidget, text: str) -> None:
    widget.setToolTip(tooltip_text(text))
    widget.setAccessibleDescription(text)


def menu_text(text: str, longest: int = 60) -> str:
    """Escape and shorten a text for a menu, button or tab, where a lone & marks a shortcut."""
    text = text.replace("\t", " ").replace("\n", " ")
    return in_reading_order(shortened(text, longest)).replace("&", "&&")


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the theme's style sheet reads."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
            widget.update()


class Label(QLabel):
    """Plain text. `role` is display, title, heading, strong, caption, pill or banner."""

    def __init__(self, text: str = "", role: str = "", tone: Tone = "", *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        if role:
            self.setProperty("role", role)
            self.setProperty("filled", role in ("pill", "banner"))
        if tone:
            self.setProperty("tone", tone)
        if wrap:
            self.setWordWrap(True)
            self.setMinimumWidth(1)  # or one very long word would widen the window
        self.setText(text)

    def setText(self, text: str) -> None:
        """Qt wraps only between words, so a very long one is given places to break."""
        self._typed = text
        text = in_reading_order(text)
        super().setText(
            _LONG_WORD.sub(lambda word: "\u200b".join(word[0]), text) if self.wordWrap() else text
        )

    def text(self) -> str:
        return self._typed

    def set_tone(self, tone: Tone) -> None:
        restyle(self, "tone", tone)

    def show_text(self, text: str, tone: Tone | None = None) -> None:
        """Show the text, or hide the label if it is empty."""
        self.setText(text)
        if tone is not None:
            self.set_tone(tone)
        if self.parentWidget() or not text:
            self.setVisible(bool(text))


class ElidedLabel(Label):
    """One line that is shortened when room is short, with the whole in its tooltip."""

    names: tuple[str, ...] = ()

    def naming(self, names: Iterable[str]) -> "ElidedLabel":
        """Shorten these names before the rest of the line."""
        self.names = tuple(name for name in names if name in self.text())
        return self

    def minimumSizeHint(self) -> QSize:
        whole = super().minimumSizeHint()
        return QSize(min(whole.width(), 32), whole.height())

    def shown_text(self) -> str:
        room = self.contentsRect().width() + 1
        text, metrics = self.text(), self.fontMetrics()
        if self.names and metrics.horizontalAdvance(text) > room:
            text = with_short_names(text, self.names)
        return metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.shown_text()
        if not self.accessibleDescription():  # which a tooltip of its own would have set
            self.setToolTip(tooltip_text(self.text()) if shown != self.text() else "")
        with QPainter(self) as painter:
            flags = self.alignment().value | Qt.TextFlag.TextSingleLine.value
            painter.drawText(self.contentsRect(), flags, in_reading_order(shown))


def title(text: str = "") -> ElidedLabel:
    return ElidedLabel(text, "title")


def heading(text: str = "") -> ElidedLabel:
    return ElidedLabel(text, "heading")


def muted(text: str = "", *, wrap: bool = False) -> Label:
    return Label(text, tone="muted", wrap=True) if wrap else ElidedLabel(text, tone="muted")


def wrapped(text: str = "", tone: Tone = "") -> Label:
    return Label(text, tone=tone, wrap=True)


def pill(text: str = "", tone: Tone = "muted") -> Label:
    """A small tag, such as a battle's code."""
    made = Label(text, "pill", tone)
    made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return made


def banner(text: str = "", tone: Tone = "accent") -> Label:
    """A tinted paragraph."""
    return Label(text, "banner", tone, wrap=True)


def native_keys(shortcut: str) -> str:
    """A shortcut as this system writes it, such as ⌘K."""
    return QKeySequence(shortcut).toString(QKeySequence.SequenceFormat.NativeText)


def with_native_keys(words: str) -> str:
    """Our own words, with each shortcut in them as this system writes it."""
    if "+" not in words or native_keys("Ctrl+K") == "Ctrl+K":
        return words
    # Qt's Enter is the keypad's.
    return re.sub(_KEYS, lambda keys: native_keys(keys[0].replace("Enter", "Return")) or keys[0], words)
