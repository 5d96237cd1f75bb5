"""What the league's forms share: their frame, and the pickers for players and battles."""

from collections.abc import Iterable

from campaign_manager.games.silent_death.state import Battle, League, Status
from ui.shell.action_dialog import ActionDialog, Past
from ui.shell.session import Session
from ui.widgets.fields import Picker, by_name


class LeagueForm(ActionDialog[League]):
    def __init__(
        self, session: Session[League], past: Past[League] | None, title: str, confirm: str, intro: str = ""
    ) -> None:
        state, at = (past.state, past.at) if past else (None, None)
        super().__init__(session, title, confirm, intro=intro, state=state, at=at)

    def add_player(self, label: str, chosen: str, field: str = "player") -> Picker:
        picker = Picker(label, player_choices(self.state, chosen), chosen)
        self.add_field(label, picker, field)
        return picker

    def add_battle(self, chosen: str, *statuses: Status) -> Picker:
        """Its value is the battle's code. A lone candidate is chosen already."""
        league = self.state
        battles = [battle for battle in league.unplayed.values() if battle.status in statuses]
        if chosen in league.battles:
            chosen = league.battles[chosen].code
        only = battles[0].code if len(battles) == 1 else ""
        picker = Picker(
            "Battle", battle_choices(league, battles), chosen or only, placeholder="Its code, or a player"
        )
        self.add_field("Battle", picker, "battle")
        return picker

    def battle(self, picker: Picker) -> Battle | None:
        return next(
            (battle for battle in self.state.unplayed.values() if battle.code == picker.value()), None
        )

    def offer_fought_battles(self, picker: Picker, player_id: str) -> None:
        """The player's finished battles, with the latest chosen."""
        player = self.state.players.get(player_id)
        battles = [battle for battle in reversed(player.battles) if battle.outcome] if player else []
        picker.set_choices(battle_choices(self.state, battles))
        picker.set_value(battles[0].code if battles else "")

    def focus_first_empty(self, *pickers: Picker) -> None:
        if empty := next((picker for picker in pickers if not picker.value()), None):
            empty.setFocus()


def player_choices(league: League, also: str = "") -> list[tuple[str, str]]:
    """Those still playing, by name."""
    players = (player for player in league.players.values() if not player.withdrawn or player.id == also)
    return by_name(players)


def battle_choices(league: League, battles: Iterable[Battle]) -> list[tuple[str, str]]:
    return [(battle.code, f"{battle.code}  {league.in_brief(battle)}") for battle in battles]
