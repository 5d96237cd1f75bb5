"""A new campaign's players, typed or taken from a spreadsheet, beside the list as it was understood."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QPlainTextEdit

from campaign_manager.exchange import founders, proposals
from campaign_manager.exchange.headings import knows_headings
from campaign_manager.exchange.intake import Intake
from campaign_manager.exchange.player_lists import Entrant, read_entrants, write_entrants
from campaign_manager.exchange.sheets import Sheet, read_sheets
from campaign_manager.games.common.words import counted, listed, normalised
from campaign_manager.games.game import Game
from campaign_manager.journal.errors import UserError
from campaign_manager.journal.records import Action
from ui.shell import file_dialogs
from ui.shell.plug import SetupPage
from ui.tables.commands import tables_in
from ui.tables.import_dialog import ImportDialog
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.layout import Card, column, panel, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import banner, muted, wrapped

# Given the names on the list, it asks for more people, and gives each with what they last played.
PickPeople = Callable[[Sequence[str]], Sequence[tuple[str, str]]]


class _ListText(QPlainTextEdit):
    """`take` is offered whatever is pasted or dropped, and says whether it has dealt with it."""

    def __init__(self, text: str, take: Callable[[QMimeData], bool]) -> None:
        super().__init__(text)
        self._take = take

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return bool(tables_in(source)) or super().canInsertFromMimeData(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if not self._take(source):
            super().insertFromMimeData(source)


class PlayerListPage(SetupPage):
    """A game gives `first_actions` from `entrants`, and may add its own fields to `below`.

    `side` is what follows a name, such as "house". Without one, a line is a name, commas and all.
    """

    side_is_person = False  # a line names a faction, and then who plays it

    def __init__(
        self, side: str = "", carried: Sequence[tuple[str, str]] = (), *, what: str = "player"
    ) -> None:
        super().__init__()
        self._side, self._what = side, what
        self.entrants: list[Entrant] = []
        self._campaign: tuple[Game[Any], Any] | None = None  # the game, and the state that it opens with
        self._rows: dict[str, Any] = {}  # by name, what a sheet or last season says beyond name and side
        self.text = _ListText(write_entrants(carried, sides=bool(side)), self._take_dropped)
        self.text.setAccessibleName(f"{what.capitalize()}s{f' and {side}s' if side else ''}")
        self.text.setTabChangesFocus(True)
        self.text.setPlaceholderText(f"Name, {side}" if side else "Name")
        columns: list[Column[Entrant]] = [
            Column(what.capitalize(), lambda entrant: entrant.name, bold=True, stretch=True),
            *([Column(side.capitalize(), self.side_of, stretch=True)] if side else []),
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
        self.import_button = Button("From a spreadsheet…", self.import_file, icon="tables")
        self.club_button = Button("From the club…", self._pick, icon="players")
        self.club_button.hide()
        self._picker: PickPeople | None = None
        self.notice = banner(tone="bad")
        how = f": the name, a comma, the {side}" if side else ""
        top = row(
            (wrapped(f"One {what} a line{how}. Or paste or drop your members' sheet."), 1),
            self.club_button,
            self.import_button,
        )
        sides = row((self.text, 2), (Card("", self.table, padding=GAP), 3), spacing=2 * GAP)
        self._offered: Sequence[Sheet] = ()
        self._offer_words = banner()
        take = Button(f"Take the {what}s…", lambda: self._preview(self._offered), "primary", "tables")
        self._offer = panel(row((self._offer_words, 1), take))
        self._offer.hide()
        self.setLayout(column(self._offer, (sides, 1), top, self.notice, self.count, self.below))
        self.setFocusProxy(self.text)
        self.text.textChanged.connect(self._read)
        self._read()

    def begin(self, game: Game[Any], state: Any, members: Sequence[Any]) -> None:
        self._campaign = game, state
        listed_already = {normalised(entrant.name) for entrant in self.entrants}
        self._keep(members, adding=not any(normalised(row.name) in listed_already for row in members))

    def offer_people(self, picker: PickPeople | None) -> None:
        self._picker = picker
        self.club_button.setVisible(picker is not None)

    def offer_sheets(self, source: str, sheets: Sequence[Sheet]) -> None:
        """Offer the members in a file that was chosen for its tables, to save finding it again."""
        self._offered = sheets
        self._offer_words.setText(f"{source} also lists your {self._what}s.")
        self._offer.show()

    def last_actions(self, state: Any) -> list[Action]:
        typed = ["name", *filter(None, [self._side])]
        rows = list(self._rows.values())
        return founders.rest_of_rows(self._campaign[0], state, rows, typed) if self._campaign else []

    def import_file(self, path: Path | None = None) -> None:
        if self._campaign and (path := path or file_dialogs.table_to_read(self, f"Choose the {self._what}s")):
            try:
                self._preview(read_sheets(path, knows_headings(proposals.importable(self._campaign[0]))))
            except UserError as error:
                self.notice.show_text(str(error), "bad")

    def missing(self) -> str:
        return next((f"Line {e.line}: {e.problem}" for e in self.entrants if e.problem), "")

    def side_of(self, entrant: Entrant) -> str:
        return entrant.side

    def note(self, entrant: Entrant) -> str:
        return ""

    def tally(self) -> str:
        return f"{counted(len(self.entrants), self._what)}."

    def _pick(self) -> None:
        assert self._picker
        picked = self._picker([each.side if self.side_is_person else each.name for each in self.entrants])
        self._append([(side or name, name) if self.side_is_person else (name, side) for name, side in picked])

    def _append(self, lines: Sequence[tuple[str, str]]) -> None:
        if lines:
            typed = self.text.toPlainText().rstrip()
            self.text.setPlainText(f"{typed}\n{write_entrants(lines, sides=bool(self._side))}".lstrip("\n"))

    def _take_dropped(self, dropped: QMimeData) -> bool:
        roster = proposals.editing_of(self._campaign[0]).players if self._campaign else None
        if roster and (paths := tables_in(dropped)):
            self.import_file(paths[0])
        elif roster and (sheet := founders.pasted_table(roster.table, dropped.text())):
            self._preview([sheet])
        else:
            return False
        return True

    def _preview(self, sheets: Sequence[Sheet]) -> None:
        assert self._campaign
        game, state = self._campaign
        if (roster := proposals.editing_of(game).players) is None:
            return
        now = {**proposals.tables_now(game, state), roster.table.name: ()}
        intake = Intake(sheets, (), now, players=roster.table, wanted=roster.table)
        dialog = ImportDialog(self, intake)
        dialog.replace.hide()
        if dialog.ask():
            self._offer.hide()
            self._keep(intake.proposals[0].rows, adding=True)

    def _keep(self, rows: Sequence[Any], *, adding: bool) -> None:
        """With `adding`, those who are not on the list yet are put under it."""
        self._rows |= {normalised(row.name): row for row in rows}
        there = {normalised(entrant.name) for entrant in self.entrants}
        new = [(row.name, getattr(row, self._side, "")) for row in rows if normalised(row.name) not in there]
        self._append(new if adding else ())
        self._read()

    def _read(self) -> None:
        self.entrants = read_entrants(self.text.toPlainText(), sides=bool(self._side))
        self.table.set_rows(self.entrants)
        there = {normalised(entrant.name) for entrant in self.entrants}
        noted = {key: row.name for key, row in self._rows.items() if row.notes or row.further}
        kept = f" Private notes are kept for {len(there & set(noted))}." if noted else ""
        self.count.setText(self.tally() + kept)
        gone = listed(name for key, name in noted.items() if key not in there)
        lost = f"Not on the list, so their private notes stay behind: {gone}."
        self.notice.show_text(lost if gone else "", "warning")
        self.changed.emit()
