"""The latest step in words, with the button that takes it back."""

from collections.abc import Iterable
from typing import Any

from campaign_manager.games.common.words import shortened
from ui.shell.session import Session
from ui.widgets.buttons import Button
from ui.widgets.layout import Card, row
from ui.widgets.text import ElidedLabel, muted, set_tooltip

_MOST_LETTERS = 220


class JustNow(Card):
    def __init__(self, session: Session[Any]) -> None:
        self._session = session
        self.summary, self.details = ElidedLabel("", "strong"), muted(wrap=True)
        self.undo_button = Button("Undo", session.undo, "quiet", "undo")
        self.redo_button = Button("Redo", session.redo, "quiet", "redo")
        super().__init__(
            "Just now", self.summary, self.details, corner=row(self.redo_button, self.undo_button)
        )

    def refresh(self, names: Iterable[str] = ()) -> None:
        """Show the latest step. `names` are shortened first when the line is too long."""
        journal = self._session.campaign.journal
        step, undone = journal.undoable, self._session.to_redo()
        latest = next(each for each in reversed(journal.steps) if each.kind != "inbox")
        other = (
            step.author if step and not step.author.is_same_person(self._session.campaign.author) else None
        )
        self.heading.setText(
            "Just now" if self._session.last_outcome else f"Latest, from {other.name}" if other else "Latest"
        )
        if undone and latest.target == undone.id and latest.kind != "redo":
            summary, details = f"Undone: {undone.label}", ""
        elif step is None:
            summary, details = "Nothing has been entered yet", ""
        elif step.kind == "merge":  # its reason is the app's own account of it
            summary, details = step.label, step.reason
        elif step.kind != "play":
            summary, details = step.label, f"Reason: {step.reason}"
        else:
            entries = [placing.entry for placing in step.placings]
            reasons = dict.fromkeys(f"Allowed anyway: {e.waiver.reason}" for e in entries if e.waiver)
            # Of many entries of one kind, as in an import, only the summaries say whose each is.
            kinds = [type(e.action) for e in entries if e.details]
            many = len(kinds) > len(set(kinds))
            told = [line for e in entries for line in ([f"{e.summary}."] if many else e.details)]
            summary, details = step.label, " ".join([*told, *reasons])
        self.summary.setText(summary)
        self.summary.naming(names)
        self.details.show_text(shortened(details, _MOST_LETTERS))
        set_tooltip(self.details, details if len(details) > _MOST_LETTERS else "")
        theirs = f"{other.name} entered this. Take it back from the Edit menu or History." if other else ""
        self.undo_button.disable_because(theirs if step else "There is nothing to undo.")
        self.redo_button.setVisible(undone is not None)
