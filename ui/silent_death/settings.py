"""The league's name, length, numbers and rulings."""

from campaign_manager.games.common.words import listed
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.settings import GUIDE
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.records import Action
from ui.shell.session import Session
from ui.shell.settings_screen import SettingsForm, labelled
from ui.silent_death.bands_editor import BandsEditor
from ui.widgets.fields import NumberField
from ui.widgets.layout import Card
from ui.widgets.text import muted, set_tooltip

_LEFT = {
    "Starting out": ("starting_cp", "starting_challenges", "starting_resources", "budget", "miniature_limit"),
    "Challenges": (
        "challenges_a_week",
        "challenge_price",
        "decline_cost",
        "free_decline_battles",
        "scheduled",
        "short_decline",
        "retries",
        "paid_battle_fee",
        "paid_pairs",
    ),
    "Multiplayer battles": ("recruiting_hours", "early_multiplayer", "ally_issue", "average"),
}
_RIGHT = {
    "After a battle": (
        "bands",
        "band_scale",
        "lowest_award",
        "draw_cp",
        "least_cp_tie",
        "no_show_penalty",
        "no_show_award",
    ),
    "The titles": ("undefeated", "both_titles"),
    "Resources": (
        "major_reward_price",
        "loser_reward_price",
        "boost_price",
        "boost_bonus",
        "roll_price",
        "keep_minor_price",
        "keep_major_price",
        "keep_greater_price",
        "trade_minor_price",
        "trade_major_price",
    ),
}


class SettingsScreen(SettingsForm[League]):
    def __init__(self, session: Session[League]) -> None:
        super().__init__(session, GUIDE, do.ChangeSettings, do.Name)
        self.weeks, self.pack, bands = NumberField("Weeks in the season"), muted(wrap=True), BandsEditor()
        self.weeks.changed.connect(self.preview)
        league = Card("This league", self.name_line(), labelled("Weeks in the season", self.weeks), self.pack)
        left, right = (
            [self.card(title, *fields, bands=bands) for title, fields in side.items()]
            for side in (_LEFT, _RIGHT)
        )
        self.lay_out([league, *left], right)

    def stored(self) -> tuple[object, ...]:
        return *super().stored(), self.session.state.weeks

    def load(self) -> None:
        self.weeks.set_value(self.session.state.weeks or None)
        super().load()

    def changes(self) -> list[Action]:
        league, weeks = self.session.state, self.weeks.value() or 0
        return super().changes() + ([do.SetLength(weeks)] if league.week and weeks != league.weeks else [])

    def refresh(self) -> None:
        super().refresh()
        league = self.session.state
        self.weeks.setEnabled(bool(league.week))
        self.weeks.setPlaceholderText("" if league.week else "At start")
        set_tooltip(self.weeks, "" if league.week else "The length is set when the league starts.")
        invented = f" Invented: {listed(league.pack.invented)}." if league.pack.invented else ""
        self.pack.setText(f"Tables: {league.pack.name}.{invented}")
