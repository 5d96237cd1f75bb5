"""A new campaign's players, typed or pasted in one go, beside the list as it was understood."""

from collections.abc import Sequence

from PySide6.QtWidgets import QPlainTextEdit

from campaign_manager.exchange.player_lists import Entrant, read_entrants, write_entrants
from campaign_manager.games.common.words import counted
from ui.shell.plug import SetupPage
from ui.theme import GAP
from ui.widgets.layout import Card, column, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import muted, wrapped


class PlayerListPage(SetupPage):
    """A game gives `first_actions` from `entrants`, and may add its own fields to `below`.

    `side` is what follows a name, such as "house". Without one, a line is a name, commas and all.
    """

    def __init__(
        self, side: str = "", carried: Sequence[tuple[str, str]] = (), *, what: str = "player"
    ) -> None:
        super().__init__()
        self._side, self._what = side, what
        self.entrants: list[Entrant] = []
        self.text = QPlainTextEdit(write_entrants(carried, sides=bool(side)))
        self.text.setAccessibleName(f"{what.capitalize()}s{f' and {side}s' if side else ''}")
        self.text.setTabChangesFocus(True)
        self.text.setPlaceholderText(f"Name, {side}" if side else "Name")
        columns: list[Column[Entrant]] = [
            Column(what.capitalize(), lambda entrant: entrant.name, bold=True),
            *([Column(side.capitalize(), self.side_of)] if side else []),
            Column(
                "",
                lambda e: e.problem or self.note(e),
                stretch=True,
                colour=lambda e: "bad" if e.problem else "muted",
            ),
        ]
        self.table = RecordTable(
            f"The {what}s as read", columns, empty=f"The {what}s appear here as you type."
        )
        self.count, self.below = muted(), column()
        how = f": the name, a comma, the {side}. Or paste two columns" if side else ". Or paste a column"
        sides = row((self.text, 2), (Card("", self.table, padding=GAP), 3), spacing=2 * GAP)
        self.setLayout(
            column(wrapped(f"One {what} a line{how} from a spreadsheet."), (sides, 1), self.count, self.below)
        )
        self.setFocusProxy(self.text)
        self.text.textChanged.connect(self._read)
        self._read()

    def missing(self) -> str:
        return next((f"Line {e.line}: {e.problem}" for e in self.entrants if e.problem), "")

    def side_of(self, entrant: Entrant) -> str:
        return entrant.side

    def note(self, entrant: Entrant) -> str:
        return ""

    def tally(self) -> str:
        return f"{counted(len(self.entrants), self._what)}."

    def _read(self) -> None:
        self.entrants = read_entrants(self.text.toPlainText(), sides=bool(self._side))
        self.table.set_rows(self.entrants)
        self.count.setText(self.tally())
        self.changed.emit()
