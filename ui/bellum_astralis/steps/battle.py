"""An unfinished order or a colony's attack: space, damage, duels, the landing, or fleets regrouping."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import computer, forces, odds
from campaign_manager.games.bellum_astralis.rules import damage
from campaign_manager.games.bellum_astralis.state import Engagement, Troop, Troops
from campaign_manager.games.bellum_astralis.views import board
from campaign_manager.games.common.chances import percent
from campaign_manager.games.common.words import counted, listed
from campaign_manager.journal.records import Action
from ui.bellum_astralis.fields import ShipsField, TroopChooser, die_field, picker
from ui.bellum_astralis.steps.base import MapContext, Step
from ui.widgets.fields import Picker, by_name
from ui.widgets.layout import row
from ui.widgets.text import ElidedLabel, banner, set_tooltip, wrapped


class Engaged(Step):
    def __init__(
        self, context: MapContext, engagement: Engagement, title: str, confirm: str, intro: str = ""
    ) -> None:
        self.engagement, self.world = engagement, context.session.state.worlds[engagement.world]
        chooser = next(iter(computer.deciders(context.session.state)), "")
        super().__init__(context, f"{title} {self.world.name}", confirm, intro, chooser)

    def lights(self) -> Mapping[str, str]:
        return {self.world.id: "bad" if self.engagement.stage in ("space", "damage", "ground") else "good"}

    def offer_to_finish(self, words: str) -> None:
        self.offer(words, lambda: self.session.record(do.Finish()))


class InSpace(Engaged):
    def __init__(self, context: MapContext, engagement: Engagement) -> None:
        super().__init__(context, engagement, "Space battle at", "Fight")
        galaxy, points = self.galaxy, forces.sides_in_space(self.galaxy, engagement)
        self.dice = die_field("Attacker's die"), die_field("Defender's die")
        attacking = [galaxy.fleets[engagement.fleet]] if engagement.empire else []
        sides = attacking, galaxy.hostile_fleets(engagement.empire, engagement.world)
        for side, bp, die in zip(sides, points, self.dice, strict=True):
            ships = forces.ships_in_words(damage.total([each.ships for each in side]))
            words = (
                f"{listed(each.name for each in side)}: {bp} BP\n{ships}" if side else f"The bugs: {bp} BP"
            )
            self.add(row((wrapped(words), 1), die))
        self.add(banner(f"The attacker wins {odds.in_words(odds.of_this_roll(galaxy, engagement))}."))
        self.watch(*self.dice)
        self.setFocusProxy(self.dice[0])
        if engagement.empire:
            self.offer_form("Fought with miniatures…", do.SpaceResult("attacker"))

    def action(self) -> Action:
        return do.SpaceBattle((self.dice[0].value(), self.dice[1].value()))


class Damaged(Engaged):
    def __init__(self, context: MapContext, engagement: Engagement) -> None:
        costs = forces.soaks(context.session.state.settings)
        intro = (
            f"The loser picks ships to soak up {engagement.damage} damage, or as much as they can: "
            f"a cruiser takes {costs[0]}, a frigate {costs[1]} and a freighter {costs[2]}."
        )
        super().__init__(context, engagement, "Damage at", "Lose these ships", intro)
        suggested, self.losses = damage.suggested(self.galaxy, engagement), {}
        for fleet in damage.losers(self.galaxy, engagement):
            field = self.losses[fleet.id] = ShipsField(fleet.name, suggested[fleet.id], fleet.ships)
            self.add(ElidedLabel(fleet.name, "strong"), field)
            self.watch(field)

    def action(self) -> Action:
        return do.TakeDamage({fleet: field.value() for fleet, field in self.losses.items()})


class OnTheGround(Engaged):
    def __init__(self, context: MapContext, engagement: Engagement) -> None:
        super().__init__(context, engagement, "The battle for", "Fight this duel")
        galaxy, world = self.galaxy, self.world
        ours, theirs = forces.fresh_attackers(galaxy, engagement), forces.defenders(world)
        attacker = galaxy.empires[engagement.empire].name if engagement.empire else ""
        self.intro.show_text(
            f"{_side(attacker, ours)} against {_side(board.owner_of(galaxy, world), theirs)}."
        )
        self._troops = {forces.troop_name(troop): troop for troop in (*ours, *theirs)}
        strikers = [engagement.sent] if engagement.sent else forces.strikers(ours, forces.has_shock(galaxy))
        self.attacker = _troop_picker("Attacking troop", strikers)
        self.defender = _troop_picker("Defending troop", forces.by_defence(theirs))
        self.dice = die_field("Attacker's die"), die_field("Defender's die")
        self.add_field("Attacker", row((self.attacker, 1), self.dice[0]), self.attacker, self.dice[0])
        self.add_field("Defender", row((self.defender, 1), self.dice[1]), self.defender, self.dice[1])
        self.chances = banner()
        self.add(self.chances)
        self._in_all = odds.in_words(odds.on_the_ground(galaxy, ours, world))
        self.offer("Resolve at once", lambda: self.session.record(do.FightOn()), "Each side sends its best")
        people = computer.people(galaxy)
        for side, chooser in ((engagement.empire, self.attacker), (world.owner, self.defender)):
            chooser.setEnabled(side in people)
            if chooser.count() == 1:
                chooser.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # so that Tab goes from die to die
            set_tooltip(chooser, "" if side in people else "No person plays this side, so it sends its best.")
        self.setFocusProxy(self.dice[0])
        if engagement.empire in people and not engagement.sent:
            self.offer_to_finish("Break off")

    def action(self) -> do.Duel:
        attacker, defender = (self._troops.get(side.value()) for side in (self.attacker, self.defender))
        return do.Duel(attacker, defender, (self.dice[0].value(), self.dice[1].value()))

    def preview(self) -> None:
        duel, said = self.action(), f"The attacker's chance: {self._in_all} in all"
        if duel.attacker and duel.defender:
            edge = forces.strike(duel.attacker, forces.has_shock(self.galaxy)) - duel.defender[1]
            chance = odds.wins(edge, self.galaxy.settings.ties)
            said += f", {percent(chance)} in this duel"
        self.chances.setText(f"{said}.")
        super().preview()


class Landing(Engaged):
    def __init__(self, context: MapContext, engagement: Engagement) -> None:
        galaxy, is_settling = context.session.state, engagement.stage == "settling"
        source = f"Settlers come from {galaxy.worlds[engagement.origin].name}, out of its fleets first. "
        intro = f"{source if is_settling else ''}A world is yours while you have troops on it."
        super().__init__(
            context, engagement, "Settle" if is_settling else "Land on", "Land these troops", intro
        )
        party = forces.landing_party(galaxy, engagement)
        self.troops = TroopChooser(party, party[-1:])
        self.add(self.troops)
        self.watch(self.troops)
        self.offer_to_finish("Land nobody")

    def action(self) -> Action:
        return do.Land(self.troops.value())


class Regrouping(Engaged):
    prompt = "Choose the fleet to merge into."

    def __init__(self, context: MapContext, engagement: Engagement) -> None:
        super().__init__(context, engagement, "Fleets meet at", "Merge")
        moved = self.galaxy.fleets[engagement.fleet]
        fleets = [moved, *forces.partners(self.galaxy, moved)]
        self.intro.show_text("\n".join(board.fleet_in_words(self.galaxy, fleet) for fleet in fleets))
        self.other = picker("Merge into", by_name(fleet for fleet in fleets if fleet.id != engagement.fleet))
        self.add_field("Merge into", self.other)
        self.offer_form("Hand over units…", do.Transfer(engagement.empire, ""))
        self.offer_to_finish("End the move")

    def action(self) -> Action | None:
        return do.Merge(self.other.value()) if self.other.value() else None


STAGES: dict[str, Callable[[MapContext, Engagement], Step]] = {
    "space": InSpace,
    "damage": Damaged,
    "ground": OnTheGround,
    "landing": Landing,
    "settling": Landing,
    "regroup": Regrouping,
}


def _side(name: str, troops: Troops) -> str:
    return f"{name}'s {forces.troops_in_words(troops)}" if name else counted(len(troops), "bug")


def _troop_picker(name: str, troops: list[Troop]) -> Picker:
    choices = {forces.troop_name(troop): f"Shock {troop[0]}, defence {troop[1]}" for troop in troops}
    return Picker(name, choices.items(), next(iter(choices)))
