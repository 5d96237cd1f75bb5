"""Forms for setting a battle up, and for calling it off."""

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.rules.challenges import cost_of_declining
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action
from ui.shell.action_dialog import Past
from ui.shell.session import Session
from ui.silent_death.forms.base import LeagueForm
from ui.widgets.fields import Picker, TextField, Tick


def kinds_of_battle(league: League) -> list[tuple[str, str]]:
    paid = f"Paid battle: {league.settings.paid_battle_fee} CP each"
    return [("challenge", "Challenge"), ("multiplayer", "Multiplayer challenge"), ("paid", paid)]


def opening_action(kind: str, first: str, second: str, code: str = "") -> Action:
    if kind == "paid":
        return do.Arrange((first, second), code)
    return do.Challenge(first, second, code, multiplayer=kind == "multiplayer")


class ChallengeForm(LeagueForm):
    def __init__(
        self, session: Session[League], draft: do.Challenge | do.Arrange, past: Past[League] | None
    ) -> None:
        super().__init__(
            session, past, "A new battle" if past is None else f"How {draft.battle} began", "Challenge"
        )
        if isinstance(draft, do.Arrange):
            (first, second), kind = draft.players, "paid"
        else:
            first, second, kind = draft.by, draft.to, "multiplayer" if draft.multiplayer else "challenge"
        self._code = draft.battle
        self.by, self.to = (
            self.add_player("Challenger", first, "by"),
            self.add_player("Opponent", second, "to"),
        )
        self.kind = Picker("Kind", kinds_of_battle(self.state), kind)
        self.add_field(
            "Kind", self.kind, hint="In a paid battle the players roll off, and the winner is the challenger."
        )
        self.accepted_now = Tick("The opponent accepts on the spot")
        self._accepted_row = self.add_field("", self.accepted_now)
        self.focus_first_empty(self.by, self.to)

    def action(self) -> Action | None:
        if not (self.by.value() and self.to.value() and self.kind.value()):
            return None
        return opening_action(self.kind.value(), self.by.value(), self.to.value(), self._code)

    def missing(self) -> str:
        return "Choose the kind of battle." if self.by.value() and self.to.value() else "Name both players."

    def previewed(self, decision: Decision | None) -> None:
        paid = self.kind.value() == "paid"
        self._accepted_row.set_visible(not paid and not self.composing)
        if self.composing:
            return
        self.confirm_button.set_text(
            f"Pay {self.state.settings.paid_battle_fee} CP each" if paid else "Challenge"
        )
        if decision and decision.possible and not paid:
            opponent = self.state.players[self.to.value()]
            cost, _ = cost_of_declining(self.state, opponent)
            declining = f"Declining would {f'cost {opponent.name} {cost} CP' if cost else 'be free'}."
            self.details.show_text("The challenge is spent." if self.accepted_now.value() else declining)

    def commit(self, action: Action, waive: str) -> bool:
        def challenge_and_accept() -> None:
            issued = self.session.campaign.take(action, waive).action
            if isinstance(issued, do.Challenge) and self.accepted_now.value():
                self.session.campaign.take(do.Accept(issued.battle))

        return self.session.play(challenge_and_accept)


class AnswerForm(LeagueForm):
    def __init__(
        self, session: Session[League], draft: do.Accept | do.Decline | do.Cancel, past: Past[League] | None
    ) -> None:
        super().__init__(session, past, "Answer a challenge", "Record the answer")
        self.code = self.add_battle(draft.battle, "issued")
        answers = [("Accept", "Accepted"), ("Decline", "Declined"), ("Cancel", "Withdrawn, at no cost")]
        self.answer = Picker("Answer", answers, type(draft).__name__)
        self.add_field("Answer", self.answer)
        (self.answer if self.code.value() else self.code).setFocus()

    def action(self) -> Action | None:
        code = self.code.value()
        answers = {"Accept": do.Accept(code), "Decline": do.Decline(code), "Cancel": do.Cancel(code)}
        return answers.get(self.answer.value()) if code else None


class CancelForm(LeagueForm):
    def __init__(self, session: Session[League], draft: do.Cancel, past: Past[League] | None) -> None:
        intro = "For a withdrawn challenge, an excused absence, or a game that neither side came to."
        super().__init__(session, past, "Cancel a battle", "Cancel the battle", intro)
        self.cancel_button.set_text("Keep it")
        self.code = self.add_battle(draft.battle, "issued", "accepted")

    def action(self) -> Action | None:
        return do.Cancel(self.code.value()) if self.code.value() else None


def cancel_form(session: Session[League], draft: do.Cancel, past: Past[League] | None) -> LeagueForm:
    """A challenge that was wrongly withdrawn is corrected to its real answer."""
    battle = past.state.battles.get(draft.battle) if past else None
    return (AnswerForm if battle and battle.status == "issued" else CancelForm)(session, draft, past)


class AllyForm(LeagueForm):
    def __init__(self, session: Session[League], draft: do.Ally, past: Past[League] | None) -> None:
        super().__init__(session, past, "Add an ally", "Join: costs a challenge")
        self.code = self.add_battle(draft.battle, "accepted")
        self.player, self.side = self.add_player("Ally", draft.player), Picker("Side")
        self.add_field("On the side of", self.side, "with_")
        self.code.changed.connect(self._offer_sides)
        self._offer_sides()
        if (battle := self.battle(self.code)) and (side := battle.side_of(draft.with_)) is not None:
            self.side.set_value(battle.sides[side][0])
        self.focus_first_empty(self.code, self.player)

    def action(self) -> Action | None:
        parts = self.code.value(), self.player.value(), self.side.value()
        return do.Ally(*parts) if all(parts) else None

    def _offer_sides(self) -> None:
        battle = self.battle(self.code)
        self.side.set_choices(
            [(side[0], self.state.in_brief(battle, self.state.names(side))) for side in battle.sides]
            if battle
            else ()
        )


class LeaveForm(LeagueForm):
    def __init__(self, session: Session[League], draft: do.Leave, past: Past[League] | None) -> None:
        super().__init__(session, past, "An ally pulls out", "Pull out")
        self.code, self.player = self.add_battle(draft.battle, "accepted"), Picker("Ally")
        self.add_field("Ally", self.player, "player")
        self.code.changed.connect(self._offer_allies)
        self._offer_allies()
        self.player.set_value(draft.player)
        self.focus_first_empty(self.code, self.player)

    def action(self) -> Action | None:
        return do.Leave(self.code.value(), self.player.value()) if self.player.value() else None

    def _offer_allies(self) -> None:
        battle = self.battle(self.code)
        allies = [ally for side in (battle.sides if battle else ()) for ally in side[1:]]
        self.player.set_choices((ally, self.state.name_of(ally)) for ally in allies)


class PostponeForm(LeagueForm):
    def __init__(self, session: Session[League], draft: do.Postpone, past: Past[League] | None) -> None:
        super().__init__(session, past, "Postpone a battle", "Postpone")
        self.code = self.add_battle(draft.battle, "accepted")
        self.note = TextField("Note", draft.note, "Optional: until when, or why")
        self.add_field("Note", self.note)
        (self.note if self.code.value() else self.code).setFocus()

    def action(self) -> Action | None:
        return do.Postpone(self.code.value(), self.note.value()) if self.code.value() else None
