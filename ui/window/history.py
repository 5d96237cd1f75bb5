"""History: everything that was entered, newest first, and the way to correct it."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from campaign_manager.games.common.words import unaccented
from campaign_manager.journal.correction import Change
from campaign_manager.journal.history import HistoryLine
from campaign_manager.journal.records import Entry
from ui.shell.plug import GameUi, HistoryButton, Screen
from ui.shell.session import Session
from ui.shell.times import local_time
from ui.theme import GAP, Tone
from ui.widgets.buttons import Button
from ui.widgets.fields import Picker, TextField
from ui.widgets.layout import STRETCH, Card, ScrollColumn, add, clear, column, divider, row
from ui.widgets.matching import matches
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import Label, muted, pill, wrapped

_TONES: dict[str, Tone] = {
    "Corrected": "accent",
    "Correction": "accent",
    "Merge": "accent",
    "Inserted": "accent",
    "Overridden": "warning",
    "Lapsed": "warning",
    "Dropped": "bad",
    "Undone": "muted",
}
_ALL = "all"
_ALL_TIME, _ANYONE = (_ALL, "All time"), (_ALL, "By anyone")
_WAYS = {
    "window": "in the window",
    "command": "with a command",
    "phone": "on a phone",
    "import": "by an import",
    "merge": "by a merge",
}


class HistoryScreen(Screen[Any]):
    def __init__(self, session: Session[Any], game_ui: GameUi) -> None:
        super().__init__(session, "History")
        self._game_ui = game_ui
        self._lines: list[HistoryLine] = []
        self._waived: set[str] = set()
        self.search = TextField("Search the history", placeholder="Search names, battles, dice, reasons…")
        self.period = Picker("Period", [_ALL_TIME], _ALL)
        self.author = Picker("Entered by", [_ANYONE], _ALL)
        self.table = RecordTable("History", self._columns(), _key, empty="Nothing in the history matches.")
        self.correct_button = Button("Correct…", self._correct, icon="edit")
        self.drop_button = Button("Drop…", self._drop, "danger", "trash")
        self.rewind_button = Button("Rewind to here…", self._rewind, icon="undo")
        self._play: Mapping[str, str] = {}
        self._details = ScrollColumn()
        pane = Card("", (self._details, 1))
        pane.setFixedWidth(37 * GAP)
        pane.body.addWidget(self.rewind_button)
        if session.campaign.game.correctable:
            pane.body.addLayout(row((self.correct_button, 1), (self.drop_button, 1)))
            for extra in self._game_ui.history_buttons:
                self.toolbar.addWidget(Button(extra.title, partial(self._compose, extra), icon=extra.icon))
        listing = column(
            row((self.search, 1), self.author, self.period), (Card("", self.table, padding=GAP), 1)
        )
        self.body.addLayout(row((listing, 1), pane, spacing=2 * GAP), 1)
        self.setFocusProxy(self.table)
        self.search.changed.connect(self._filter)
        self.period.changed.connect(self._filter)
        self.author.changed.connect(self._filter)
        self.table.row_selected.connect(self._show_details)
        self.table.row_activated.connect(self.correct_button.click)

    def refresh(self) -> None:
        campaign = self.session.campaign
        self._lines = campaign.history()[::-1]
        self._waived = {entry.id for entry in campaign.journal.timeline if entry.waiver}
        self._play = campaign.lines_of_play()
        periods = dict.fromkeys(line.period for line in self._lines)
        self.period.set_choices([_ALL_TIME, *((period, period) for period in periods)])
        names = sorted({line.by for line in self._lines if line.by}, key=unaccented)
        ways = {line.via for line in self._lines}
        by_way = [(f"via {way}", words.capitalize()) for way, words in _WAYS.items() if way in ways]
        self.author.set_choices([_ANYONE, *((f"by {name}", name) for name in names), *by_way])
        for picker in (self.period, self.author):
            if not picker.value():
                picker.set_value(_ALL)
        self._filter()

    def show_subject(self, subject: str) -> None:
        """An entry's id, or else words to search for."""
        self.period.set_value(_ALL)
        self.author.set_value(_ALL)
        self.search.clear()
        if not self.table.select(subject):
            self.search.set_value(subject)

    def _columns(self) -> tuple[Column[HistoryLine], ...]:
        return (
            Column("When", lambda line: local_time(line.at), colour="muted", optional=True),
            Column("Period", lambda line: line.period, colour="muted", optional=True),
            Column(
                "What happened",
                lambda line: line.summary,
                stretch=True,
                width=32 * GAP,
                colour=lambda line: "" if line.counts else "faint",
                icons=lambda line: [("dice", "muted")] if line.dice else [],
                tooltip=lambda line: line.dice,
            ),
            Column("By", lambda line: line.by, width=10 * GAP, colour="muted", optional=True),
            Column("", self._mark, width=12 * GAP, colour=lambda line: _TONES.get(self._mark(line), "")),
        )

    def _mark(self, line: HistoryLine) -> str:
        if line.standing:
            return line.standing.capitalize()
        if not line.entry_id and line.via == "merge":
            return "Merge"
        return "Overridden" if line.entry_id in self._waived else "" if line.entry_id else "Correction"

    def _filter(self) -> None:
        lines, period = self._lines, self.period.value()
        if period not in ("", _ALL):
            lines = [line for line in lines if line.period == period]
        if (author := self.author.value()) not in ("", _ALL):
            lines = [line for line in lines if author in (f"by {line.by}", f"via {line.via}")]
        if typed := self.search.value():
            lines = [line for line in lines if matches(typed, *self._searched(line))]
        self.table.set_rows(lines)
        self.table.select_any()
        whole = f"{len(self._lines):,} {'entry' if len(self._lines) == 1 else 'entries'}"
        self.subtitle.setText(
            f"{whole}, newest first" if lines is self._lines else f"{len(lines):,} of {whole}"
        )
        self._show_details()

    def _searched(self, line: HistoryLine) -> tuple[str, ...]:
        return line.summary, *line.details, line.dice, *line.notes, line.by, self._mark(line)

    def _show_details(self) -> None:
        line, body = self.table.current(), self._details.body
        clear(body)
        why_not = self._why_fixed(line)
        entry = self._entry()
        retyped = (
            "" if entry and self._game_ui.can_edit(entry) else "It has nothing to retype, but can be dropped."
        )
        self.correct_button.disable_because(why_not or retyped)
        self.drop_button.disable_because(why_not)
        is_play = entry is not None and entry.id in self._play
        self.rewind_button.setVisible(is_play)
        game = self.session.campaign.game
        self.rewind_button.disable_because(self._why_settled(line) or game.why_not_rewind(self.session.state))
        if game.correctable:
            self.correct_button.setVisible(not is_play)
            self.drop_button.setVisible(not is_play)
        if line is None:
            add(body, muted("Select an entry to see what it did.", wrap=True))
            return
        if mark := self._mark(line):
            add(body, row(pill(mark, _TONES[mark]), STRETCH))
        add(body, Label(line.summary, "heading", wrap=True), muted(f"{line.period} · {local_time(line.at)}"))
        when = local_time(line.entered) if line.standing == "inserted" else ""
        if how := ", ".join(filter(None, (line.by and f"by {line.by}", _WAYS.get(line.via), when))):
            add(body, muted(f"Entered {how}", wrap=True))
        for paragraphs in (line.details, (line.dice,) if line.dice else (), line.notes):
            if paragraphs:
                add(body, divider(), *map(wrapped, paragraphs))
        if entry and not is_play and (fixed := self.session.campaign.game.why_fixed(entry.action)):
            add(body, divider(), muted(fixed, wrap=True))

    def _why_fixed(self, line: HistoryLine | None) -> str:
        entry = self._entry()
        return self._why_settled(line) or (
            self.session.campaign.game.why_fixed(entry.action) if entry else ""
        )

    def _why_settled(self, line: HistoryLine | None) -> str:
        if line is None:
            return "Select an entry first."
        if not line.entry_id:
            return "This is a correction. Undo it, or correct the entry again."
        if line.standing in ("dropped", "undone"):
            return f"This entry was {line.standing}, and no longer counts."
        if any(
            placing.entry.id == line.entry_id for placing in self.session.campaign.journal.done[0].placings
        ):
            return "This entry opened the campaign. Change the settings instead."
        return ""

    def _entry(self) -> Entry | None:
        line = self.table.current()
        return self.session.campaign.journal.find(line.entry_id) if line else None

    def _correct(self) -> None:
        if entry := self._entry():
            self.session.edit_entry(entry.id)

    def _rewind(self) -> None:
        if entry := self._entry():
            self.session.rewind_wanted.emit(entry.id)

    def _drop(self) -> None:
        if entry := self._entry():
            self.session.correct(Change(f"Dropped “{entry.summary}”", "", drop=(entry.id,)))

    def _compose(self, extra: HistoryButton) -> None:
        if change := extra.compose(self.session, self._entry()):
            self.session.correct(change)


def _key(line: HistoryLine) -> object:
    return line.entry_id or line.entered
