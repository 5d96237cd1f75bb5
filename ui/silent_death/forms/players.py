"""Forms about one player."""

from typing import Any

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.records import Action
from ui.shell.action_form import ActionForm
from ui.silent_death.forms.pickers import add_player
from ui.widgets.fields import Picker


def _add_house(form: ActionForm[League, Any]) -> Picker:
    pack = form.state.pack
    invented = "The starter pack's houses are invented." if "ships" in pack.invented else ""
    houses = [(known, known) for known in pack.houses]
    return form.add_picker(
        "house", "House", houses, invented, free=True, placeholder="Choose one, or type a new one"
    )


class JoinForm(ActionForm[League, do.Join]):
    words = ("Add a player", "Add the player")
    prompt = "Give a name and a house."

    def lay_out(self) -> None:
        self.name, self.house = self.add_text("player", "Name"), _add_house(self)


class RenameForm(ActionForm[League, do.Rename]):
    words = ("Change a name or a house", "Change it")
    prompt = "Change the name or the house. Results and CP stay with the player."

    def lay_out(self) -> None:
        self.player, self.name, self.house = add_player(self), self.add_text("name", "Name"), _add_house(self)
        self.follow(self._show_present, self.player)
        self.name.set_value(self.draft.name or self.name.value())
        self.house.set_value(self.draft.house or self.house.value())
        if self.draft.player:
            self.name.setFocus()
            self.name.selectAll()

    def action(self) -> Action | None:
        player = self.state.players.get(self.player.value())
        name = self.name.value()
        house = self.house.value()
        if not (player and name and house) or (name, house) == (player.name, player.house):
            return None
        return do.Rename(
            player.id, name if name != player.name else None, house if house != player.house else None
        )

    def _show_present(self) -> None:
        if player := self.state.players.get(self.player.value()):
            self.name.set_value(player.name)
            self.house.set_value(player.house)


class AdjustForm(ActionForm[League, do.Adjust]):
    words = ("Adjust CP or challenges", "Adjust")
    about = "For a prize, a penalty or a gift. To mend a wrong result, correct it instead."
    prompt = "Give a player, an amount and a reason."

    def lay_out(self) -> None:
        self.player = add_player(self)
        self.add_number("cp", "CP", "With a minus sign to take away.", signed=True)
        self.add_number("challenges", "Challenges", signed=True)
        self.add_text("reason", "Reason", "It shows in the player's ledger")

    def action(self) -> Action | None:
        adjust = self.filled()
        return adjust if adjust and (adjust.cp or adjust.challenges) else None


class OnePlayerForm(ActionForm[League, do.BuyChallenge | do.Withdraw | do.Reinstate]):
    """For the actions that need nothing but a player."""

    prompt = "Name the player."

    def lay_out(self) -> None:
        words = {
            do.BuyChallenge: ("Buy a challenge", f"Buy: {self.state.settings.challenge_price} CP"),
            do.Withdraw: ("A player drops out", "Drop out"),
            do.Reinstate: ("A player comes back", "Bring back"),
        }
        self.retitle(*words[type(self.draft)])
        self.player = add_player(self)
