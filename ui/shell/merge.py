"""The preview of a merge: what the other copy has, and the questions that only a person can settle."""

from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from campaign_manager import merging
from campaign_manager.campaign import Campaign, Outcome
from campaign_manager.games.common.words import counted
from campaign_manager.journal.correction import Correction
from campaign_manager.journal.errors import UserError
from campaign_manager.journal.merging.plan import Choices, Finding, Merge
from campaign_manager.journal.merging.rows import Question, Side
from ui.shell.preview import PreviewDialog, effect_row, radio
from ui.shell.recorder import WAITING, Recorder
from ui.shell.times import local_time
from ui.theme import GAP, Tone
from ui.widgets.buttons import Button
from ui.widgets.dialog import tell
from ui.widgets.fields import Tick
from ui.widgets.keyed_list import KeyedList
from ui.widgets.layout import Card, ScrollColumn, add, column, panel, row
from ui.widgets.progress import Progress
from ui.widgets.text import Label, muted, pill, wrapped

_TONES: dict[str, Tone] = {"new": "good", "corrected": "accent", "taken back": "warning", "on both": "muted"}
_ASKED = {
    "two answers": "The copies give two answers. Which is right?",
    "impossible together": "These cannot both stand. Which is right?",
    "two lines of play": "Both copies played on. Which game stands?",
}
_SIDES: dict[Side, str] = {"ours": "This copy", "theirs": "The other copy"}
_SHOWN_AT_FIRST = 40


def offer_merge(session: Recorder[Any], path: Path, called: str = "") -> bool:
    """Show what merging that file would do, and do it if the user agrees."""
    called = called or path.name
    try:
        session.campaign.refresh()
        with Progress(session.window, WAITING) as waiting:
            other = merging.open_copy(session.campaign, path, waiting)
        merge = _worked_out(session, other, Choices(), session.window, called)
    except UserError as error:
        tell(session.window, "That file cannot be merged", str(error))
        return False
    if not merge.has_news:
        session.notify(f"This copy already has everything that is in {called}.", "good")
        return True
    return MergeDialog(session, other, merge, called).ask()


class MergeDialog(PreviewDialog):
    def __init__(self, session: Recorder[Any], other: Campaign[Any], merge: Merge[Any], called: str) -> None:
        super().__init__(session, merge.correction, f"Merge {called}", "Merge", merging.summary(merge))
        self._other, self.merge, self._shown = other, merge, _SHOWN_AT_FIRST
        self._called = called
        self._picks: dict[str, Side] = {}
        self._apart: set[str] = set()
        self.questions: KeyedList[Question] = KeyedList(lambda question: question.id, self._question_row)
        self.findings: KeyedList[Finding] = KeyedList(lambda found: found.their_id, self._finding_row)
        self._more = Button("Show more", self._show_more, "quiet")
        parts = self.questions, self.conflicts, self.knock_ons, self._rest, self.findings, self._more
        cards = row(
            (Card("What the merge does", ScrollColumn(*parts), padding=12), 12),
            (Card("Before", self.before, padding=12), 8),
            (Card("After", self.after, padding=12), 9),
        )
        add(self.body, (cards, 1), self.notice)
        self._show()

    def work_out(self) -> Correction[Any]:
        choices = Choices(self._picks, self._rulings, tuple(self._apart))
        self.merge = _worked_out(self._session, self._other, choices, self, self._called)
        return self.merge.correction

    def commit(self) -> Outcome:
        return merging.commit(self._session.campaign, self._other, self.merge)

    def _show(self) -> None:
        super()._show()
        merge = self.merge
        kept = " Whatever you leave out stays in a backup." if merge.questions else ""
        self.intro.setText(f"{merging.summary(merge)}. That file is only read.{kept}")
        self.questions.set_rows(replace(question, pick=None) for question in merge.questions)
        # What may need a decision comes first.
        findings = sorted(merge.findings, key=lambda f: f.kind == "new" and f.their_id not in self._apart)
        self.findings.set_rows(findings[: self._shown])
        self._more.setVisible(len(findings) > self._shown)
        self._more.set_text(f"Show more ({len(findings) - self._shown} to go)")
        self._rest.setVisible(len(merge.correction.knock_ons) > len(self.knock_ons.widgets()))

    def _show_more(self) -> None:
        self._shown += 4 * _SHOWN_AT_FIRST
        self._show()

    def _why_not(self) -> str:
        if not self._obstacle and (unanswered := len(self.merge.unanswered)):
            return f"Answer {counted(unanswered, 'question')}."
        return super()._why_not()

    def _pick(self, question_id: str, side: Side) -> None:
        self._picks[question_id] = side
        self._plan()

    def _tell_apart(self, their_id: str) -> None:
        self._apart ^= {their_id}
        self._plan()

    def _question_row(self, question: Question) -> QWidget:
        parts = column(row(pill("Question", "bad"), (Label(_ASKED[question.kind], "strong", wrap=True), 1)))
        for side, answer in zip(_SIDES, (question.ours, question.theirs), strict=True):
            by = ", ".join(filter(None, (answer.by, local_time(answer.at) if answer.at else "")))
            chosen = self._picks.get(question.id) == side
            add(parts, radio(_SIDES[side], chosen, partial(self._pick, question.id, side)))
            said = [wrapped(_lines(answer.lines)), muted(by, wrap=True)]
            if answer.built_on:
                said.append(Label(f"Lapses without it: {_lines(answer.built_on)}", "strong", wrap=True))
            add(parts, column(*said, spacing=0, margins=(3 * GAP, 0, 0, 0)))
        return panel(column(parts, margins=(0, GAP, 0, GAP)))

    def _finding_row(self, found: Finding) -> QWidget:
        ticks = []
        if found.may_be_two or found.their_id in self._apart:
            ticks = [Tick("It really happened twice", found.their_id in self._apart)]
            ticks[0].changed.connect(partial(self._tell_apart, found.their_id))
        note = " ".join(filter(None, (found.by and f"By {found.by}.", found.note)))
        return effect_row(pill(found.kind.capitalize(), _TONES[found.kind]), found.summary, note, ticks)


def _worked_out(
    session: Recorder[Any], other: Campaign[Any], choices: Choices, parent: QWidget | None, called: str
) -> Merge[Any]:
    with Progress(parent, "Comparing the two copies") as progress:
        return merging.preview(session.campaign, other, choices, progress, called)


def _lines(lines: tuple[str, ...]) -> str:
    return "\n".join(merging.abridged(lines))
