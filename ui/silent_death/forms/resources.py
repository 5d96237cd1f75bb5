"""Forms for what a player does with the resources that they hold."""

from collections.abc import Iterable
from typing import Generic

from msgspec.structs import replace

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.rules import benefits
from campaign_manager.games.silent_death.rules.checks import dice_of
from campaign_manager.games.silent_death.rules.draws import tier_above
from campaign_manager.games.silent_death.rules.resources import keep_price, trade_price
from campaign_manager.games.silent_death.state import Holding, League, Player
from campaign_manager.games.silent_death.views.to_do import SCOREKEEPER
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action
from ui.shell.action_form import A, ActionForm
from ui.silent_death.forms.pickers import add_battle, add_player, offer_fought_battles, player_choices
from ui.widgets.fields import DieField


class _ResourceForm(ActionForm[League, A], Generic[A]):
    """Asks for a player, and one of their resources that fits."""

    lacking = "resource"

    def add_player_and_resource(self, wanted: str) -> None:
        """`wanted` is a holding's id or its name."""
        self.player, self.resource = add_player(self), self.add_picker("resource", "Resource", value="")
        self.follow(self._offer, self.player)
        named = (each.id for each in self.held() if wanted in (each.id, each.resource.name))
        if chosen := next(named, ""):
            self.resource.set_value(chosen)

    def fits(self, player: Player) -> Iterable[Holding]:
        raise NotImplementedError

    def held(self) -> list[Holding]:
        player = self.state.players.get(self.player.value())
        return list(self.fits(player)) if player else []

    def chosen(self) -> Holding | None:
        return self.state.holdings.get(self.resource.value())

    def missing(self) -> str:
        if self.player.value() and not self.held():
            return f"{self.state.name_of(self.player.value())} holds no {self.lacking}."
        return super().missing()

    def _offer(self) -> None:
        self.resource.offer(_choices(self.held()), only_if_alone=True)


class ShareForm(_ResourceForm[do.Share]):
    words = ("Share a resource", "Share it")
    about = "It works for both. Only the player who gained it may upgrade or trade it."
    lacking = "shared resource of their own"

    def lay_out(self) -> None:
        self.add_player_and_resource(self.draft.resource)
        add_player(self, "With", "with_")

    def fits(self, player: Player) -> Iterable[Holding]:
        return (each for each in _own(player) if each.resource.kind == "shared")


class UsedForm(_ResourceForm[do.Used]):
    words = ("Settle a used temporary", "Settle it")
    about = "A used temporary is lost, for a draw one tier lower, unless it is paid for."
    lacking = "temporary resource"

    def lay_out(self) -> None:
        self.add_player_and_resource(self.draft.resource)
        offer_fought_battles(self, self.add_picker("battle", "Used in"), self.player)
        self.keep = self.add_tick("keep", "Keep it")

    def fits(self, player: Player) -> Iterable[Holding]:
        return (each for each in benefits.active(player) if each.resource.duration == "temporary")

    def previewed(self, decision: Decision | None) -> None:
        if held := self.chosen():
            self.keep.setText(f"Keep it for {keep_price(self.state.settings, held.resource.tier)} CP")


class DeclareForm(_ResourceForm[do.Declare]):
    words = ("Play a resource in a battle", "Play it")
    about = "A temporary counts towards a battle's budget and CP once it is played there."
    lacking = "temporary or terrain resource"

    def lay_out(self) -> None:
        self.add_player_and_resource(self.draft.resource)
        add_battle(self, "accepted")
        self.add_tick("take_back", "Take it back")
        self.rows["take_back"].set_visible(self.draft.take_back)

    def fits(self, player: Player) -> Iterable[Holding]:
        return (each for each in benefits.active(player) if each.resource in benefits.playable(player))

    def action(self) -> Action | None:
        declare, held = self.filled(), self.chosen()
        return replace(declare, resource=held.resource.name) if declare and held else None


