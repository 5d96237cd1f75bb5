"""Closing or skipping a week, and settling what is still open in the same step."""

from functools import partial

from campaign_manager.games.common.words import counted, listed
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.rules.challenges import cost_of_declining
from campaign_manager.games.silent_death.rules.owing import weekly_rolls
from campaign_manager.games.silent_death.state import Battle, League
from campaign_manager.games.silent_death.views.standings import titles
from campaign_manager.games.silent_death.views.to_do import SCOREKEEPER
from campaign_manager.inbox import Inbox
from campaign_manager.journal.records import Action
from campaign_manager.journal.rules import preview_in_turn
from ui.shell.session import Session
from ui.widgets.buttons import Button
from ui.widgets.dialog import Dialog
from ui.widgets.fields import Picker, Tick
from ui.widgets.layout import Card, ScrollColumn, add, row
from ui.widgets.text import ElidedLabel, Label, banner, pill, wrapped

_ROW_HEIGHT, _ROWS_IN_SIGHT = 40, 5
_HOLDERS_NAMED = _WAITING_NAMED = 4


class ClosingForm(Dialog):
    def __init__(self, session: Session[League], *, skip: bool) -> None:
        league = session.state
        super().__init__(
            session.window, f"The end of week {league.week} of {league.weeks}", "Close the week", width=600
        )
        self._session = session
        self.skip = Tick("It was a holiday: don't count it, and play a week longer", skip)
        self.rulings: dict[str, Picker] = {}
        self._warned: list[str] = []
        self.unconfirmed = banner(tone="warning")
        self.body.addWidget(self.unconfirmed)
        open_battles, names = ScrollColumn(), [player.name for player in league.players.values()]
        for battle in league.unplayed.values():
            if battle.status == "issued" or league.week >= league.weeks:
                self.rulings[battle.id] = ruling = self._ruling_for(league, battle)
                ruling.changed.connect(self._preview)
                add(
                    open_battles.body,
                    row(
                        pill(battle.code), (ElidedLabel(league.billing(battle)).naming(names), 2), (ruling, 3)
                    ),
                )
        if self.rulings:
            open_battles.setFixedHeight(_ROW_HEIGHT * min(len(self.rulings), _ROWS_IN_SIGHT))
            add(self.body, wrapped("These are still open. Say what became of each."), open_battles)
        self.summary, self.details = Label("", "strong", wrap=True), wrapped()
        self.warnings, self.problems = wrapped(tone="warning"), banner(tone="warning")
        add(
            self.body,
            self.skip,
            self.scrolling(Card("", self.summary, self.details, self.warnings, padding=12)),
            self.problems,
        )
        self.roll_button = Button(
            "", self._roll_weekly, icon="dice", tip="Or cancel, and type the dice on Game night"
        )
        self.footer.insertWidget(0, self.roll_button)
        self.skip.changed.connect(self._preview)
        session.changed.connect(self._show_unconfirmed)
        self._show_unconfirmed()
        self._preview()
        if not self.rulings:
            self.confirm_button.setFocus()

    def confirm(self) -> None:
        close = partial(self._session.campaign.record, *self._actions(), label=self.summary.text())
        if self._session.write(close, forewarned=self._warned):
            self.accept()
        else:
            self.problems.show_text(self._session.last_error, "bad")

    def _show_unconfirmed(self) -> None:
        """A battle whose result waits in the inbox looks unplayed here, and might be cancelled."""
        items = Inbox(self._session.campaign).items()
        lines = [f"Still in the inbox, and not counted here: {counted(len(items), 'item')} from phones."]
        lines += [self._session.preview(item.action).summary for item in items[:_WAITING_NAMED]]
        self.unconfirmed.show_text("\n".join(filter(None, lines)) if items else "")

    def _ruling_for(self, league: League, battle: Battle) -> Picker:
        if battle.status == "accepted":
            choices = [("cancel", "Never played: cancel and refund it")]
            return Picker(f"What became of {battle.code}", choices, placeholder="Unplayed")
        cost, _ = cost_of_declining(league, league.players[battle.defender])
        choices = [
            ("decline", f"Declined: {f'costs {cost} CP' if cost else 'free'}"),
            ("cancel", "Withdrawn, at no cost"),
        ]
        if league.week < league.weeks:
            choices.append(("accept", "Accepted, to be fought later"))
        return Picker(f"What became of {battle.code}", choices, placeholder="Unanswered")

    def _actions(self) -> list[Action]:
        kinds = {"decline": do.Decline, "cancel": do.Cancel, "accept": do.Accept}
        settled = [kinds[ruling.value()](battle) for battle, ruling in self.rulings.items() if ruling.value()]
        return [*settled, do.SkipWeek() if self.skip.value() else do.CloseWeek()]

    def _weekly_rolls(self) -> list[Action]:
        league = self._session.state
        return [
            do.WeeklyRoll(player.id, rolls.holding.resource.name, witness=SCOREKEEPER)
            for player in league.active_players()
            for rolls in weekly_rolls(league, player)
            for _ in rolls.weeks
        ]

    def _roll_weekly(self) -> None:
        self._session.record(*self._weekly_rolls(), label="The weekly rolls are made")
        self._preview()

    def _preview(self) -> None:
        owed = len(self._weekly_rolls())
        self.roll_button.set_text(f"Make {counted(owed, 'weekly roll')} now")
        self.roll_button.setVisible(owed > 0)
        campaign = self._session.campaign
        after = campaign.state_after("")
        decisions = preview_in_turn(campaign.game.rules, after, self._actions(), campaign.clock())
        why_not = "\n".join(problem.message for decision in decisions for problem in decision.problems[:3])
        details = [detail for decision in decisions if decision.allowed for detail in decision.details]
        if after.finished:
            details += _crowned(after)
        else:
            details.append(f"Week {after.week} begins, and everyone may challenge again.")
        self.summary.show_text(decisions[-1].summary)
        self.details.show_text("\n".join(details))
        self._warned = [warning for decision in decisions for warning in decision.warnings]
        self.warnings.show_text("\n".join(self._warned))
        self.problems.setText(why_not)
        self.problems.setVisible(bool(why_not))
        self.confirm_button.set_text(
            "Skip the week"
            if self.skip.value()
            else "Crown the Emperor"
            if after.finished
            else "Close the week"
        )
        self.confirm_button.disable_because(why_not)


def _crowned(league: League) -> list[str]:
    """One line for each title, however many share it."""
    holders: dict[str, list[str]] = {}
    for title in titles(league):
        holders.setdefault(title.title, []).append(title.player)
    for names in holders.values():
        if len(names) > _HOLDERS_NAMED:
            names[_HOLDERS_NAMED:] = [counted(len(names) - _HOLDERS_NAMED, "other")]
    return [f"{title}: {listed(names)}." for title, names in holders.items()]
