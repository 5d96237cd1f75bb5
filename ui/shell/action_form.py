"""The base of every game's forms: it shows the consequence, or the problem, before the click."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import Any, Generic, TypeVar

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout, QWidget

from campaign_manager.journal.correction import Change
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action, Entry, Record, Request
from campaign_manager.journal.rules import S
from ui.shell.plug import Forms as Forms
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.dialog import Dialog
from ui.widgets.faults import fault_in, shows_faults
from ui.widgets.fields import DieField, NumberField, Picker, TextField, Tick
from ui.widgets.form import Form, FormRow
from ui.widgets.layout import STRETCH, Card, add, column, panel, row
from ui.widgets.text import Label, banner, muted, wrapped

A = TypeVar("A", bound=Action)
REQUIRED: Any = object()  # as a field's `blank`: it may not stay empty
_CHANGE_SIGNALS = ("changed", "textChanged", "toggled", "currentIndexChanged", "valueChanged")


class Past(Record, Generic[S]):
    """The earlier moment that a form is filled in for, when it corrects."""

    state: S
    at: datetime


class Incomplete(Exception):
    """A field cannot be read yet. The message says what it needs."""


class ActionForm(Dialog, Generic[S, A]):
    """A form that fills in a draft of an action. The same form enters it, and later corrects it.

    A subclass sets `words` and adds its fields in `lay_out`. Each `add_picker`, `add_text` and so on
    shows one field of the draft and writes it back. Override `action` where that is not enough.

    Given a `past`, the form only composes: it records nothing, and leaves waivable problems to the
    correction's preview. `run` returns the action in both cases.
    """

    words = ("", "Record")  # the title and the button
    about = ""  # a line under the title
    prompt = ""  # what to say while the form is incomplete, in place of naming the first empty field
    least_width = 560

    def __init__(self, session: Session[S], draft: A, past: Past[S] | None = None) -> None:
        self.composing = past is not None
        title, confirm = self.words
        label = "Preview the correction" if self.composing else confirm
        super().__init__(session.window, title, label, intro=self.about, width=self.least_width)
        self.session, self.draft = session, draft
        self._past: S | None = past.state if past else None
        self.at: datetime | None = past.at if past else None
        self.readers: dict[str, Callable[[], Any]] = {}  # by the action's field
        self.rows: dict[str, FormRow] = {}
        self._all_rows: list[FormRow] = []
        self._guessed: list[QWidget] = []  # pickers that show their only choice, unasked
        self._lacking = "Fill in the fields to see what will happen."
        self.decision: Decision | None = None
        self._confirmed: Action | None = None
        self.commit_instead: Callable[[Action, str], bool] | None = None  # as when it mends an inbox item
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
        shows_faults(self)
        self.lay_out()
        if not (self.focusWidget() or self.composing):
            self._focus_first_unanswered()

    def lay_out(self) -> None:
        """Add the fields."""

    @property
    def state(self) -> S:
        """The state that the action is judged on."""
        return self.session.state if self._past is None else self._past

    @property
    def now(self) -> datetime:
        return self.at or self.session.campaign.clock()

    def action(self) -> Action | None:
        """What the fields say, or None while they are incomplete."""
        return self.filled()

    def filled(self) -> A | None:
        """The draft with each bound field read into it."""
        try:
            return replace(self.draft, **{field: read() for field, read in self.readers.items()})
        except Incomplete as incomplete:
            self._lacking = str(incomplete)
            return None

    def missing(self) -> str:
        """What to say while `action` is None."""
        return self.prompt or self._lacking

    def judge(self, action: Action) -> Decision:
        """Preview the action. Override it where `commit` first records something that the action needs."""
        return self.session.preview(action, self._past, self.at)

    def previewed(self, decision: Decision | None) -> None:
        """Called after each preview, for instance to put the cost on `confirm_button`."""

    def to_record(self, action: Action, waive: str) -> Sequence[Action | Request]:
        """What confirming records as one step. Override it to date the action, or to put others before it."""
        return [action]

    def commit(self, action: Action, waive: str) -> bool:
        """Override it only for what `to_record` cannot say, since mending an inbox item does not call it."""
        *first, own = self.to_record(action, waive)
        label = self.decision.summary if first and self.decision else ""
        return self.session.record(*first, own, waive=waive, label=label)

    def retitle(self, title: str = "", confirm: str = "") -> None:
        """Change the title, the button's words, or both."""
        if title:
            self.setWindowTitle(title)
            self.heading.setText(title)
        if confirm and not self.composing:
            self.confirm_button.set_text(confirm)

    def tell(self, sentence: str) -> None:
        """Add to the preview what a rule cannot know, such as a local time. Call it from `previewed`."""
        if self.decision and self.decision.possible:
            self.details.show_text("\n".join((*self.decision.details, sentence)))

    def add_field(self, label: str, control: QWidget | QLayout, field: str = "", hint: str = "") -> FormRow:
        """Add a labelled row that the form reads itself. Problems with the action's `field` show under it."""
        made = self.form.add_row(label, control, hint)
        self.watch(made.control)
        self._all_rows.append(made)
        if field:
            self.rows[field] = made
        return made

    def bind(self, field: str, label: str, control: Any, hint: str = "", blank: object = REQUIRED) -> FormRow:
        """Add a row whose `value()` fills the action's `field`. An empty control stands for `blank`."""

        def read() -> Any:
            if (value := control.value()) not in ("", None):
                return value
            if blank is REQUIRED:
                raise Incomplete(f"Fill in “{label}” to see what will happen.")
            return blank

        self.readers[field] = read
        return self.add_field(label, control, field, hint)

    def convert(self, field: str, change: Callable[[Any], Any]) -> None:
        """Pass what a bound field reads through `change`, such as `int` for a picker of numbers."""
        read = self.readers[field]
        self.readers[field] = lambda: change(read())

    def add_picker(
        self,
        field: str,
        label: str,
        choices: Iterable[tuple[str, str]] = (),
        hint: str = "",
        blank: object = REQUIRED,
        *,
        value: str | None = None,
        placeholder: str = "Type or choose",
        free: bool = False,
    ) -> Picker:
        """Add a drop-down, at `value` or the draft's. A lone choice is made, unless it may stay empty."""
        listed, given = list(choices), getattr(self.draft, field) if value is None else value
        picker = Picker(label, listed, given or "", placeholder=placeholder, free=free)
        if len(listed) == 1 and blank is REQUIRED and not (given or free):
            picker.set_value(listed[0][0])
            self._guessed.append(picker)
        self.bind(field, label, picker, hint, blank)
        return picker

    def add_choice(
        self,
        label: str,
        choices: Iterable[tuple[str, str]] = (),
        value: str = "",
        field: str = "",
        hint: str = "",
    ) -> Picker:
        """Add a drop-down that the form reads itself, as `add_field` does."""
        self.add_field(label, picker := Picker(label, choices, value), field, hint)
        return picker

    def add_text(self, field: str, label: str, placeholder: str = "", blank: object = REQUIRED) -> TextField:
        control = TextField(label, getattr(self.draft, field) or "", placeholder)
        self.bind(field, label, control, "", blank)
        return control

    def add_number(
        self, field: str, label: str, hint: str = "", blank: object = 0, *, signed: bool = False
    ) -> NumberField:
        """Add a whole number. It starts empty if the draft has `blank`, or nothing above 0 where required."""
        value = getattr(self.draft, field)
        shown = None if value in (blank, None) or (blank is REQUIRED and value <= 0) else value
        control = NumberField(label, shown, signed=signed, digits=9, placeholder="0" if blank == 0 else "")
        self.bind(field, label, control, hint, blank)
        return control

    def add_tick(self, field: str, words: str) -> Tick:
        control = Tick(words, bool(getattr(self.draft, field)))
        self.bind(field, "", control)
        return control

    def add_die(self, field: str, sides: int) -> DieField:
        control = DieField(sides)
        control.set_value(getattr(self.draft, field))
        self.bind(field, "Rolled", control)
        return control

    def watch(self, *widgets: QWidget) -> None:
        """Preview again whenever one of these changes, or a control inside it."""
        for widget in widgets:
            if signal := next((name for name in _CHANGE_SIGNALS if hasattr(widget, name)), None):
                getattr(widget, signal).connect(self.update_preview)
            else:
                self.watch(*(child for child in widget.children() if isinstance(child, QWidget)))

    def follow(self, show: Callable[[], object], *controls: Any) -> None:
        """Call `show` now, and again whenever one of these controls changes."""
        for control in controls:
            control.changed.connect(show)
        show()

    def run(self) -> Action | None:
        return self._confirmed if self.ask() else None

    def setVisible(self, visible: bool) -> None:
        self._ready = visible
        self.update_preview()
        super().setVisible(visible)

    def update_preview(self) -> None:
        if not self._ready:
            return
        action = None if fault_in(self) else self.action()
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
        if self.composing or (self.commit_instead or self.commit)(action, waive):
            self._confirmed = action
            self.accept()
        else:
            self._ready = True
            self.update_preview()
            self.problems.show_text(self.session.last_error, "bad")

    def _focus_first_unanswered(self) -> None:
        """Focus the first empty field. A lone choice counts as empty, so the keys never differ."""
        for control in (made.control for made in self._all_rows):
            typed = isinstance(control, Picker | TextField | NumberField) and control.value() in ("", None)
            if (typed or control in self._guessed) and control.isVisibleTo(self) and control.isEnabled():
                control.setFocus()
                return

    def _why_not(self, decision: Decision | None) -> str:
        if decision is None:
            return fault_in(self) or self.missing()
        if decision.allowed or (decision.possible and self.composing):
            return ""
        if decision.possible and self.allow.value():
            return "" if self.reason.value() else "Give a reason for allowing it."
        return decision.why_not

    def _show_outlook(self, decision: Decision | None) -> None:
        if decision is None and not fault_in(self):
            summary, details = "", self.missing()
        elif decision is None or not decision.possible:
            summary, details = "", "Nothing can be recorded as it stands."
        else:
            rest = ["The app will roll the dice."] if decision.needs_dice else []
            summary, details = decision.summary, "\n".join([*decision.details, *rest])
        self.summary.show_text(summary)
        self.details.show_text(details, "" if summary else "muted")
        self.warnings.show_text("\n".join(decision.warnings) if decision else "")

    def _show_problems(self, decision: Decision | None) -> None:
        problems = decision.problems if decision else []
        placed = {field: made for field, made in self.rows.items() if made.control.isVisibleTo(self)}
        faults = {made: fault_in(made.control) for made in self._all_rows if made.control.isVisibleTo(self)}
        objections = {
            made: " ".join(p.message for p in problems if p.field == f) for f, made in self.rows.items()
        }
        for made in self._all_rows:
            made.show_problem(faults.get(made) or objections.get(made, ""))
        waivable = bool(decision and problems and decision.possible)
        loose = "\n".join(p.message for p in problems if p.field not in placed)
        self.problems.show_text(
            loose or ("" if any(faults.values()) else fault_in(self)), "warning" if waivable else "bad"
        )
        self._waiver.setVisible(waivable and not self.composing)
        self.reason.setEnabled(self.allow.value())

    def _ask_for_reason(self, allowed: bool) -> None:
        if allowed:
            self.reason.setEnabled(True)
            self.reason.setFocus()


class AllowForm(ActionForm[S, Action]):
    """Asks a referee for the reason to let a ready-made action through."""

    words = ("Allow it anyway", "Allow it")

    def lay_out(self) -> None:
        self.allow.set_value(True)


def retype(session: Session[S], forms: Forms, entry: Entry, draft: Action | None = None) -> Change | None:
    """Ask what an entry should have been, in its own form. `draft` is shown in place of its action."""
    draft = draft or entry.action
    past = Past(session.campaign.state_before(entry.id), entry.at)
    action = forms[type(draft)](session, draft, past).run()
    return None if action is None else Change(f"Corrected “{entry.summary}”", "", replace={entry.id: action})
