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
from ui.shell.action_dialog import Past
from ui.shell.session import Session
from ui.silent_death.forms.base import LeagueForm, player_choices
from ui.silent_death.odds import OddsDialog
from ui.widgets.buttons import Button
from ui.widgets.fields import DieField, NumberField, Picker
from ui.widgets.layout import row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import muted

_CHOICES_IN_SIGHT = 8


class ClaimForm(LeagueForm):
    def __init__(self, session: Session[League], draft: do.Claim, past: Past[League] | None) -> None:
        super().__init__(session, past, "Claim a reward", "Claim")
        league, settings = self.state, self.state.settings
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
        self.tier = Picker("Resource", [("minor", "Minor"), ("major", "Major")], draft.tier)
        self.add_field("Resource", self.tier, "tier")
        self.boost = NumberField("Boost in CP", draft.boost or None, placeholder="0", digits=4)
        hint = f"CP. For a winner, each {settings.boost_price} adds {settings.boost_bonus} to the roll."
        self.add_field("Boost", self.boost, "boost", hint)
        self.chances, self.odds_button = (
            muted(wrap=True),
            Button("All the odds…", self._show_odds, icon="chart"),
        )
        self.add_field("Odds", row((self.chances, 1), self.odds_button))
        (self.tier if self.reward.value() else self.reward).setFocus()

    def action(self) -> Action | None:
        battle, _, player = self.reward.value().partition(" ")
        if not (player and self.tier.value()):
            return None
        return do.Claim(
            battle, player, "major" if self.tier.value() == "major" else "minor", self.boost.value() or 0
        )

    def previewed(self, decision: Decision | None) -> None:
        if isinstance(claim := self.action(), do.Claim):
            found = odds(self.state, claim.tier, self.state.players[claim.player].house, claim.boost)
            self.chances.setText(f"At +{found.bonus}, {percent(found.over)} to go over 100.")

    def _show_odds(self) -> None:
        tier: Tier = "major" if self.tier.value() == "major" else "minor"
        OddsDialog(self, self.state, self.reward.value().partition(" ")[2], tier).ask()


class RollForm(LeagueForm):
    def __init__(self, session: Session[League], draft: do.RollDraw, past: Past[League] | None) -> None:
        super().__init__(session, past, "The resource roll", "Record the roll")
        self._draft, self.die = draft, DieField(100)
        self.die.set_value(draft.d100)
        self.add_field("Rolled", self.die)
        self.modifier = NumberField(
            "Modifier", draft.modifier or None, signed=True, placeholder="0", digits=4
        )
        self.add_field(
            "Modifier", self.modifier, "modifier", "For this roll only. A boost is added by itself."
        )
        others = [(name, name) for player, name in player_choices(self.state) if player != draft.player]
        self.witness = Picker("Witness", others, draft.witness, free=True, placeholder="Optional")
        self.add_field("Witness", self.witness)

    def action(self) -> Action | None:
        if (face := self.die.value()) is None:
            return None
        return replace(
            self._draft, d100=face, modifier=self.modifier.value() or 0, witness=self.witness.value()
        )

    def missing(self) -> str:
        return "Type what the d100 showed. 00 is 100."


class PickForm(LeagueForm):
    """Every choice is listed with what it does, and can be clicked or typed."""

    def __init__(
        self, session: Session[League], draft: do.Pick | do.Choose, past: Past[League] | None
    ) -> None:
        league, self._draft = past.state if past else session.state, draft
        player = league.players.get(draft.player)
        title = f"{short_name(player.name)} chooses a resource" if player else "Choose a resource"
        super().__init__(session, past, title, "Take it", invented_note(league.pack))
        self.setMinimumWidth(800)
        if isinstance(draft, do.Pick):
            rows = league.draws[draft.draw].choices if draft.draw in league.draws else ()
        else:
            rows = choosable(league.pack, "minor", player.house) if player else ()
        self.resource = Picker("Resource", [(each.name, each.name) for each in rows], draft.resource)
        self.add_field("Resource", self.resource, "resource")
        columns = [
            Column[Resource]("Resource", lambda each: each.name, bold=True),
            Column[Resource]("Kind", nature, colour=lambda _: "muted"),
            Column[Resource]("What it does", lambda each: each.effect, stretch=True),
        ]
        self.table = RecordTable("The choices", columns, lambda each: each.name)
        self.table.set_rows(rows)
        self.table.setFixedHeight(self.table.height_for(min(len(rows), _CHOICES_IN_SIGHT)))
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.clicked.connect(lambda place: self.resource.set_value(rows[place.row()].name))
        self.table.row_activated.connect(self.confirm)
        self.fields.addWidget(self.table)

    def action(self) -> Action | None:
        return replace(self._draft, resource=self.resource.value()) if self.resource.value() else None

    def missing(self) -> str:
        return "Click one, or type the start of its name."

    def previewed(self, decision: Decision | None) -> None:
        if not self.table.select(self.resource.value()):
            self.table.clearSelection()
        if decision and (chosen := self.table.current()):
            self.details.show_text("\n".join([*decision.details, f"{nature(chosen)}. {chosen.effect}"]))