class UpgradeForm(_ResourceForm[do.Upgrade]):
    words = ("Upgrade two resources", "Give both up")
    about = "Two resources of one tier are given up for a roll on the next table."
    lacking = "minor or major resource of their own"

    def lay_out(self) -> None:
        first, second = self.draft.resources
        self.add_player_and_resource(first)
        self.second = self.add_choice("And", field="resources")
        self.follow(self._offer_second, self.resource)
        if second:
            self.second.set_value(second)

    def fits(self, player: Player) -> Iterable[Holding]:
        return (each for each in _own(player) if each.resource.tier != "greater")

    def action(self) -> Action | None:
        if (first := self.chosen()) is None or not self.second.value():
            return None
        return do.Upgrade(self.player.value(), first.resource.tier, (first.id, self.second.value()))

    def missing(self) -> str:
        if (first := self.chosen()) and not self.second.count():
            return f"An upgrade takes a second {first.resource.tier} resource, and there is none."
        return super().missing()

    def _offer_second(self) -> None:
        first = self.chosen()
        others = [
            e for e in self.held() if first and e is not first and e.resource.tier == first.resource.tier
        ]
        self.second.offer(_choices(others), only_if_alone=True)


class TradeForm(_ResourceForm[do.Trade]):
    words = ("Trade a duplicate", "Trade it")
    about = "Of two with one name, the lower is given up for a new roll."
    lacking = "duplicate to trade"

    def lay_out(self) -> None:
        self.add_player_and_resource(self.draft.resource)
        self.up = self.add_tick("up", "Pay to roll a tier higher")

    def fits(self, player: Player) -> Iterable[Holding]:
        """Of twins, the one that the form was opened on stands for both."""
        held = sorted(tradeable(player), key=lambda each: each.id == self.draft.resource)
        return {(each.resource, each.partner): each for each in held}.values()

    def previewed(self, decision: Decision | None) -> None:
        held = self.chosen()
        if held and (above := tier_above(held.resource.tier)):
            self.up.setText(
                f"Pay {trade_price(self.state.settings, held.resource.tier)} CP to roll a {above}"
            )


class WeeklyForm(ActionForm[League, do.WeeklyRoll]):
    words = ("", "Record the roll")
    prompt = "Type what each die showed."

    def lay_out(self) -> None:
        draft, player = self.draft, self.state.players.get(self.draft.player)
        self.retitle(f"The weekly roll for {draft.resource}")
        held = lookup.namesakes(player, draft.resource) if player else []
        dice = dice_of(lookup.highest(held).resource.weekly_cp if held else "")
        self.dice = [DieField(dice.sides) for _ in range(dice.count)]
        for place, die in enumerate(self.dice):
            self.add_field(f"Die {place + 1}" if dice.count > 1 else "Rolled", die)
        for die, face in zip(self.dice, draft.dice or (), strict=False):
            die.set_value(face)
        others = [name for player_id, name in player_choices(self.state) if player_id != draft.player]
        choices = [(name, name) for name in (SCOREKEEPER, *others)]
        hint = "If the scorekeeper is the one rolling, name another."
        self.witness = self.add_picker("witness", "Witness", choices, hint, "", free=True)

    def action(self) -> Action | None:
        roll, faces = self.filled(), tuple(face for die in self.dice if (face := die.value()))
        return replace(roll, dice=faces) if roll and len(faces) == len(self.dice) else None


def tradeable(player: Player) -> list[Holding]:
    """Their own, where another of that name is as high or higher."""
    return [
        each
        for each in _own(player)
        if len(same := lookup.namesakes(player, each.resource.name)) > 1
        and same[0].resource.tier == each.resource.tier
    ]


def _own(player: Player) -> list[Holding]:
    return [holding for holding in player.holdings.values() if holding.owner == player.id]


def _choices(held: Iterable[Holding]) -> list[tuple[str, str]]:
    return [(holding.id, f"{holding.resource.name} ({holding.resource.tier})") for holding in held]
