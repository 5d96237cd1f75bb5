"""The ledger of every game: the lines of an account, and the selected one in full."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.ledger import LedgerRow
from campaign_manager.games.common.words import capitalised
from ui.shell.session import Session
from ui.shell.times import local_time
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.layout import column, divider, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import ElidedLabel, muted


class Ledger(QWidget):
    """Shows a game's rows of that `kind`.

    Rows with a `balance` get a running total. Those with an `entry_id` and an `at` can be corrected.
    `notes` is the title of a column for each line's note, and `whose` a column to put before the reason.
    """

    def __init__(
        self,
        session: Session[Any],
        kind: type[LedgerRow],
        empty: str,
        notes: str = "",
        whose: Column[Any] | None = None,
    ) -> None:
        super().__init__()
        self._session, fields = session, kind.__struct_fields__
        columns: list[Column[Any]] = [
            Column("When", lambda line: line.when or local_time(line.at), colour="muted"),
            *([whose] if whose else []),
            Column("What", lambda line: line.reason, stretch=not notes),
        ]
        if notes:
            columns.append(Column(notes, lambda line: line.note, stretch=True, colour="muted"))
        columns += [_change(field, unit) for field, unit in kind.units.items()]
        if "balance" in fields:
            total = f"{capitalised(next(iter(kind.units.values())))} after"
            columns.append(Column(total, lambda line: figure(line.balance) or "0", number=True, bold=True))
        self.table = RecordTable("Ledger", columns, empty=empty)
        self.what, self.working = ElidedLabel("", "strong"), muted(wrap=True)
        self.correct_button = Button("Correct…", self._correct, icon="edit")
        self.setLayout(layout := column((self.table, 1)))
        self.setFocusProxy(self.table)
        self._correctable = "entry_id" in fields
        if self._correctable:
            layout.addWidget(divider())
            words = column(self.what, self.working, spacing=2)
            layout.addLayout(row((words, 1), self.correct_button, margins=GAP // 2))
            self.table.row_selected.connect(self._explain)
            self.table.row_activated.connect(self._correct)

    def show_lines(self, lines: Sequence[LedgerRow]) -> None:
        self.table.set_rows(lines)
        if self._correctable:
            self._explain()

    def _explain(self) -> None:
        line = self.table.current()
        self.what.setText(f"{line.reason} · {local_time(line.at)}" if line else "")
        self.working.setText(line.note if line else "Select a line to see how it came about.")
        self.correct_button.disable_because("" if line else "Select a line first.")

    def _correct(self) -> None:
        if line := self.table.current():
            self._session.edit_entry(line.entry_id)


def figure(value: int, sign: str = "") -> str:
    """A number with its thousands marked, or nothing for 0. `sign` may be "+"."""
    return f"{value:{sign},}".replace("-", "−") if value else ""


def _change(field: str, unit: str) -> Column[LedgerRow]:
    return Column(
        capitalised(unit),
        lambda line: figure(getattr(line, field), "+"),
        number=True,
        colour=lambda line: "good" if getattr(line, field) > 0 else "bad",
    )
