"""The preview of a correction, which also asks for its reason."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from campaign_manager.campaign import Outcome
from campaign_manager.journal.correction import Change, Correction, Ruling
from ui.shell.preview import PreviewDialog
from ui.shell.recorder import Recorder
from ui.theme import GAP
from ui.widgets.fields import TextField
from ui.widgets.layout import Card, ScrollColumn, add, row
from ui.widgets.progress import Progress
from ui.widgets.text import Label, wrapped


class CorrectionDialog(PreviewDialog):
    """Raises a UserError if the change is impossible."""

    def __init__(self, session: Recorder[Any], change: Change) -> None:
        words = ("Preview the correction", "Make the correction", change.label)
        if change.undoes:
            kept = "What others have entered since is kept, and decided again."
            words = ("Undo your step", "Undo it", f"{change.label}. {kept}")
        elif change.rewinds:
            again = "What followed is played again with the same dice, as far as it still works."
            words = ("Preview the rewind", "Rewind", f"{change.label}. {again}")
        super().__init__(session, _planned(session, change, {}, session.window), *words)
        self._own = wrapped()
        self.reason = TextField("Reason", change.reason, "What was wrong? It is kept in the history")
        following = ScrollColumn(self.conflicts, self._own, self.knock_ons, self._rest)
        cards = row(
            (Card("Before", self.before, padding=12), 9),
            (Card("After", self.after, padding=12), 10),
            (Card("What follows", following, padding=12), 9),
        )
        reason = row(Label("Reason", tone="muted"), (self.reason, 1), spacing=2 * GAP)
        add(self.body, (cards, 1), self.notice, reason)
        self.reason.changed.connect(self._check)
        self._show()
        self.reason.setFocus()

    def work_out(self) -> Correction[Any]:
        change = replace(self.correction.change, reason=self.reason.value())  # waivers quote it
        return _planned(self._session, change, self._rulings, self)

    def commit(self) -> Outcome:
        return self._session.campaign.correct(self.correction)

    def _let_all_stand(self) -> None:
        super()._let_all_stand()
        self.reason.setFocus()

    def _show(self) -> None:
        self._own.show_text("\n".join(filter(None, (_losses(self.correction), _own_words(self.correction)))))
        super()._show()

    def _why_not(self) -> str:
        return super()._why_not() or ("" if self.reason.value() else "Give a reason.")


def _planned(
    session: Recorder[Any], change: Change, rulings: dict[str, Ruling], parent: QWidget | None
) -> Correction[Any]:
    with Progress(parent, "Working out what follows") as progress:
        return session.campaign.plan(change, rulings, progress=progress)


def _losses(correction: Correction[Any]) -> str:
    """How much play a rewind loses. The list below may be too long to show it at a glance."""
    dropped = sum(knock_on.kind == "dropped" for knock_on in correction.knock_ons)
    if not (dropped and correction.change.rewinds):
        return ""
    return "1 later entry is dropped." if dropped == 1 else f"{dropped} later entries are dropped."


def _own_words(correction: Correction[Any]) -> str:
    """What the entries that the scorekeeper wrote will say."""
    changed = {*correction.change.replace, *(entry.id for entry in correction.change.restore)}
    own = (
        placing.entry
        for placing in correction.placings
        if placing.how in ("insert", "append") or placing.entry.id in changed
    )
    return "\n".join(" ".join([f"{entry.summary}.", *entry.details]) for entry in own)
