"""Forms about one player."""

from msgspec.structs import replace

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.records import Action
from ui.shell.action_dialog import Past
from ui.shell.session import Session
from ui.silent_death.forms.base import LeagueForm
from ui.widgets.fields import NumberField, Picker, TextField


class _NameAndHouseForm(LeagueForm):
    def add_name_and_house(self, name: str, house: str, field: str) -> None:
        self.name = TextField("Name", name)
        self.add_field("Name", self.name, field)
        houses = [(known, known) for known in self.state.pack.houses]
        self.house = Picker("House", houses, house, free=True, placeholder="Choose one, or type a new one")
        invented = "The starter pack's houses are invented." if "ships" in self.state.pack.invented else ""
        self.add_field("House", self.house, "house", invented)

    def missing(self) -> str:
        return "Give a name and a house."


class JoinForm(_NameAndHouseForm):
    def __init__(self, session: Session[League], draft: do.Join, past: Past[League] | None) -> None:
        super().__init__(session, past, "Add a player", "Add the player")
        self._draft = draft
        self.add_name_and_house(draft.player, draft.house, "player")

    def action(self) -> Action | None:
        name, house = self.name.value(), self.house.value()
        return replace(self._draft, player=name, house=house) if name and house else None


class RenameForm(_NameAndHouseForm):
    def __init__(self, session: Session[League], draft: do.Rename, past: Past[League] | None) -> None:
        super().__init__(session, past, "Change a name or a house", "Change it")
        self.player = self.add_player("Player", draft.player)
        self.add_name_and_house("", "", "name")
        self.player.changed.connect(self._show_present)
        self._show_present()
        self.name.set_value(draft.name or self.name.value())
        self.house.set_value(draft.house or self.house.value())
        if draft.player:
            self.name.setFocus()
            self.name.selectAll()

    def action(self) -> Action | None:
        player, name, house = (
            self.state.players.get(self.player.value()),
            self.name.value(),
            self.house.value(),
        )
        if not (player and name and house) or (name, house) == (player.name, player.house):
            return None
        return do.Rename(
            player.id, name if name != player.name else None, house if house != player.house else None
        )

    def missing(self) -> str:
        return "Change the name or the house. Results and CP stay with the player."

    def _show_present(self) -> None:
        if player := self.state.players.get(self.player.value()):
            self.name.set_value(player.name)
            self.house.set_value(player.house)


class AdjustForm(LeagueForm):
    def __init__(self, session: Session[League], draft: do.Adjust, past: Past[League] | None) -> None:
        intro = "For a prize, a penalty or a gift. To mend a wrong result, correct it instead."
        super().__init__(session, past, "Adjust CP or challenges", "Adjust", intro)
        self.player = self.add_player("Player", draft.player)
        self.cp = NumberField("CP", draft.cp or None, signed=True, placeholder="0")
        self.add_field("CP", self.cp, "cp", "With a minus sign to take away.")
        self.challenges = NumberField("Challenges", draft.challenges or None, signed=True, placeholder="0")
        self.add_field("Challenges", self.challenges, "challenges")
        self.why = TextField("Reason", draft.reason, "It shows in the player's ledger")
        self.add_field("Reason", self.why, "reason")
        if draft.player:
            self.cp.setFocus()

    def action(self) -> Action | None:
        cp, challenges = self.cp.value() or 0, self.challenges.value() or 0
        if not (self.player.value() and (cp or challenges) and self.why.value()):
            return None
        return do.Adjust(self.player.value(), cp, self.why.value(), challenges)

    def missing(self) -> str:
        return "Give a player, an amount and a reason."


class OnePlayerForm(LeagueForm):
    """For the actions that need nothing but a player."""

    def __init__(
        self,
        session: Session[League],
        draft: do.BuyChallenge | do.Withdraw | do.Reinstate,
        past: Past[League] | None,
    ) -> None:
        title, confirm = {
            do.BuyChallenge: ("Buy a challenge", f"Buy: {session.state.settings.challenge_price} CP"),
            do.Withdraw: ("A player drops out", "Drop out"),
            do.Reinstate: ("A player comes back", "Bring back"),
        }[type(draft)]
        super().__init__(session, past, title, confirm)
        self._draft, self.player = draft, self.add_player("Player", draft.player)

    def action(self) -> Action | None:
        return replace(self._draft, player=self.player.value()) if self.player.value() else None

    def missing(self) -> str:
        return "Name the player."
