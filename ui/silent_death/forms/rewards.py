"""Forms for claiming a reward, for its die, and for choosing a resource."""

from msgspec.structs import replace
from PySide6.QtCore import Qt

from campaign_manager.games.common.chances import percent
from campaign_manager.games.common.names import short_name
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.pack import Resource, Tier
from campaign_manager.games.silent_death.rules.draws import choosable
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.odds import odds
from campaign_manager.games.silent_death.views.resources import invented_note, nature
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action
from ui.shell.action_form import ActionForm
from ui.silent_death.forms.pickers import player_choices
from ui.silent_death.odds import OddsDialog
from ui.widgets.buttons import Button
from ui.widgets.fields import Picker
from ui.widgets.layout import row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import muted

_CHOICES_IN_SIGHT = 8


class ClaimForm(ActionForm[League, do.Claim]):
    words = ("Claim a reward", "Claim")

    def lay_out(self) -> None:
        league, settings, draft = self.state, self.state.settings, self.draft
        rewards = [
            (
                f"{battle.id} {player}",
                f"{short_name(league.name_of(player))}, who {'won' if battle.won_by(player) else 'lost'} "
                + battle.code,
            )
            for (_, player), battle in reversed(league.unclaimed.items())
        ]
        self.reward = Picker("Reward", rewards, f"{draft.battle} {draft.player}")
        self.add_field("For", self.reward, "player")
        self.tier = self.add_picker("tier", "Resource", [("minor", "Minor"), ("major", "Major")])
        hint = f"CP. For a winner, each {settings.boost_price} adds {settings.boost_bonus} to the roll."
        self.boost = self.add_number("boost", "Boost", hint)
        self.chances = muted(wrap=True)
        self.odds_button = Button("All the odds…", self._show_odds, icon="chart")
        self.add_field("Odds", row((self.chances, 1), self.odds_button))
        (self.tier if self.reward.value() else self.reward).setFocus()

    def action(self) -> Action | None:
        claim, (battle, _, player) = self.filled(), self.reward.value().partition(" ")
        return replace(claim, battle=battle, player=player) if claim and player else None

    def previewed(self, decision: Decision | None) -> None:
        if isinstance(claim := self.action(), do.Claim):
            found = odds(self.state, claim.tier, self.state.players[claim.player].house, claim.boost)
            self.chances.setText(f"At +{found.bonus}, {percent(found.over)} to go over 100.")

    def _show_odds(self) -> None:
        tier: Tier = "major" if self.tier.value() == "major" else "minor"
        OddsDialog(self, self.state, self.reward.value().partition(" ")[2], tier).ask()


class RollForm(ActionForm[League, do.RollDraw]):
    words = ("The resource roll", "Record the roll")
    prompt = "Type what the d100 showed. 00 is 100."

    def lay_out(self) -> None:
        self.die = self.add_die("d100", 100)
        self.add_number(
            "modifier", "Modifier", "For this roll only. A boost is added by itself.", signed=True
        )
        others = [(name, name) for player, name in player_choices(self.state) if player != self.draft.player]
        self.add_picker("witness", "Witness", others, blank="", free=True, placeholder="Optional")
        self.die.setFocus()


class PickForm(ActionForm[League, do.Pick | do.Choose]):
    """Lists every choice with what it does. One can be clicked or typed."""

    words = ("Choose a resource", "Take it")
    prompt = "Click one, or type the start of its name."
    least_width = 800

    def lay_out(self) -> None:
        league, draft = self.state, self.draft
        if player := league.players.get(draft.player):
            self.retitle(f"{short_name(player.name)} chooses a resource")
        self.intro.show_text(invented_note(league.pack))
        if isinstance(draft, do.Pick):
            rows = league.draws[draft.draw].choices if draft.draw in league.draws else ()
        else:
            rows = choosable(league.pack, "minor", player.house) if player else ()
        self.resource = self.add_picker("resource", "Resource", [(each.name, each.name) for each in rows])
        columns = [
            Column[Resource]("Resource", lambda each: each.name, bold=True),
            Column[Resource]("Kind", nature, colour="muted"),
            Column[Resource]("What it does", lambda each: each.effect, stretch=True),
        ]
        self.table = RecordTable("The choices", columns, lambda each: each.name)
        self.table.set_rows(rows)
        self.table.setFixedHeight(self.table.height_for(min(len(rows), _CHOICES_IN_SIGHT)))
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.clicked.connect(lambda place: self.resource.set_value(rows[place.row()].name))
        self.table.row_activated.connect(self.confirm)
        self.fields.addWidget(self.table)

    def previewed(self, decision: Decision | None) -> None:
        if not self.table.select(self.resource.value()):
            self.table.clearSelection()
        if decision and (chosen := self.table.current()):
            self.details.show_text("\n".join([*decision.details, f"{nature(chosen)}. {chosen.effect}"]))
