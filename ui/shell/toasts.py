"""Notices at the foot of the window. They never take the keyboard, and go by themselves."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QPoint, QRect, QTimer
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from campaign_manager.games.common.words import shortened
from ui.theme import GAP, Tone
from ui.widgets.buttons import Button, Icon
from ui.widgets.layout import row
from ui.widgets.text import set_tooltip, wrapped
from ui.widgets.timers import timer

_WIDTH, _NARROW = 55 * GAP, 40 * GAP
_MOST = 3
_LONGEST = 500
_SHORT_MS, _LONG_MS = 7_000, 20_000
_ICONS = {"good": "check", "bad": "warning", "warning": "warning"}


class Toast(QFrame):
    def __init__(self, text: str, tone: Tone, offer: Button | None, dismiss: Callable[[], None]) -> None:
        super().__init__()
        self.text, self.tone, self.offer = text, tone, offer
        self.setObjectName("toast")
        self.setAccessibleName(text)
        words = wrapped(shortened(text, _LONGEST))
        if len(text) > _LONGEST:
            set_tooltip(words, text)
        icon = Icon(_ICONS.get(tone, "info"), tone or "muted")
        close = Button("", dismiss, "quiet", "close", "Dismiss")
        self._middle = row((words, 1), offer or 0)
        self.setLayout(row(icon, (self._middle, 1), close, margins=(2 * GAP, GAP, GAP, GAP)))

    def fit(self, width: int) -> int:
        """Lay it out for that width, and give its height. In a narrow one the button goes under the words."""
        way = QBoxLayout.Direction
        self._middle.setDirection(way.TopToBottom if width < _NARROW else way.LeftToRight)
        return self.heightForWidth(width)


class Toasts(QObject):
    def __init__(self, window: QWidget, ground: Callable[[], QWidget | None] = lambda: None) -> None:
        super().__init__(window)
        self._window, self._ground = window, ground
        self.shown: list[Toast] = []

    def say(self, text: str, tone: Tone = "", *, lasting: bool = False) -> None:
        self._add(text, tone, None, _LONG_MS if lasting or tone in ("bad", "warning") else _SHORT_MS)

    def offer(self, text: str, verb: str, do: Callable[[], object]) -> None:
        """Tell what was done, with a button to take it back."""
        self._add(text, "good", Button(verb, do), _SHORT_MS)

    def drop_outdated(self, warnings: Sequence[str] = ()) -> None:
        """After a change, an offer would undo something else, and a refusal or warning may not hold."""
        self._drop([toast for toast in self.shown if any(warning in toast.text for warning in warnings)])
        self._drop([toast for toast in self.shown if toast.offer or toast.tone == "bad"])

    def clear(self) -> None:
        self._drop(list(self.shown))

    def arrange(self) -> None:
        if not self.shown:
            return
        room, ground = self._window.rect(), self._ground()
        if ground and ground.isVisible():
            room = QRect(ground.mapTo(self._window, QPoint()), ground.size())
        bottom, width = room.top() + room.height() - GAP, min(_WIDTH, room.width() - 2 * GAP)
        for toast in reversed(self.shown):
            height = toast.fit(width)
            bottom -= height + GAP
            toast.setGeometry(room.left() + (room.width() - width) // 2, bottom, width, height)
            toast.raise_()

    def _add(self, text: str, tone: Tone, offer: Button | None, lifetime: int) -> None:
        self._drop([toast for toast in self.shown if toast.text == text])
        self._drop(self.shown[: 1 - _MOST])
        toast = Toast(text, tone, offer, lambda: self._drop([toast]))
        toast.setParent(self._window)
        toast.ensurePolished()
        clock = timer(toast, lifetime)
        clock.timeout.connect(lambda: None if toast.underMouse() else self._drop([toast]))
        clock.start()
        self.shown.append(toast)
        self.arrange()
        QTimer.singleShot(0, self, self.arrange)  # once the screen has made room for the step's own words
        toast.show()

    def _drop(self, toasts: list[Toast]) -> None:
        for toast in toasts:
            if toast in self.shown:
                self.shown.remove(toast)
                toast.hide()
                toast.deleteLater()
        self.arrange()
