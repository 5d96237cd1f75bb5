"""The preview of a change to the past: the standings before and after, and all else that it touches."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QRadioButton, QWidget

from campaign_manager.campaign import Outcome
from campaign_manager.games.common.standings import StandingRow
from campaign_manager.journal.correction import Conflict, Correction, KnockOn, Ruling
from campaign_manager.journal.errors import UserError
from ui.shell.recorder import Recorder
from ui.theme import GAP, Tone
from ui.widgets.buttons import Button
from ui.widgets.dialog import Dialog
from ui.widgets.keyed_list import KeyedList
from ui.widgets.layout import column, panel, row
from ui.widgets.ranks import rank_column
from ui.widgets.table import Column, RecordTable, movement_column
from ui.widgets.text import Label, banner, muted, pill, set_tooltip

_TONES: dict[str, Tone] = {"repriced": "accent", "lapsed": "warning", "revived": "good", "dropped": "bad"}
_KNOCK_ONS_SHOWN = 60
_MOVED = "The campaign changed while this was open. The preview is up to date again: look it over."


class PreviewDialog(Dialog):
    """The standings before and after, and what follows. A subclass works the change out and commits it."""

    def __init__(
        self, session: Recorder[Any], correction: Correction[Any], title: str, verb: str, intro: str
    ) -> None:
        super().__init__(session.window, title, verb, intro=intro, width=840)
        self._session, self.correction = session, correction
        self._rulings: dict[str, Ruling] = {}
        self._obstacle = ""
        self._was: dict[str, StandingRow] = {}
        self._changed: set[str] = set()
        self.before, self.after = self._table("Standings before"), self._table("Standings after", moves=True)
        # A ruling is left out of the record, so that choosing does not rebuild the row under the keyboard.
        self.conflicts: KeyedList[Conflict] = KeyedList(
            lambda conflict: conflict.entry_id, self._conflict_row
        )
        self.knock_ons: KeyedList[KnockOn] = KeyedList(lambda knock_on: knock_on.entry_id, self._knock_on_row)
        self._rest = muted(wrap=True)
        self.notice, self.status = banner(tone="warning"), muted()
        self._keep_all = Button("Let all stand", self._let_all_stand)
        self.footer.insertWidget(0, self.status)
        self.footer.insertWidget(1, self._keep_all)
        self.resize(self.fitting(1200, 620))
        session.changed.connect(self._journal_moved)

    def work_out(self) -> Correction[Any]:
        raise NotImplementedError

    def commit(self) -> Outcome:
        raise NotImplementedError

    def confirm(self) -> None:
        campaign, seen = self._session.campaign, self.correction.head
        self._plan()
        if self.correction.head != seen or self._why_not():
            return
        self._session.changed.disconnect(self._journal_moved)
        if self._session.write(self.commit):
            self.accept()
            return
        self._session.changed.connect(self._journal_moved)
        self._plan()
        self.notice.show_text(
            self._obstacle or (_MOVED if campaign.journal.head != seen else self._session.last_error)
        )

    def rule(self, entry_id: str, ruling: Ruling) -> None:
        self._rulings[entry_id] = ruling
        self._plan()

    def _let_all_stand(self) -> None:
        self._rulings.update({conflict.entry_id: "keep" for conflict in self.correction.unruled})
        self.conflicts.set_rows([])  # so that each row is built again with its ruling
        self._plan()

    def _journal_moved(self) -> None:
        if self.isVisible():
            self._plan()
            self.notice.show_text(self._obstacle or _MOVED)

    def _plan(self) -> None:
        try:
            self.correction, self._obstacle = self.work_out(), ""
        except UserError as error:
            self._obstacle = str(error)
        self._show()

    def _show(self) -> None:
        correction, placings = self.correction, self._session.campaign.game.placings
        before, after = placings(correction.before), placings(correction.after)
        self._was = {placed.id: placed for placed in before}
        self._changed = {placed.id for placed in set(before) ^ set(after)}
        self.before.set_rows(before)
        self.after.set_rows(after)
        self.conflicts.set_rows(replace(conflict, ruling=None) for conflict in correction.conflicts)
        self.knock_ons.set_rows(correction.knock_ons[:_KNOCK_ONS_SHOWN])
        more = len(correction.knock_ons) - _KNOCK_ONS_SHOWN
        quiet = "" if correction.conflicts or correction.knock_ons else "No later entry is affected."
        self._rest.show_text(f"And {more} more." if more > 0 else quiet)
        self.notice.show_text(self._obstacle or "\n".join(correction.warnings))
        self._check()

    def _check(self) -> None:
        why_not = self._why_not()
        self.confirm_button.disable_because(why_not)
        self._keep_all.setVisible(len(self.correction.unruled) > 1)
        self.status.setText(
            why_not or f"One {'Redo brings' if self.correction.change.undoes else 'Undo takes'} it all back."
        )

    def _why_not(self) -> str:
        if self._obstacle:
            return "This cannot be done."
        if unruled := len(self.correction.unruled):
            return f"Rule on {unruled} conflicts." if unruled > 1 else "Rule on the conflict."
        return ""

    def _table(self, name: str, *, moves: bool = False) -> RecordTable[StandingRow]:
        columns: list[Column[StandingRow]] = [
            rank_column(lambda: table.rows),
            Column(
                "Name",
                lambda placed: placed.name,
                stretch=True,
                width=9 * GAP,
                tooltip=lambda placed: placed.record,
            ),
            Column("Record", lambda placed: placed.record, colour=lambda placed: "muted", optional=True),
            Column("Score", lambda placed: placed.score, number=True, bold=True),
        ]
        if moves:
            columns.append(
                movement_column(lambda placed: self._was.get(placed.id, placed).rank - placed.rank)
            )
        table: RecordTable[StandingRow] = RecordTable(
            name, columns, tint=lambda placed: "accent_soft" if placed.id in self._changed else ""
        )
        table.setSelectionMode(table.SelectionMode.NoSelection)
        return table

    def _knock_on_row(self, knock_on: KnockOn) -> QWidget:
        is_play = self.correction.change.rewinds and knock_on.kind == "repriced"  # play has no price
        tag = pill("Changed" if is_play else knock_on.kind.capitalize(), _TONES[knock_on.kind])
        return effect_row(tag, knock_on.summary, knock_on.explanation)

    def _conflict_row(self, conflict: Conflict) -> QWidget:
        choices: list[tuple[str, Ruling]] = [
            (conflict.keeping or "Let it stand", "keep"),
            ("Drop it", "drop"),
        ]
        buttons = [
            radio(
                words,
                self._rulings.get(conflict.entry_id) == ruling,
                partial(self.rule, conflict.entry_id, ruling),
            )
            for words, ruling in choices
        ]
        if not conflict.droppable:
            buttons[1].setEnabled(False)
            set_tooltip(buttons[1], "This is the entry that you are making. Cancel to leave it out.")
        return effect_row(pill("Conflict", "bad"), conflict.summary, conflict.explanation, buttons)


def radio(words: str, chosen: bool, choose: Callable[[], None]) -> QRadioButton:
    button = QRadioButton(words)
    button.setChecked(chosen)
    button.toggled.connect(lambda on: choose() if on else None)
    return button


def effect_row(tag: QWidget, summary: str, explanation: str, choices: Sequence[QWidget] = ()) -> QWidget:
    words = (
        row(tag, (Label(summary, "strong", wrap=True), 1)),
        (muted(explanation, wrap=True) if explanation else None),
    )
    return panel(column(*words, *choices, spacing=GAP // 2, margins=(0, GAP, 0, GAP)))
