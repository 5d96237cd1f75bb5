"""The command palette: type a few letters of an action, a screen, a document, a player or a battle."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QFrame

from campaign_manager.games.common.words import unaccented
from campaign_manager.journal.records import Record
from ui.shell.plug import Command
from ui.theme import GAP
from ui.widgets.fields import TextField
from ui.widgets.layout import column
from ui.widgets.matching import matches
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import muted, native_keys
from ui.window.window import Window

_WIDTH, _ROWS = 75 * GAP, 9
_HINT = "↑ ↓ to choose · Enter to do it · Esc to close"


class Listed(Record):
    kind: str
    command: Command


_COLUMNS: tuple[Column[Listed], ...] = (
    Column(
        "What", lambda o: o.command.title, stretch=True, colour=lambda o: "faint" if o.command.why_not else ""
    ),
    Column("Keys", lambda o: native_keys(o.command.shortcut), number=True, width=112, colour="muted"),
    Column("Kind", lambda o: o.kind, number=True, width=88, colour="muted"),
)


class Palette(QDialog):
    def __init__(self, window: Window) -> None:
        super().__init__(window, Qt.WindowType.Popup)
        self._window, self._offers = window, _offers(window)
        self._chosen: Command | None = None
        self.setObjectName("palette")
        self.setAccessibleName("Command palette")
        self.search = TextField("Search", placeholder="Type an action, a screen, a player or a battle")
        self.table = RecordTable("Matches", _COLUMNS, id, empty="Nothing matches.")
        self.table.horizontalHeader().hide()
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.setFixedHeight(self.table.height_for(_ROWS))
        self.hint = muted(_HINT, wrap=True)
        self.setLayout(column(self.search, self.table, self.hint, margins=12))
        self.setFixedWidth(_WIDTH)
        self.move(window.mapToGlobal(QPoint((window.width() - _WIDTH) // 2, 10 * GAP)))
        self.search.installEventFilter(self)
        self.search.changed.connect(self._filter)
        self.search.returnPressed.connect(self._take)
        self.table.clicked.connect(self._take)
        self.table.row_selected.connect(self._explain)
        self.search.setFocus()
        self._filter()

    def choose(self) -> None:
        shade = QFrame(self._window)
        shade.setObjectName("shade")
        shade.setGeometry(self._window.rect())
        shade.show()
        self.exec()
        shade.hide()
        shade.deleteLater()
        self.deleteLater()
        if self._chosen:
            self._window.menus.run(self._chosen)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return isinstance(event, QKeyEvent) and self.table.steer(event)

    def _filter(self) -> None:
        typed = unaccented(self.search.value())
        found = [offer for offer in self._offers if matches(typed, offer.kind, offer.command.title)]
        self.table.set_rows(sorted(found, key=lambda offer: _distance(offer, typed)))
        self.table.selectRow(0)
        self.table.scrollToTop()

    def _explain(self, offer: Listed | None) -> None:
        why_not = offer.command.why_not if offer else ""
        self.hint.show_text(why_not or _HINT, "warning" if why_not else "muted")

    def _take(self) -> None:
        if (offer := self.table.current()) and not offer.command.why_not:
            self._chosen = offer.command
            self.accept()


def _offers(window: Window) -> list[Listed]:
    """All that the palette lists, the game's own commands first."""
    menus = sorted(window.menus.listed, key=lambda menu: menu.rank)
    offers = [
        Listed(m.title.replace("&", ""), c) for m in menus for c in m.commands() if c.group != "palette"
    ]
    if page := window.page:
        for found in page.game_ui.destinations(page.session):
            going = partial(page.session.go_to, found.screen, found.subject)
            offers.append(Listed(found.kind, Command(found.title, going)))
    return offers


def _distance(offer: Listed, typed: str) -> tuple[bool, ...]:
    """A sort key: whole words at the start are best, so that "B1" finds B1 before B12."""
    title = unaccented(offer.command.title)
    starts = f"{title} ".startswith(f"{typed} "), title.startswith(typed), f" {typed}" in f" {title}"
    return (*(not fits for fits in starts), bool(offer.command.why_not))
