"""A new game, and the referee's edits."""

from collections.abc import Callable

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns.state import SECTORS, Season
from campaign_manager.games.common.fixtures import actions as club_do
from campaign_manager.games.common.words import listed
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action
from campaign_manager.journal.supposing import suppose
from ui.club.forms import Seats
from ui.shell.action_dialog import ActionDialog
from ui.shell.session import Session
from ui.widgets.fields import NumberField, Picker, TextField, Tick


class NewGameForm(ActionDialog[Season]):
    """Names that the club does not know join it in the same step."""

    def __init__(self, session: Session[Season]) -> None:
        intro = "Two to six players, clockwise round the table. Choose them, or type new names."
        super().__init__(session, "New game", "Start the game", intro=intro)
        self.seats = Seats(self, free=True)
        self.friendly = Tick("A friendly: leave it out of the standings")
        self.add_field("", self.friendly)

    def missing(self) -> str:
        return "Name at least two players."

    def action(self) -> Action | None:
        players, code = self.seats.value(), f"G{self.state.club.next_number()}"
        return club_do.Arrange(players, code, self.friendly.value()) if len(players) > 1 else None

    def judge(self, action: Action) -> Decision:
        campaign, joins = self.session.campaign, self._joins()
        if not joins:
            return super().judge(action)
        decisions = suppose(
            campaign.game.rules, campaign.state_before(""), [*joins, action], campaign.clock()
        )
        decisions[-1].tell(f"New to the club: {listed(join.player for join in joins)}.")
        return next((decision for decision in decisions if not decision.allowed), decisions[-1])

    def commit(self, action: Action, waive: str) -> bool:
        assert isinstance(action, club_do.Arrange)
        return self.session.record(
            *self._joins(), action, do.Start(action.game), label=f"{action.game} begins"
        )

    def _joins(self) -> list[club_do.Join]:
        club = self.state.club
        return [
            club_do.Join(name)
            for name in self.seats.value()
            if name not in club.players and not club.named(name)
        ]


class _RefereeForm(ActionDialog[Season]):
    def __init__(self, session: Session[Season], battle_id: str, title: str, confirm: str) -> None:
        self.battle = session.state.battles[battle_id]
        intro = f"In {self.battle.code}. It changes the game as it stands now, and is kept in the history."
        super().__init__(session, title, confirm, intro=intro)
        self.why = TextField("Reason", placeholder="What happened?")

    def missing(self) -> str:
        return "Fill in the fields, and give a reason."


class ShipForm(_RefereeForm):
    def __init__(self, session: Session[Season], battle_id: str) -> None:
        super().__init__(session, battle_id, "Referee's edit", "Make the edit")
        name, ships = self.state.club.name_of, self.battle.ships.values()
        self.ship = Picker("Ship", [(ship.id, f"{ship.label} ({name(ship.owner)})") for ship in ships])
        self.damage, self.activated = NumberField("Damage", digits=2), Tick("Has activated in this round")
        self.sector = Picker("Sector", [(str(sector), f"Sector {sector}") for sector in SECTORS])
        self.ship.changed.connect(self._load)
        self.add_field("Ship", self.ship, "ship")
        self.add_field("Damage", self.damage, "damage", "Lower it to bring a destroyed ship back.")
        self.add_field("Sector", self.sector, "sector")
        self.add_field("", self.activated)
        self.add_field("Reason", self.why, "reason")

    def action(self) -> Action | None:
        if not (self.ship.value() and self.sector.value() and self.why.value()):
            return None
        changes = self.damage.value(), int(self.sector.value()), self.activated.value()
        return do.EditShip(self.ship.value(), self.why.value(), *changes, self.battle.id)

    def _load(self) -> None:
        if ship := self.battle.ships.get(self.ship.value()):
            self.damage.set_value(ship.damage)
            self.sector.set_value(str(ship.sector))
            self.activated.set_value(ship.activated)


class CreditsForm(_RefereeForm):
    def __init__(self, session: Session[Season], battle_id: str) -> None:
        super().__init__(session, battle_id, "Adjust credits", "Adjust")
        self.player = Picker(
            "Player", [(each, self.state.club.name_of(each)) for each in self.battle.players]
        )
        self.credits = NumberField("Credits", signed=True, digits=3)
        self.add_field("Player", self.player, "player")
        self.add_field("Credits", self.credits, "credits", "A minus takes them away.")
        self.add_field("Reason", self.why, "reason")

    def action(self) -> Action | None:
        player, credits, why = self.player.value(), self.credits.value(), self.why.value()
        return do.Adjust(player, credits, why, self.battle.id) if player and credits and why else None


class AbandonForm(_RefereeForm):
    def __init__(self, session: Session[Season], battle_id: str) -> None:
        super().__init__(session, battle_id, "Abandon the game", "Abandon it")
        self.add_field("Reason", self.why, "reason")

    def action(self) -> Action | None:
        return do.Abandon(self.why.value(), self.battle.id) if self.why.value() else None


REFEREE_FORMS: dict[str, Callable[[Session[Season], str], ActionDialog[Season]]] = {
    "ship": ShipForm,
    "credits": CreditsForm,
    "abandon": AbandonForm,
}
