"""Forms for what a player does with the resources that they hold."""

from collections.abc import Iterable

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
from ui.shell.action_dialog import Past
from ui.shell.session import Session
from ui.silent_death.forms.base import LeagueForm, player_choices
from ui.widgets.fields import DieField, Picker, Tick


class _HolderForm(LeagueForm):
    """A player, and one of their resources that fits."""

    lacking = "resource"

    def __init__(
        self,
        session: Session[League],
        past: Past[League] | None,
        title: str,
        confirm: str,
        intro: str,
        player: str,
    ) -> None:
        super().__init__(session, past, title, confirm, intro)
        self.player = self.add_player("Player", player)
        self.resource = Picker("Resource")
        self.add_field("Resource", self.resource, "resource")
        self.player.changed.connect(self._offer)

    def fits(self, player: Player) -> Iterable[Holding]:
        raise NotImplementedError

    def begin(self, resource: str) -> None:
        """`resource` is a holding's id or its name."""
        self._offer()
        named = (each.id for each in self.held() if resource in (each.id, each.resource.name))
        if chosen := next(named, ""):
            self.resource.set_value(chosen)
        self.focus_first_empty(self.player, self.resource)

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
        self.resource.set_choices(_choices(held := self.held()))
        if len(held) == 1:
            self.resource.set_value(held[0].id)


class ShareForm(_HolderForm):
    lacking = "shared resource of their own"

    def __init__(self, session: Session[League], draft: do.Share, past: Past[League] | None) -> None:
        intro = "It works for both. Only the player who gained it may upgrade or trade it."
        super().__init__(session, past, "Share a resource", "Share it", intro, draft.player)
        self.partner = self.add_player("With", draft.with_, "with_")
        self.begin(draft.resource)
        self.focus_first_empty(self.player, self.resource, self.partner)

    def fits(self, player: Player) -> Iterable[Holding]:
        return (each for each in _own(player) if each.resource.kind == "shared")

    def action(self) -> Action | None:
        fields = self.player.value(), self.resource.value(), self.partner.value()
        return do.Share(*fields) if all(fields) else None


class UsedForm(_HolderForm):
    lacking = "temporary resource"

    def __init__(self, session: Session[League], draft: do.Used, past: Past[League] | None) -> None:
        intro = "A used temporary is lost, for a draw one tier lower, unless it is paid for."
        super().__init__(session, past, "Settle a used temporary", "Settle it", intro, draft.player)
        self.fought, self.keep = Picker("Used in"), Tick("Keep it", draft.keep)
        self.add_field("Used in", self.fought, "battle")
        self.add_field("", self.keep)
        self.player.changed.connect(self._offer_battles)
        self._offer_battles()
        if draft.battle in self.state.battles:
            self.fought.set_value(self.state.battles[draft.battle].code)
        self.begin(draft.resource)

    def fits(self, player: Player) -> Iterable[Holding]:
        return (each for each in benefits.active(player) if each.resource.duration == "temporary")

    def action(self) -> Action | None:
        fields = self.fought.value(), self.player.value(), self.resource.value()
        return do.Used(*fields, self.keep.value()) if all(fields) else None

    def previewed(self, decision: Decision | None) -> None:
        if held := self.chosen():
            self.keep.setText(f"Keep it for {keep_price(self.state.settings, held.resource.tier)} CP")

    def _offer_battles(self) -> None:
        self.offer_fought_battles(self.fought, self.player.value())


class DeclareForm(_HolderForm):
    lacking = "temporary or terrain resource"

    def __init__(self, session: Session[League], draft: do.Declare, past: Past[League] | None) -> None:
        intro = "A temporary counts towards a battle's budget and CP once it is played there."
        super().__init__(session, past, "Play a resource in a battle", "Play it", intro, draft.player)
        self.code, self.back = (
            self.add_battle(draft.battle, "accepted"),
            Tick("Take it back", draft.take_back),
        )
        self.add_field("", self.back).set_visible(draft.take_back)
        self.begin(draft.resource)

    def fits(self, player: Player) -> Iterable[Holding]:
        return (each for each in benefits.active(player) if each.resource in benefits.playable(player))

    def action(self) -> Action | None:
        if (held := self.chosen()) is None or not self.code.value():
            return None
        return do.Declare(self.code.value(), self.player.value(), held.resource.name, self.back.value())


class UpgradeForm(_HolderForm):
    lacking = "minor or major resource of their own"

    def __init__(self, session: Session[League], draft: do.Upgrade, past: Past[League] | None) -> None:
        intro = "Two resources of one tier are given up for a roll on the next table."
        super().__init__(session, past, "Upgrade two resources", "Give both up", intro, draft.player)
        self.second = Picker("And")
        self.add_field("And", self.second, "resources")
        self.resource.changed.connect(self._offer_second)
        self.begin(draft.resources[0])
        if draft.resources[1]:
            self.second.set_value(draft.resources[1])
        self.focus_first_empty(self.player, self.resource, self.second)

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
        self.second.set_choices(_choices(others))
        if len(others) == 1:
            self.second.set_value(others[0].id)


class TradeForm(_HolderForm):
    lacking = "duplicate to trade"

    def __init__(self, session: Session[League], draft: do.Trade, past: Past[League] | None) -> None:
        intro = "Of two with one name, the lower is given up for a new roll."
        super().__init__(session, past, "Trade a duplicate", "Trade it", intro, draft.player)
        self._wanted = draft.resource
        self.up = Tick("Pay to roll a tier higher", draft.up)
        self.add_field("", self.up, "up")
        self.begin(draft.resource)

    def fits(self, player: Player) -> Iterable[Holding]:
        """Of twins, the one that the form was opened on stands for both."""
        held = sorted(tradeable(player), key=lambda each: each.id == self._wanted)
        return {(each.resource, each.partner): each for each in held}.values()

    def previewed(self, decision: Decision | None) -> None:
        held = self.chosen()
        if held and (above := tier_above(held.resource.tier)):
            self.up.setText(
                f"Pay {trade_price(self.state.settings, held.resource.tier)} CP to roll a {above}"
            )

    def action(self) -> Action | None:
        held = self.chosen()
        return do.Trade(self.player.value(), held.id, self.up.value()) if held else None


class WeeklyForm(LeagueForm):
    def __init__(self, session: Session[League], draft: do.WeeklyRoll, past: Past[League] | None) -> None:
        super().__init__(session, past, f"The weekly roll for {draft.resource}", "Record the roll")
        player, self._draft = self.state.players.get(draft.player), draft
        held = lookup.namesakes(player, draft.resource) if player else []
        dice = dice_of(lookup.highest(held).resource.weekly_cp if held else "")
        self.dice = [DieField(dice.sides) for _ in range(dice.count)]
        for place, die in enumerate(self.dice):
            self.add_field(f"Die {place + 1}" if dice.count > 1 else "Rolled", die)
        for die, face in zip(self.dice, draft.dice or (), strict=False):
            die.set_value(face)
        others = [name for player_id, name in player_choices(self.state) if player_id != draft.player]
        choices = [(name, name) for name in (SCOREKEEPER, *others)]
        self.witness = Picker("Witness", choices, draft.witness, free=True)
        self.add_field("Witness", self.witness, hint="If the scorekeeper is the one rolling, name another.")

    def action(self) -> Action | None:
        faces = tuple(face for die in self.dice if (face := die.value()))
        return (
            replace(self._draft, dice=faces, witness=self.witness.value())
            if len(faces) == len(self.dice)
            else None
        )

    def missing(self) -> str:
        return "Type what each die showed."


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
