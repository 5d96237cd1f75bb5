"""Starting the league, and changing its length."""

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.state import League
from ui.shell.action_form import REQUIRED, ActionForm


class LengthForm(ActionForm[League, do.Start | do.SetLength]):
    words = ("The season's length", "Change it")

    def lay_out(self) -> None:
        if isinstance(self.draft, do.Start):
            self.retitle("Start the league", "Start week 1")
        usual = max(len(self.state.active_players()) - 1, 1)
        self.weeks = self.add_number(
            "weeks", "Weeks", f"The rules say one fewer than the players: {usual}.", REQUIRED
        )
        self.weeks.set_value(self.draft.weeks or usual)
