"""What the companion's step panels share: the outlook before the click, and an optional distance."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from campaign_manager.games.billion_suns.state import Battle, Season
from campaign_manager.journal.records import Action
from ui.shell.action_form import AllowForm
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.faults import fault_in, mark, shows_faults
from ui.widgets.fields import TextField
from ui.widgets.layout import column
from ui.widgets.text import banner

OTHER_KEY = "Shift+Enter"


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class DistanceField(TextField):
    def __init__(self, name: str) -> None:
        super().__init__(name, placeholder="Optional")
        self.setFixedWidth(10 * GAP)
        self.textChanged.connect(lambda: mark(self))

    @property
    def fault(self) -> str:
        readable = re.fullmatch(r"[0-9]{0,3}([.,][0-9]*)?", self.value())
        return "" if readable else f"“{self.value()[:20]}” is not a distance, such as 7 or 7.5."

    def inches(self) -> float | None:
        text = self.value().replace(",", ".")
        return float(text) if text.strip(".") and not self.fault else None


class Panel(QWidget):
    """One step of a round. Enter presses its `main_button`, and Shift+Enter its `other_button`."""

    main_button: Button
    other_button: Button | None = None

    def __init__(self, session: Session[Season]) -> None:
        super().__init__()
        self.session, self.battle_id = session, ""
        self.outlook, self.body = banner(), column()
        self.allow_button = Button("Allow it anyway…", self._allow, "quiet")
        self.allow_button.hide()
        self._waivable: Action | None = None
        self.setLayout(self.body)
        shows_faults(self)
        self._moment: object = None
        self._filling = False

    @property
    def battle(self) -> Battle:
        return self.session.state.battles[self.battle_id]

    def show_battle(self, battle: Battle) -> None:
        """Show the battle. Typing is kept until `moment` returns something else."""
        self.battle_id, self._filling = battle.id, True
        moment = battle.id, battle.round, self.moment(battle)
        self.fill(battle, fresh=moment != self._moment)
        self._moment, self._filling = moment, False
        self.preview()

    def moment(self, battle: Battle) -> object:
        return None

    def fill(self, battle: Battle, *, fresh: bool) -> None:
        """Offer the choices, and if `fresh`, empty what was typed."""

    def preview(self) -> None:
        """Show what the fields would do."""

    def pick(self, ship_id: str) -> None:
        """A ship was clicked in its sector."""

    def edited(self) -> None:
        if not self._filling:
            self.preview()

    def judge(self, button: Button, action: Action | None, missing: str) -> str:
        """Ask the rules, and tell what they say. Returns why the action would be refused, if it would."""
        fault = fault_in(self)
        decision = self.session.preview(action) if action and not fault else None
        why_not = decision.why_not if decision else fault
        self._waivable = action if decision and why_not and decision.possible else None
        self.allow_button.setVisible(self._waivable is not None)
        button.disable_because(why_not if decision else fault or missing)
        self.outlook.show_text(
            why_not or " ".join(decision.warnings if decision else ()), "bad" if why_not else "warning"
        )
        return why_not

    def record(self, action: Action | None) -> None:
        if action and not fault_in(self):
            self._moment = None
            self.session.record(action)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            if button := self.other_button if shifted else self.main_button:
                button.click()
        else:
            super().keyPressEvent(event)

    def _allow(self) -> None:
        if self._waivable:
            AllowForm(self.session, self._waivable).run()
