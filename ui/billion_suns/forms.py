"""A new game, and the referee's edits."""

from typing import Any

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns.state import SECTORS, Season
from campaign_manager.games.common.fixtures import actions as club_do
from campaign_manager.games.common.words import listed
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action
from campaign_manager.journal.rules import preview_in_turn
from ui.fixtures.forms import Seats
from ui.shell.action_form import REQUIRED, ActionForm
from ui.shell.plug import Forms
from ui.widgets.fields import Tick


class NewGameForm(ActionForm[Season, do.Start]):
    """Arranges a game and starts it. Names that the club does not know join it in the same step."""

    words = ("New game", "Start the game")
    about = "Two to six players, clockwise round the table. Choose them, or type new names."
    prompt = "Name at least two players."

    def lay_out(self) -> None:
        self.seats = Seats(self, free=True)
        self.friendly = Tick("A friendly: leave it out of the standings")
        self.add_field("", self.friendly)

    def action(self) -> Action | None:
        players, code = self.seats.value(), f"G{self.state.club.next_number()}"
        return club_do.Arrange(players, code, self.friendly.value()) if len(players) > 1 else None

    def judge(self, action: Action) -> Decision:
        campaign, joins = self.session.campaign, self._joins()
        if not joins:
            return super().judge(action)
        decisions = preview_in_turn(
            campaign.game.rules, campaign.state_before(""), [*joins, action], campaign.clock()
        )
        decisions[-1].tell(f"New to the club: {listed(join.player for join in joins)}.")
        return next((decision for decision in decisions if not decision.allowed), decisions[-1])

    def commit(self, action: Action, waive: str) -> bool:
        assert isinstance(action, club_do.Arrange)
        return self.session.record(
            *self._joins(), action, do.Start(action.game), label=f"{action.game} begins"
        )

    def run(self) -> Action | None:
        if action := super().run():
            self.session.go_to("companion", self.state.live_battles()[-1].id)
        return action

    def _joins(self) -> list[club_do.Join]:
        club = self.state.club
        return [
            club_do.Join(name)
            for name in self.seats.value()
            if name not in club.players and not club.named(name)
        ]


def _add_reason(form: ActionForm[Season, Any]) -> None:
    """Finish a referee's form with the game that it changes, and the reason."""
    code = form.state.battles[form.draft.game].code
    form.intro.show_text(f"In {code}. It changes the game as it stands now, and is kept in the history.")
    form.add_text("reason", "Reason", "What happened?")


class ShipForm(ActionForm[Season, do.EditShip]):
    words = ("Referee's edit", "Make the edit")

    def lay_out(self) -> None:
        name, self._ships = self.state.club.name_of, self.state.battles[self.draft.game].ships
        choices = [(ship.id, f"{ship.label} ({name(ship.owner)})") for ship in self._ships.values()]
        self.ship = self.add_picker("ship", "Ship", choices)
        self.damage = self.add_number("damage", "Damage", "Lower it to bring a destroyed ship back.", None)
        self.sector = self.add_picker("sector", "Sector", [(str(n), f"Sector {n}") for n in SECTORS])
        self.convert("sector", int)
        self.activated = self.add_tick("activated", "Has activated in this round")
        _add_reason(self)
        self.follow(self._load, self.ship)

    def _load(self) -> None:
        if ship := self._ships.get(self.ship.value()):
            self.damage.set_value(ship.damage)
            self.sector.set_value(str(ship.sector))
            self.activated.set_value(ship.activated)


class CreditsForm(ActionForm[Season, do.Adjust]):
    words = ("Adjust credits", "Adjust")

    def lay_out(self) -> None:
        players = self.state.battles[self.draft.game].players
        self.add_picker("player", "Player", [(each, self.state.club.name_of(each)) for each in players])
        self.add_number("credits", "Credits", "A minus takes them away.", REQUIRED, signed=True)
        _add_reason(self)


class AbandonForm(ActionForm[Season, do.Abandon]):
    words = ("Abandon the game", "Abandon it")

    def lay_out(self) -> None:
        _add_reason(self)


FORMS: Forms = {do.Start: NewGameForm, do.EditShip: ShipForm, do.Adjust: CreditsForm, do.Abandon: AbandonForm}
