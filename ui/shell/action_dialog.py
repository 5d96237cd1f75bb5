"""The base of every game's forms: it shows the consequence, or the problem, before the click."""

from datetime import datetime
from typing import Generic

from PySide6.QtWidgets import QLayout, QWidget

from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action
from campaign_manager.journal.rules import S
from ui.shell.action_form import Past as Past
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.dialog import Dialog
from ui.widgets.fields import TextField, Tick
from ui.widgets.form import Form, FormRow
from ui.widgets.layout import STRETCH, Card, add, column, panel, row
from ui.widgets.text import Label, banner, muted, wrapped

_CHANGE_SIGNALS = ("changed", "textChanged", "toggled", "currentIndexChanged", "valueChanged")


class ActionDialog(Dialog, Generic[S]):
    """A subclass adds its fields with `add_field`, or lays them out in `fields`, and implements `action`.

    Given a past `state` (and `at`) it only composes: it records nothing, and leaves waivable
    problems to the correction's preview. `run` returns the action in both cases.
    """

    def __init__(
        self,
        session: Session[S],
        title: str,
        confirm: str = "Record",
        *,
        intro: str = "",
        state: S | None = None,
        at: datetime | None = None,
        width: int = 520,
    ) -> None:
        self.composing = state is not None
        label = "Preview the correction" if self.composing else confirm
        super().__init__(session.window, title, label, intro=intro, width=width)
        self.session, self._past, self.at = session, state, at
        self.decision: Decision | None = None
        self._confirmed: Action | None = None
        self._rows: dict[str, FormRow] = {}
        self._ready = False
        self.form = Form()
        self.fields = column(self.form, spacing=12)
        self.summary, self.details = Label("", "strong", wrap=True), muted(wrap=True)
        self.warnings, self.problems = wrapped(tone="warning"), banner(tone="bad")
        self.allow = Tick("Allow it anyway")
        self.reason = TextField("Reason for allowing it", placeholder="Why? It is kept in the history")
        self._waiver = panel(row(self.allow, (self.reason, 1)))
        outlook = column(self.summary, self.details, self.warnings, STRETCH, spacing=GAP // 2)
        self._outlook = Card("", outlook, padding=12)
        self._outlook.setMinimumHeight(9 * GAP)
        add(self.body, self.scrolling(self.fields), (self._outlook, 1), self.problems, self._waiver)
        self.watch(self.allow, self.reason)
        self.allow.toggled.connect(self._ask_for_reason)
        session.changed.connect(self.update_preview)

    @property
    def state(self) -> S:
        """The state that the action is judged on."""
        return self.session.state if self._past is None else self._past

    def action(self) -> Action | None:
        """What the fields say, or None while they are incomplete."""
        raise NotImplementedError

    def missing(self) -> str:
        """What to say while `action` is None."""
        return "Fill in the fields to see what will happen."

    def judge(self, action: Action) -> Decision:
        """Override it where `commit` records something first that the action depends on."""
        return self.session.preview(action, self._past, self.at)

    def previewed(self, decision: Decision | None) -> None:
        """Called after each preview, for instance to put the cost on `confirm_button`."""

    def commit(self, action: Action, waive: str) -> bool:
        """Override it to record more in the same step."""
        return self.session.record(action, waive=waive)

    def add_field(self, label: str, control: QWidget | QLayout, field: str = "", hint: str = "") -> FormRow:
        """A labelled row, watched for changes. Problems with the action's `field` show under it."""
        made = self.form.add_row(label, control, hint)
        self.watch(made.control)
        if field:
            self._rows[field] = made
        return made

    def watch(self, *widgets: QWidget) -> None:
        """Preview again whenever one of these changes, or a control inside it."""
        for widget in widgets:
            if signal := next((name for name in _CHANGE_SIGNALS if hasattr(widget, name)), None):
                getattr(widget, signal).connect(self.update_preview)
            else:
                self.watch(*(child for child in widget.children() if isinstance(child, QWidget)))

    def run(self) -> Action | None:
        return self._confirmed if self.ask() else None

    def setVisible(self, visible: bool) -> None:
        self._ready = visible
        self.update_preview()
        super().setVisible(visible)

    def update_preview(self) -> None:
        if not self._ready:
            return
        action = self.action()
        self.decision = None if action is None else self.judge(action)
        self._show_outlook(self.decision)
        self._show_problems(self.decision)
        self.confirm_button.disable_because(self._why_not(self.decision))
        self.previewed(self.decision)

    def confirm(self) -> None:
        self.update_preview()
        if (action := self.action()) is None or self._why_not(self.decision):
            return
        self._ready = False  # the state is about to change under the fields
        waive = self.reason.value() if self.allow.value() and self._waiver.isVisibleTo(self) else ""
        if self.composing or self.commit(action, waive):
            self._confirmed = action
            self.accept()
        else:
            self._ready = True
            self.update_preview()
            self.problems.show_text(self.session.last_error, "bad")

    def _why_not(self, decision: Decision | None) -> str:
        if decision is None:
            return self.missing()
        if decision.allowed or (decision.possible and self.composing):
            return ""
        if decision.possible and self.allow.value():
            return "" if self.reason.value() else "Give a reason for allowing it."
        return decision.why_not

    def _show_outlook(self, decision: Decision | None) -> None:
        if decision is None:
            summary, details = "", self.missing()
        elif not decision.possible:
            summary, details = "", "Nothing can be recorded as it stands."
        else:
            rest = ["The app will roll the dice."] if decision.needs_dice else []
            summary, details = decision.summary, "\n".join([*decision.details, *rest])
        self.summary.show_text(summary)
        self.details.show_text(details, "" if summary else "muted")
        self.warnings.show_text("\n".join(decision.warnings) if decision else "")

    def _show_problems(self, decision: Decision | None) -> None:
        problems = decision.problems if decision else []
        placed = {field: made for field, made in self._rows.items() if made.control.isVisibleTo(self)}
        for field, made in self._rows.items():
            made.show_problem(" ".join(p.message for p in problems if p.field == field))
        waivable = bool(decision and problems and decision.possible)
        loose = "\n".join(p.message for p in problems if p.field not in placed)
        self.problems.show_text(loose, "warning" if waivable else "bad")
        self._waiver.setVisible(waivable and not self.composing)
        self.reason.setEnabled(self.allow.value())

    def _ask_for_reason(self, allowed: bool) -> None:
        if allowed:
            self.reason.setEnabled(True)
            self.reason.setFocus()


class AllowForm(ActionDialog[S]):
    """Asks a referee for the reason to let a ready-made action through."""

    def __init__(self, session: Session[S], action: Action, confirm: str = "Record") -> None:
        super().__init__(session, "Allow it anyway", confirm)
        self._action = action
        self.allow.set_value(True)

    def action(self) -> Action:
        return self._action
