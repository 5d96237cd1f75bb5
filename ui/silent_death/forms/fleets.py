"""Forms for naming a battle's list, and for ruling on a fleet found illegal later."""

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import corrections
from campaign_manager.games.silent_death.state import FleetList, League
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action
from ui.shell.action_form import ActionForm
from ui.silent_death.forms.pickers import add_player, offer_fought_battles
from ui.widgets.buttons import Button
from ui.widgets.fields import Picker

_LATEST = "latest"


class UseFleetForm(ActionForm[League, do.UseFleet]):
    words = ("The list for a battle", "Use it")
    about = "A battle follows the player's latest fleet, unless it names another before its result."

    def lay_out(self) -> None:
        league, draft = self.state, self.draft
        player = league.players.get(draft.player)
        battles = [battle for battle in league.unplayed.values() if draft.player in battle.players]
        choices = [(battle.id, f"{battle.code}  {league.in_brief(battle)}") for battle in battles]
        self.code = self.add_choice(
            "Battle", choices, draft.battle or next((battle.id for battle in battles), ""), "battle"
        )
        fleets = [(each.id, _about(each)) for each in (reversed(player.fleets.values()) if player else ())]
        named = league.battles[self.code.value()].lists.get(draft.player) if self.code.value() else None
        chosen = draft.fleet or (named.id if named and not self.composing else _LATEST)
        self.fleet = self.add_choice("List", [(_LATEST, "Whichever is latest"), *fleets], chosen, "fleet")
        self.fleet.setFocus()
        if not self.composing:
            self.footer.insertWidget(0, Button("Hand in another…", self._hand_in))

    def action(self) -> Action | None:
        battle, fleet = self.code.value(), self.fleet.value()
        return (
            do.UseFleet(battle, self.draft.player, "" if fleet == _LATEST else fleet)
            if battle and fleet
            else None
        )

    def _hand_in(self) -> None:
        draft = do.HandIn(self.draft.player, battle=self.code.value())
        self.reject()
        self.session.ask(draft)


def _about(fleet: FleetList) -> str:
    return f"{fleet.priced.name}, {fleet.priced.total} points, from week {max(fleet.week, 1)}"


class IllegalFleetForm(ActionForm[League, do.LetStand]):
    words = ("A fleet found illegal after its battle", "Let it stand")

    def lay_out(self) -> None:
        self.player, self.code = add_player(self, "Whose"), self.add_picker("battle", "Battle")
        offer_fought_battles(self, self.code, self.player)
        rulings = [
            ("stand", "The result stands"),
            ("void", "Void the battle"),
            ("forfeit", "Their side forfeits"),
        ]
        self.ruling = Picker("Ruling", rulings, "stand")
        self.add_field("Ruling", self.ruling).set_visible(not self.composing)
        self.add_text("reason", "What was wrong", "It is kept in the history")

    def action(self) -> Action | None:
        return self.filled() if self.ruling.value() else None

    def previewed(self, decision: Decision | None) -> None:
        if self.composing:
            return
        ruling = self.ruling.value()
        self.confirm_button.set_text("Let it stand" if ruling == "stand" else "Preview the correction")
        if decision and decision.allowed and ruling != "stand":
            self.summary.show_text(f"{self.code.value()} is {'voided' if ruling == 'void' else 'forfeited'}")
            self.details.show_text(
                "Its awards and rewards are taken back. The next step shows all that changes."
            )

    def commit(self, action: Action, waive: str) -> bool:
        assert isinstance(action, do.LetStand)
        league = self.state
        reason = f"{self.state.name_of(action.player)}'s fleet was illegal: {action.reason}"
        if self.ruling.value() == "void":
            return self.session.correct(corrections.void(league, do.Void(action.battle, reason)))
        if self.ruling.value() == "forfeit":
            return self.session.correct(corrections.forfeit(league, action.battle, action.player, reason))
        return super().commit(action, waive)
