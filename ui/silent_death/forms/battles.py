"""Forms for setting a battle up, and for calling it off."""

from typing import Any

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.rules.challenges import cost_of_declining
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action
from ui.shell.action_form import ActionForm, Past
from ui.shell.session import Session
from ui.silent_death.forms.pickers import (
    add_battle,
    add_player,
    chosen_battle,
    player_choices,
)
from ui.widgets.fields import Tick


def kinds_of_battle(league: League) -> list[tuple[str, str]]:
    paid = f"Paid battle: {league.settings.paid_battle_fee} CP each"
    return [("challenge", "Challenge"), ("multiplayer", "Multiplayer challenge"), ("paid", paid)]


def opening_action(kind: str, first: str, second: str, code: str = "") -> Action:
    if kind == "paid":
        return do.Arrange((first, second), code)
    return do.Challenge(first, second, code, multiplayer=kind == "multiplayer")


class ChallengeForm(ActionForm[League, do.Challenge | do.Arrange]):
    words = ("A new battle", "Challenge")

    def lay_out(self) -> None:
        draft = self.draft
        if self.composing:
            self.retitle(f"How {draft.battle} began")
        if isinstance(draft, do.Arrange):
            (first, second), kind = draft.players, "paid"
        else:
            first, second, kind = draft.by, draft.to, "multiplayer" if draft.multiplayer else "challenge"
        self.by = self.add_picker("by", "Challenger", player_choices(self.state, first), value=first)
        self.to = self.add_picker("to", "Opponent", player_choices(self.state, second), value=second)
        self.kind = self.add_choice(
            "Kind",
            kinds_of_battle(self.state),
            kind,
            hint="In a paid battle the players roll off, and the winner is the challenger.",
        )
        self.accepted_now = Tick("The opponent accepts on the spot")
        self._accepted_row = self.add_field("", self.accepted_now)

    def action(self) -> Action | None:
        if not (self.by.value() and self.to.value() and self.kind.value()):
            return None
        return opening_action(self.kind.value(), self.by.value(), self.to.value(), self.draft.battle)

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
        if (
            decision
            and decision.possible
            and (outlook := self.session.outlook((self.by.value(), self.to.value())))
        ):
            self.details.show_text(f"{self.details.text()}\n{outlook}".strip())

    def commit(self, action: Action, waive: str) -> bool:
        def challenge_and_accept() -> None:
            issued = self.session.campaign.take(action, waive).action
            if isinstance(issued, do.Challenge) and self.accepted_now.value():
                self.session.campaign.take(do.Accept(issued.battle))

        return self.session.play(challenge_and_accept)


class AnswerForm(ActionForm[League, do.Accept | do.Decline | do.Cancel]):
    words = ("Answer a challenge", "Record the answer")

    def lay_out(self) -> None:
        self.code = add_battle(self, "issued")
        answers = [("Accept", "Accepted"), ("Decline", "Declined"), ("Cancel", "Withdrawn, at no cost")]
        self.answer = self.add_choice("Answer", answers, type(self.draft).__name__)
        if self.draft.battle:
            self.answer.setFocus()

    def action(self) -> Action | None:
        code = self.code.value()
        answers = {"Accept": do.Accept(code), "Decline": do.Decline(code), "Cancel": do.Cancel(code)}
        return answers.get(self.answer.value()) if code else None


class CancelForm(ActionForm[League, do.Cancel]):
    words = ("Cancel a battle", "Cancel the battle")
    about = "For a withdrawn challenge, an excused absence, or a game that neither side came to."

    def lay_out(self) -> None:
        self.cancel_button.set_text("Keep it")
        self.code = add_battle(self, "issued", "accepted")


def cancel_form(
    session: Session[League], draft: do.Cancel, past: Past[League] | None
) -> ActionForm[League, Any]:
    """A challenge that was wrongly withdrawn is corrected to its real answer."""
    battle = past.state.battles.get(draft.battle) if past else None
    return (AnswerForm if battle and battle.status == "issued" else CancelForm)(session, draft, past)


class AllyForm(ActionForm[League, do.Ally]):
    words = ("Add an ally", "Join: costs a challenge")

    def lay_out(self) -> None:
        self.code, self.player = add_battle(self, "accepted"), add_player(self, "Ally")
        self.side = self.add_picker("with_", "On the side of")
        self.follow(self._offer_sides, self.code)
        if (battle := chosen_battle(self.state, self.code)) and (
            side := battle.side_of(self.draft.with_)
        ) is not None:
            self.side.set_value(battle.sides[side][0])

    def _offer_sides(self) -> None:
        battle = chosen_battle(self.state, self.code)
        self.side.set_choices(
            [(side[0], self.state.in_brief(battle, self.state.names(side))) for side in battle.sides]
            if battle
            else ()
        )


class LeaveForm(ActionForm[League, do.Leave]):
    words = ("An ally pulls out", "Pull out")

    def lay_out(self) -> None:
        self.code, self.player = add_battle(self, "accepted"), self.add_picker("player", "Ally")
        self.follow(self._offer_allies, self.code)
        self.player.set_value(self.draft.player)

    def _offer_allies(self) -> None:
        battle = chosen_battle(self.state, self.code)
        allies = [ally for side in (battle.sides if battle else ()) for ally in side[1:]]
        self.player.set_choices((ally, self.state.name_of(ally)) for ally in allies)


class PostponeForm(ActionForm[League, do.Postpone]):
    words = ("Postpone a battle", "Postpone")

    def lay_out(self) -> None:
        self.code = add_battle(self, "accepted")
        self.add_text("note", "Note", "Optional: until when, or why", "")
