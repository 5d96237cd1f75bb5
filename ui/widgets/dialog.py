"""The frame that every dialog shares, and the two plain ones: a message and a question."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QDialog, QLineEdit, QPlainTextEdit, QWidget

from ui.theme import GAP
from ui.widgets.buttons import Button, Kind
from ui.widgets.faults import first_faulty, mark
from ui.widgets.focus import step_focus, tab_stops
from ui.widgets.layout import STRETCH, Item, ScrollColumn, column, row
from ui.widgets.text import Label, banner, muted, wrapped

_LEAST_SCROLLED = 12 * GAP


class Dialog(QDialog):
    """A title, a `body` to fill, and buttons. Enter confirms if it can.

    Escape cancels. If that would lose typing, it says so first, and a second Escape cancels.
    """

    enter_confirms = True  # not where Enter belongs to something inside

    def __init__(
        self,
        parent: QWidget | None,
        title: str,
        confirm: str = "OK",
        *,
        intro: str = "",
        cancel: str = "Cancel",
        kind: Kind = "primary",
        width: int = 520,
    ) -> None:
        super().__init__(parent)
        self._scrolled: ScrollColumn | None = None
        self.setWindowTitle(title)
        self.setMinimumWidth(width)
        self.heading, self.intro = Label(title, "heading", wrap=True), muted(intro, wrap=True)
        self.body = column(spacing=12)
        self.confirm_button, self.cancel_button = Button(confirm, kind=kind), Button(cancel)
        self.confirm_button.clicked.connect(self._confirm_if_readable)
        self.cancel_button.clicked.connect(self.reject)
        self.footer = row(STRETCH, self.cancel_button, self.confirm_button)
        self._escape_note, self._warned_of = banner(tone="warning"), ""
        self._frame = column(
            column(self.heading, self.intro, spacing=GAP // 2),
            (self.body, 1),
            self._escape_note,
            self.footer,
            spacing=2 * GAP,
            margins=3 * GAP,
        )
        self.setLayout(self._frame)
        self.intro.setVisible(bool(intro))
        self._escape_note.hide()
        self.cancel_button.setVisible(bool(cancel))

    def confirm(self) -> None:
        self.accept()

    def typed(self) -> str:
        """All that the user has typed into its fields, apart from drop-downs."""
        lines = (
            e.text()
            for e in self.findChildren(QLineEdit)
            if e.isModified() and not isinstance(e.parent(), QComboBox)
        )
        boxes = (
            box.toPlainText() for box in self.findChildren(QPlainTextEdit) if box.document().isModified()
        )
        return "\n".join(filter(None, (*lines, *boxes)))

    def on_escape(self) -> None:
        if self.cancel_button.isHidden() or self.typed() in ("", self._warned_of):
            self.reject()
        else:
            self._warned_of = self.typed()
            self._escape_note.show_text("Press Escape again to discard what you typed.")

    def _confirm_if_readable(self) -> None:
        if field := first_faulty(self):
            field.setFocus()
            mark(field)
        else:
            self.confirm()

    def scrolling(self, *items: Item) -> ScrollColumn:
        """The part of the body that scrolls when the screen is too short, so the buttons stay in sight."""
        self._scrolled = ScrollColumn(*items)
        if content := self._scrolled.widget():
            content.installEventFilter(self)
        return self._scrolled

    def ask(self) -> bool:
        """Show it until it is closed. Its fields can still be read straight afterwards."""
        try:
            return self.exec() == QDialog.DialogCode.Accepted
        finally:
            self.deleteLater()

    def setVisible(self, visible: bool) -> None:
        if visible and not self.focusWidget():
            self.focus_first(self)
        if visible and not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            # Qt would measure wrapped text at a narrower width than the dialog has, and leave a gap.
            self.ensurePolished()
            self._fit_scrolled(self.minimumWidth())
            width = max(self.minimumWidth(), self._frame.minimumSize().width())
            self.resize(self.fitting(width, self._frame.heightForWidth(width)))
        super().setVisible(visible)

    def focusNextPrevChild(self, forward: bool) -> bool:
        moved = step_focus(self.focusWidget(), tab_stops(self._frame), forward=forward)
        return moved or super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if (
                self.enter_confirms and not event.isAutoRepeat()
            ):  # it may still be down from choosing in a list
                self.confirm_button.click()
        elif event.key() == Qt.Key.Key_Escape:
            self.on_escape()
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self._grow()
        return handled

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and self.isVisible():
            self._grow()
        return False

    def _grow(self) -> None:
        """Make room for wrapped text and stay on the screen. Qt does neither by itself."""
        self._fit_scrolled(self.width())
        needed = self._frame.minimumHeightForWidth(self.width())
        too_tall = self._scrolled is not None and self.fitting(0, self.height()).height() < self.height()
        if needed > self.height() or (too_tall and not self.isMaximized()):
            self.resize(self.width(), needed)
        screen, frame = self.screen().availableGeometry(), self.frameGeometry()
        if self.isVisible() and frame.bottom() > screen.bottom():
            self.move(frame.left(), max(screen.top(), screen.bottom() - frame.height()))

    def _fit_scrolled(self, width: int) -> None:
        if self._scrolled is None or (content := self._scrolled.widget()) is None:
            return
        if inside := content.layout():
            inside.activate()
        least = content.minimumSizeHint()
        self._scrolled.setMinimumWidth(least.width())
        inner = max(least.width(), width - 6 * GAP)
        whole = content.heightForWidth(inner) if content.hasHeightForWidth() else content.sizeHint().height()
        if not self._scrolled.minimumHeight():
            self._scrolled.setFixedHeight(1)
        self._frame.activate()
        rest = self._frame.minimumHeightForWidth(width) - self._scrolled.minimumHeight()
        room = self.fitting(width, whole + rest).height() - rest
        shown = max(min(whole, max(room, _LEAST_SCROLLED)), 1)
        bar = Qt.ScrollBarPolicy
        self._scrolled.setVerticalScrollBarPolicy(
            bar.ScrollBarAsNeeded if shown < whole else bar.ScrollBarAlwaysOff
        )
        self._scrolled.setFixedHeight(shown)
        self._frame.activate()

    def fitting(self, width: int, height: int) -> QSize:
        """That size, or as much of it as the screen has room for."""
        return QSize(width, height).boundedTo(self.screen().availableSize() - QSize(4 * GAP, 8 * GAP))

    def focus_first(self, part: QWidget) -> None:
        """Put the keyboard on the first control of that part."""
        stops = tab_stops(self._frame if part is self else part)
        if first := next((stop for stop in stops if stop is not self.cancel_button), None):
            first.setFocus()


def tell(parent: QWidget | None, title: str, text: str) -> None:
    _message(parent, title, text, "OK", "", "primary").ask()


def confirm(parent: QWidget | None, title: str, text: str, yes: str, *, danger: bool = False) -> bool:
    """Ask a yes-or-no question, for what cannot be undone."""
    return _message(parent, title, text, yes, "Cancel", "danger" if danger else "primary").ask()


def _message(parent: QWidget | None, title: str, text: str, yes: str, no: str, kind: Kind) -> Dialog:
    dialog, words = Dialog(parent, title, yes, cancel=no, kind=kind), wrapped(text)
    words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    dialog.body.addWidget(words)
    if kind == "danger":  # so that an Enter from habit loses nothing
        dialog.cancel_button.setFocus()
    return dialog
