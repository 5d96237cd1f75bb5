"""Starting the league, and changing its length."""

from msgspec.structs import replace

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.records import Action
from ui.shell.action_dialog import Past
from ui.shell.session import Session
from ui.silent_death.forms.base import LeagueForm
from ui.widgets.fields import NumberField


class LengthForm(LeagueForm):
    def __init__(
        self, session: Session[League], draft: do.Start | do.SetLength, past: Past[League] | None
    ) -> None:
        words = (
            ("Start the league", "Start week 1")
            if isinstance(draft, do.Start)
            else ("The season's length", "Change it")
        )
        super().__init__(session, past, *words)
        usual = max(len(self.state.active_players()) - 1, 1)
        self._draft, self.weeks = draft, NumberField("Weeks", draft.weeks or usual, digits=3)
        self.add_field("Weeks", self.weeks, "weeks", f"The rules say one fewer than the players: {usual}.")

    def action(self) -> Action | None:
        weeks = self.weeks.value()
        return None if weeks is None else replace(self._draft, weeks=weeks)
