"""The club's forms. Given a past state, each only composes its action, for a correction."""

from collections.abc import Callable, Sequence
from typing import Any

from campaign_manager.games.common.fixtures import actions as do
from campaign_manager.games.common.fixtures.state import Club
from campaign_manager.games.common.words import counted
from campaign_manager.journal.records import Action
from ui.club import ClubUi
from ui.club.result_form import ResultForm
from ui.shell.action_dialog import ActionDialog
from ui.shell.session import Session
from ui.widgets.fields import Picker, TextField, Tick, by_name


def player_choices(club: Club) -> list[tuple[str, str]]:
    return by_name(club.active_players())


class JoinForm(ActionDialog[Any]):
    def __init__(self, session: Session[Any], ui: ClubUi, draft: do.Join, past: Any) -> None:
        super().__init__(session, "Add a player", "Add the player", state=past)
        self.name = TextField("Name", draft.player)
        self.add_field("Name", self.name, "player")

    def action(self) -> Action | None:
        return do.Join(self.name.value()) if self.name.value() else None


class RenameForm(ActionDialog[Any]):
    def __init__(self, session: Session[Any], ui: ClubUi, draft: do.Rename, past: Any) -> None:
        super().__init__(session, "Rename a player", "Rename", state=past)
        everyone = [(player.id, player.name) for player in self.state.club.players.values()]
        self.player, self.name = Picker("Player", everyone, draft.player), TextField("New name", draft.name)
        self.add_field("Player", self.player, "player")
        self.add_field("New name", self.name, "name")
        if draft.player:
            self.name.setFocus()

    def action(self) -> Action | None:
        player, name = self.player.value(), self.name.value()
        return do.Rename(player, name) if player and name else None


class WithdrawForm(ActionDialog[Any]):
    def __init__(self, session: Session[Any], ui: ClubUi, draft: do.Withdraw, past: Any) -> None:
        super().__init__(session, "A player drops out", "Drop out", state=past)
        self.player = Picker("Player", player_choices(self.state.club), draft.player)
        self.add_field("Player", self.player, "player")

    def action(self) -> Action | None:
        return do.Withdraw(self.player.value()) if self.player.value() else None


class ScheduleForm(ActionDialog[Any]):
    def __init__(self, session: Session[Any], ui: ClubUi, draft: do.Schedule, past: Any) -> None:
        intro = "Fixtures that are listed already stay as they are. Only those lacking are added."
        super().__init__(session, "Draw up fixtures", "Draw them up", intro=intro, state=past)
        times = [("1", "Once"), ("2", "Twice"), ("3", "Three times"), ("4", "Four times")]
        self.meetings = Picker("Players meet", times, str(draft.meetings))
        self.add_field("Players meet", self.meetings, "meetings")

    def action(self) -> Action | None:
        return do.Schedule(int(self.meetings.value())) if self.meetings.value() else None


class Seats:
    """A picker for each place at the table, on a form. One more shows as each is filled."""

    def __init__(self, form: ActionDialog[Any], chosen: Sequence[str] = (), *, free: bool = False) -> None:
        club: Club = form.state.club
        self.pickers, self._rows, self._shown = [], [], 2
        for seat, player in enumerate([*chosen, *[""] * (club.format.most_players - len(chosen))], 1):
            hint = "Optional" if seat > 2 else "Type or choose"
            picker = Picker(f"Player {seat}", player_choices(club), player, placeholder=hint, free=free)
            self.pickers.append(picker)
            self._rows.append(form.add_field(f"Player {seat}", picker))
            picker.changed.connect(self._reveal)
        self._reveal()

    def value(self) -> tuple[str, ...]:
        return tuple(picker.value() for picker in self.pickers if picker.value())

    def _reveal(self) -> None:
        """None is hidden again: a picker is empty for a moment as the keyboard moves to the next."""
        filled = (seat for seat, picker in enumerate(self.pickers) if picker.value())
        self._shown = max(self._shown, max(filled, default=0) + 2)
        for seat, made in enumerate(self._rows):
            made.set_visible(seat < self._shown)


class ArrangeForm(ActionDialog[Any]):
    def __init__(self, session: Session[Any], ui: ClubUi, draft: do.Arrange, past: Any) -> None:
        super().__init__(
            session, "Arrange a game", "Arrange", intro="A game outside the fixtures.", state=past
        )
        self._code, self.seats = draft.game, Seats(self, draft.players)
        self.friendly = Tick("A friendly: leave it out of the standings", draft.friendly)
        self.add_field("", self.friendly)

    def missing(self) -> str:
        return f"Choose {counted(2 - len(self.seats.value()), 'more player')}."

    def action(self) -> Action | None:
        players = self.seats.value()
        return do.Arrange(players, self._code, self.friendly.value()) if len(players) > 1 else None


FORMS: dict[type[Action], Callable[[Session[Any], ClubUi, Any, Any], ActionDialog[Any]]] = {
    do.Join: JoinForm,
    do.Rename: RenameForm,
    do.Withdraw: WithdrawForm,
    do.Schedule: ScheduleForm,
    do.Arrange: ArrangeForm,
    do.Result: ResultForm,
}
