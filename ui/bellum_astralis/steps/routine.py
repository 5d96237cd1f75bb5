"""The phases that are dice and arithmetic, the computer's turns, and the end."""

from collections.abc import Mapping
from functools import partial

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import economy, waiting
from campaign_manager.games.bellum_astralis.rules.bugs import weakest
from campaign_manager.games.bellum_astralis.views import standings
from campaign_manager.games.common.words import counted
from campaign_manager.journal.records import Action
from ui.bellum_astralis.fields import badge, die_field
from ui.bellum_astralis.steps.base import MapContext, Step
from ui.widgets.buttons import Icon
from ui.widgets.fields import Tick
from ui.widgets.layout import row
from ui.widgets.text import ElidedLabel, Label, muted


class Breeding(Step):
    fixed = do.Breed()

    def __init__(self, context: MapContext) -> None:
        super().__init__(
            context, "The bugs breed", "Breed", "Each colony gains one bug, or two on a core world."
        )
        self.offer_to_play_on()

    def lights(self) -> Mapping[str, str]:
        return {world.id: "warning" for world in self.galaxy.worlds.values() if world.bugs}


class Swarming(Step):
    def __init__(self, context: MapContext) -> None:
        left = counted(len(context.session.state.waiting), "colony", "colonies")
        super().__init__(
            context, "The bugs move", "Move this colony", f"{left} still to move, the oldest first."
        )
        self.targets = weakest(self.galaxy, self.galaxy.waiting[0])[0]
        self.die = die_field("The bugs' target")
        if len(self.targets) > 1:
            self.add_field(f"Target, d{len(self.targets)}", self.die)
            self.setFocusProxy(self.die)
        self.offer_to_play_on()

    def action(self) -> Action:
        return do.Swarm(self.die.value())

    def lights(self) -> Mapping[str, str]:
        return {self.galaxy.waiting[0]: "warning", **{world.id: "bad" for world in self.targets}}


class Collecting(Step):
    fixed = do.Income()

    def __init__(self, context: MapContext) -> None:
        intro = "Farms grow food, industry turns it into machinery, and trade with a core adds more."
        super().__init__(context, "Income", "Collect income", intro)
        for empire in self.galaxy.playing():
            if waiting.is_person(self.galaxy, empire.id) and economy.conversion_matters(
                self.galaxy, empire.id
            ):
                tick = Tick(f"{empire.name[:24]} converts food", empire.converts)
                tick.changed.connect(partial(self.session.record, do.Convert(empire.id, not empire.converts)))
                made, kept = (economy.after_income(self.galaxy, empire.id, converts=c) for c in (True, False))
                outlook = f"With: {economy.stock_in_words(made)}.\nWithout: {economy.stock_in_words(kept)}."
                self.add(tick, muted(outlook, wrap=True))
        self.offer_to_play_on()


class Rolling(Step):
    def __init__(self, context: MapContext) -> None:
        intro = (
            f"The highest {context.session.state.settings.order_dice} goes first; the rest follow by seat."
        )
        super().__init__(context, "Turn order", "Settle the order", intro)
        self.dice = {e: die_field(f"{self.galaxy.empires[e].name}'s die") for e in self.galaxy.waiting}
        for key, die in self.dice.items():
            empire = self.galaxy.empires[key]
            self.add(row(badge(self.galaxy, key), (ElidedLabel(empire.name), 1), die))
            self.watch(die)
        self.setFocusProxy(next(iter(self.dice.values()), self.confirm_button))
        self.offer_to_play_on()

    def action(self) -> Action:
        return do.Initiative({e: face for e, die in self.dice.items() if (face := die.value()) is not None})


class Scoring(Step):
    fixed = do.Score()

    def __init__(self, context: MapContext) -> None:
        galaxy = context.session.state
        end = "the game" if galaxy.turn >= galaxy.settings.turns else "the turn"
        super().__init__(context, "Victory points", f"Collect VP and end {end}")
        self.offer_form("Load or unload troops…", do.Transfer("", ""))


class ComputersTurn(Step):
    def __init__(self, context: MapContext, empire: str) -> None:
        galaxy = context.session.state
        who = galaxy.empires[empire]
        what = "produces" if galaxy.phase == "production" else "gives an order"
        absent = "Its player is absent, so it builds nothing and gives the Imperial order."
        intro = absent if waiting.control(galaxy, empire) == "absent" else "The computer plays this empire."
        if galaxy.engagement:
            what = f"acts at {galaxy.worlds[galaxy.engagement.world].name}"
            intro = "The computer chooses for it."
        super().__init__(context, f"{who.name} {what}", "Let it play", intro, empire)
        self.offer_to_play_on()
        if empire not in galaxy.late:
            self.offer("Take over", lambda: self.session.record(do.ChangeEmpire(empire, control="player")))

    def confirm(self) -> None:
        if self.galaxy.engagement or waiting.control(self.galaxy, self.empire) == "computer":
            self.stand_in(self.empire)
        else:
            self.session.record((do.Ready if self.galaxy.phase == "production" else do.Imperial)(self.empire))


class Ending(Step):
    def __init__(self, context: MapContext) -> None:
        galaxy = context.session.state
        super().__init__(
            context, standings.verdict(galaxy), "Print the standings", f"After turn {galaxy.turn}:"
        )
        self.in_corner(Icon("crown", "warning", 22))
        for line in standings.standings(galaxy):
            name = ElidedLabel(line.player, "strong" if line.player_id in galaxy.winners else "")
            self.add(
                row(Label(str(line.rank)), badge(galaxy, line.player_id), (name, 1), Label(f"{line.vp} VP"))
            )
        self.offer("Watch the replay", lambda: self.session.go_to("replay"))
        self.offer(
            "One more turn", lambda: self.session.record(do.ChangeSettings({"turns": galaxy.turn + 1}))
        )

    def confirm(self) -> None:
        self.session.print_document("standings")
