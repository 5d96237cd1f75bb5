"""The Help window: a list of pages beside the one being read."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QLineEdit, QListWidget, QWidget

from ui.help import manual
from ui.help.reader import Reader
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.layout import column, row
from ui.widgets.text import muted


def show_help(window: QWidget, name: str = "", topic: str = "") -> "HelpWindow":
    """Show the manual's page of that name, or its front page, at the heading that is about `topic`."""
    path = manual.path_of(name) if name else manual.FRONT
    viewer = window.findChild(HelpWindow) or HelpWindow(window)
    viewer.show()
    viewer.search.clear()
    page = viewer.pages.get(path, viewer.pages[manual.FRONT])
    viewer.go_to(page.path, page.anchor_about(topic))
    viewer.raise_()
    viewer.activateWindow()
    viewer.reader.setFocus()
    return viewer


class HelpWindow(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.pages = {page.path: page for page in manual.pages()}
        self._trail: list[tuple[manual.Page, int]] = []
        self.reader, self.contents, self.note = Reader(), QListWidget(), muted(wrap=True)
        self.search = QLineEdit(placeholderText="Find in the manual", clearButtonEnabled=True)
        self.search.setAccessibleName("Find in the manual")
        self.back_button = Button("", self.go_back, "quiet", "chevron-left", "Back (Alt+Left)")
        self.back_button.setEnabled(False)
        self.setLayout(row(self._sidebar(), (self.reader, 1), spacing=0))
        self.resize(QSize(1040, 680).boundedTo(self.screen().availableSize() - QSize(4 * GAP, 8 * GAP)))
        self.reader.anchorClicked.connect(self.follow)
        self.contents.currentRowChanged.connect(self._turn_to)
        self.search.textChanged.connect(self._narrow)
        self.search.returnPressed.connect(lambda: self.reader.find_next(self.search.text().strip()))
        keys = {
            "Esc": self.close,
            "Ctrl+W": self.close,
            "Alt+Left": self.go_back,
            "Ctrl+F": lambda: self.search.setFocus(),
        }
        for pressed, run in keys.items():
            QShortcut(QKeySequence(pressed), self).activated.connect(run)

    def go_to(self, path: Path, anchor: str = "") -> None:
        if (left := self.reader.page) and (left.path != path or anchor):
            self._trail.append((left, self.reader.verticalScrollBar().value()))
        self._show(self.pages[path], anchor)

    def go_back(self) -> None:
        if self._trail:
            page, scrolled = self._trail.pop()
            self._show(page)
            self.reader.verticalScrollBar().setValue(scrolled)

    def follow(self, url: QUrl) -> None:
        assert self.reader.page
        if manual.is_outside(link := url.toString()):
            self.note.show_text(f"{link} opens in your browser.")
            QDesktopServices.openUrl(url)
            return
        path, anchor = self.reader.page.resolve(link)
        if path in self.pages:
            self.go_to(path, anchor)
        else:
            self.note.show_text(f"{link.removeprefix('../')} is in the source code, not in the manual.")

    def _show(self, page: manual.Page, anchor: str = "") -> None:
        self.reader.show_page(page, anchor)
        self.contents.setCurrentRow(list(self.pages).index(page.path))
        self.setWindowTitle(f"Help: {page.title}")
        self.back_button.setEnabled(bool(self._trail))
        self.note.show_text("")

    def _turn_to(self, number: int) -> None:
        page = list(self.pages.values())[number]
        if number >= 0 and self.reader.page and page is not self.reader.page:
            self.go_to(page.path)
            if wanted := self.search.text().strip():
                self.reader.find_next(wanted)

    def _narrow(self, typed: str) -> None:
        wanted = typed.strip().casefold()
        found = [n for n, page in enumerate(self.pages.values()) if wanted in page.words.casefold()]
        if found and self.contents.currentRow() not in found:
            self.contents.setCurrentRow(found[0])
        for number in range(len(self.pages)):
            self.contents.setRowHidden(number, number not in found)
        self.note.show_text("" if found else "No page has those words.")
        if wanted and found:
            self.reader.moveCursor(self.reader.textCursor().MoveOperation.Start)
            self.reader.find_next(typed.strip())

    def _sidebar(self) -> QFrame:
        self.contents.setAccessibleName("Pages")
        self.contents.setStyleSheet("QListView { background: transparent; border: none; outline: none; }")
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.addItems([page.title for page in self.pages.values()])
        sidebar = QFrame()
        sidebar.setObjectName("sidebar")
        sidebar.setFixedWidth(29 * GAP)
        top = row(self.back_button, (self.search, 1), spacing=GAP // 2)
        sidebar.setLayout(column(top, (self.contents, 1), self.note, margins=GAP))
        return sidebar
