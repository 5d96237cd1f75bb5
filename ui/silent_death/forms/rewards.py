"""Forms for claiming a reward, for its die, and for choosing a resource."""

from msgspec.structs import replace

from campaign_manager.games.common.chances import percent
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.pack import Tier
from campaign_manager.games.silent_death.rules.draws import choosable
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.odds import odds
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action
from ui.shell.session import Session
from ui.silent_death.forms.base import LeagueForm, Past, player_choices
from ui.silent_death.odds import OddsDialog
from ui.widgets.buttons import Button
from ui.widgets.fields import DieField, NumberField, Picker
from ui.widgets.layout import row
from ui.widgets.text import muted


class ClaimForm(LeagueForm):
    def __init__(self, session: Session[League], draft: do.Claim, past: Past | None) -> None:
        super().__init__(session, past, "Claim a reward", "Claim")
        league, settings = self.state, self.state.settings
        rewards = [
            (
                f"{battle.id} {player}",
                f"{league.name_of(player)}, who {'won' if battle.won_by(player) else 'lost'} {battle.code}",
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
    def __init__(self, session: Session[League], draft: do.RollDraw, past: Past | None) -> None:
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
    def __init__(self, session: Session[League], draft: do.Pick | do.Choose, past: Past | None) -> None:
        super().__init__(session, past, "Choose a resource", "Take it")
        league, self._draft = self.state, draft
        player = league.players.get(draft.player)
        if isinstance(draft, do.Pick):
            rows = league.draws[draft.draw].choices if draft.draw in league.draws else ()
        else:
            rows = choosable(league.pack, "minor", player.house) if player else ()
        self._rows_by_name = {each.name: each for each in rows}
        self.resource = Picker("Resource", [(name, name) for name in self._rows_by_name], draft.resource)
        invented = any(table.endswith("resources") for table in league.pack.invented)
        self.add_field(
            "Resource", self.resource, "resource", "The starter pack's resources are invented." * invented
        )

    def action(self) -> Action | None:
        return replace(self._draft, resource=self.resource.value()) if self.resource.value() else None

    def missing(self) -> str:
        return "Choose one to read what it does."

    def previewed(self, decision: Decision | None) -> None:
        if decision and (chosen := self._rows_by_name.get(self.resource.value())):
            self.details.show_text(
                "\n".join([*decision.details, f"{chosen.duration.capitalize()}. {chosen.effect}"])
            )
