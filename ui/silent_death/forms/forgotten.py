"""The first half of entering a forgotten battle: its week, and who fought. Its result is asked next."""

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.records import Action
from campaign_manager.journal.rules import preview_in_turn
from ui.shell.action_form import Past
from ui.shell.session import Session
from ui.silent_death.forms.battles import kinds_of_battle, opening_action
from ui.silent_death.forms.pickers import battle_choices, player_choices
from ui.widgets.dialog import Dialog
from ui.widgets.fields import Picker
from ui.widgets.form import Form
from ui.widgets.layout import STRETCH, add, column, panel
from ui.widgets.text import banner


class ForgottenBattleForm(Dialog):
    def __init__(self, session: Session[League], week: int) -> None:
        intro = (
            "It goes at the end of its own week, and you see what follows from it before anything changes."
        )
        super().__init__(session.window, "Insert a forgotten battle", "Next: its result", intro=intro)
        self._session, league, form = session, session.state, Form()
        self.week = Picker("Week", [(str(n), f"Week {n}") for n in range(1, league.week + 1)], str(week))
        self.kind, self.by, self.to = Picker("Kind"), Picker("Challenger"), Picker("Opponent")
        self.allies: tuple[list[Picker], list[Picker]] = ([], [])
        self._ally_lines = column(), column()
        form.add_row("Week", self.week)
        form.add_row("Kind", self.kind)
        self._player_rows = form.add_row("Challenger", self.by), form.add_row("Opponent", self.to)
        labels = "Challenger's allies", "Opponent's allies"
        self._ally_rows = [
            form.add_row(label, panel(lines)) for label, lines in zip(labels, self._ally_lines, strict=True)
        ]
        self.problems = banner(tone="bad")
        add(self.body, form, STRETCH, self.problems)
        self.week.changed.connect(self._offer_the_week)
        for picker in (self.kind, self.by, self.to):
            picker.changed.connect(self._check)
        self._offer_the_week()
        self.kind.set_value("challenge")

    def week_number(self) -> int:
        return int(self.week.value() or self._session.state.week)

    def code(self) -> str:
        kind, _, code = self.kind.value().partition(":")
        return code if kind == "open" else lookup.next_code(self._session.state)

    def actions_before_the_result(self) -> list[Action]:
        kind, code, leads = self.kind.value(), self.code(), (self.by.value(), self.to.value())
        if kind.startswith("open:"):
            return []
        actions = [opening_action(kind, *leads, code)] + ([do.Accept(code)] if kind != "paid" else [])
        for lead, pickers in zip(leads, self.allies if kind == "multiplayer" else (), strict=False):
            actions += [do.Ally(code, picker.value(), lead) for picker in pickers if picker.value()]
        return actions

    def week_with_battle(self) -> tuple[Past[League], str]:
        """The league at that week's end with the battle set up, and what makes that impossible."""
        past = self._end_of_week()
        decisions = preview_in_turn(
            self._session.campaign.game.rules, past.state, self.actions_before_the_result(), past.at
        )
        return past, next((decision.why_not for decision in decisions if not decision.possible), "")

    def _end_of_week(self) -> Past[League]:
        campaign = self._session.campaign
        close = next((week for week in campaign.state.closed if week.number == self.week_number()), None)
        return Past(
            campaign.state_before(close.entry_id if close else ""),
            close.closed_at if close else campaign.clock(),
        )

    def _offer_the_week(self) -> None:
        then, now = self._end_of_week().state, self._session.state
        self._players = player_choices(then)
        waiting = [
            b for b in then.unplayed.values() if b.status == "accepted" and not now.battles[b.id].outcome
        ]
        lacking = [
            (f"open:{code}", f"The missing result of {label}")
            for code, label in battle_choices(then, waiting)
        ]
        self.kind.set_choices([*kinds_of_battle(then), *lacking])
        for picker in (self.by, self.to, *self.allies[0], *self.allies[1]):
            picker.set_choices(self._players)
        self._check()

    def _check(self) -> None:
        kind = self.kind.value()
        known = kind.startswith("open:")
        for made in self._player_rows:
            made.set_visible(not known)
        for made, pickers, lines in zip(self._ally_rows, self.allies, self._ally_lines, strict=True):
            made.set_visible(kind == "multiplayer")
            if all(picker.value() for picker in pickers):
                pickers.append(Picker(made.caption.text(), self._players, placeholder="Add an ally"))
                pickers[-1].changed.connect(self._check)
                lines.addWidget(pickers[-1])
        complete = known or bool(kind and self.by.value() and self.to.value())
        obstacle = self.week_with_battle()[1] if complete else ""
        self.problems.show_text(obstacle)
        self.confirm_button.disable_because(obstacle if complete else "Name both players.")
