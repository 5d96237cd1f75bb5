"""Setting up, one thing at a time: empires, the map, homes, bugs, and the start."""

from collections.abc import Mapping
from itertools import chain

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import computer, waiting
from campaign_manager.journal.records import Action
from ui.bellum_astralis import commands
from ui.bellum_astralis.fields import die_field, picker
from ui.bellum_astralis.steps.base import MapContext, Step
from ui.widgets.fields import NumberField, by_name


def setup_step(context: MapContext) -> Step:
    galaxy = context.session.state
    if len(galaxy.empires) < 2:
        return Gathering(context)
    if not galaxy.worlds:
        return MapMaking(context)
    if computer.next_step(galaxy, lambda sides: 1):
        return ComputersChoose(context)
    if homeless := waiting.homeless(galaxy):
        return Homes(context, homeless[0])
    if galaxy.waiting and galaxy.empty_worlds():
        return PlacingBug(context, galaxy.waiting[0])
    has_bugs = any(world.bugs for world in galaxy.worlds.values())
    return Starting(context) if has_bugs or context.without_bugs else FirstBugs(context)


class Gathering(Step):
    def __init__(self, context: MapContext) -> None:
        intro = "Two to eight empires play, seated as they join. The computer can play any of them."
        super().__init__(context, "Gather the empires", "Add an empire…", intro)

    def confirm(self) -> None:
        self.session.ask(do.Join(""))


class MapMaking(Step):
    def __init__(self, context: MapContext) -> None:
        intro = "Let the dice make a map, or draw your own: copy a paper one to take over a game under way."
        super().__init__(context, "Make the map", "Generate a map…", intro)
        self.offer("Draw it by hand", lambda: context.edit(True))
        self.offer_form("Add an empire…", do.Join(""))

    def confirm(self) -> None:
        self.session.ask(do.GenerateMap())


class Choosing(Step):
    """A choice of the set-up. The computer's empires make theirs straight after it."""

    def confirm(self) -> None:
        if action := self.action():
            self.take(action)

    def take(self, *actions: Action) -> None:
        theirs = computer.play_on(self.session, self.session.campaign.die)
        commands.take_all(self.session, chain(actions, theirs), "")


class ComputersChoose(Choosing):
    def __init__(self, context: MapContext) -> None:
        intro = "The computer picks the worlds of the empires that no person plays."
        super().__init__(context, "The computer chooses", "Let it choose", intro)
        self.offer_form("Another map…", do.GenerateMap())

    def confirm(self) -> None:
        self.take()


class ChoosingWorld(Choosing):
    """An empire's choice of one empty world, from the list or on the map."""

    tone = "accent"

    def add_world(self, label: str) -> None:
        self.world = picker(label, by_name(self.galaxy.empty_worlds()))
        self.add_field(label, self.world)
        self.setFocusProxy(self.world)

    def lights(self) -> Mapping[str, str]:
        return {self.world.value(): self.tone}

    def picked(self, world: str) -> None:
        self.world.set_value(world)


class Homes(ChoosingWorld):
    prompt = "No world is picked yet."

    def __init__(self, context: MapContext, empire: str) -> None:
        galaxy = context.session.state
        title = f"{galaxy.empires[empire].name} chooses a home"
        super().__init__(context, title, "Make it home", "Pick an empty world on the map.", empire)
        self.add_world("Home")
        self.die = die_field("The home's type")
        if galaxy.settings.home_type == "rolled":
            self.add_field("Type, d6", self.die)
        full = "" if galaxy.empty_worlds() else "No world is empty. Draw another."
        self.offer("Let the computer choose", self._choose, why_not=full)
        self.offer_form("Another map…", do.GenerateMap())

    def action(self) -> Action | None:
        return do.ChooseHome(self.empire, world, self.die.value()) if (world := self.world.value()) else None

    def _choose(self) -> None:
        self.take(computer.choice(self.galaxy, self.empire, self.session.campaign.die))


class PlacingBug(ChoosingWorld):
    tone, prompt = "warning", "Pick an empty world on the map."

    def __init__(self, context: MapContext, empire: str) -> None:
        galaxy = context.session.state
        title = f"{galaxy.empires[empire].name} places a bug"
        super().__init__(context, title, "Place the bug", f"{len(galaxy.waiting)} still to place.", empire)
        self.add_world("World")

    def action(self) -> Action | None:
        return do.PlaceBug(self.empire, self.world.value()) if self.world.value() else None


class FirstBugs(Choosing):
    def __init__(self, context: MapContext) -> None:
        intro = "A d6 of empty worlds get one bug each. Pick them on the map, or leave them to chance."
        if context.session.state.settings.first_bugs == "in-turn":
            intro = "A d6 of empty worlds get one bug each. The empires then pick them in turn."
        super().__init__(context, "Place the bugs", "Place the bugs", intro)
        self.die, self._chosen = die_field("Infested worlds"), list[str]()
        self.add_field("Worlds, d6", self.die)
        self.offer("Go on without", self._skip)

    def action(self) -> Action:
        return do.SeedBugs(self.die.value(), tuple(self._chosen))

    def lights(self) -> Mapping[str, str]:
        return dict.fromkeys(self._chosen, "warning")

    def picked(self, world: str) -> None:
        if world in self._chosen:
            self._chosen.remove(world)
        elif world and not self.galaxy.worlds[world].owner:
            self._chosen.append(world)
        self.preview()

    def _skip(self) -> None:
        self.context.without_bugs = True
        self.context.rebuild()


class Starting(Step):
    def __init__(self, context: MapContext) -> None:
        intro = (
            "To take over a paper game, first set its garrisons, fleets and trade with Edit map, and its "
            "goods and VP under Empires. Then give the turn that comes next."
        )
        super().__init__(context, "Ready to start", "Start the game", intro)
        self.turn = NumberField("First turn", 1, digits=3)
        self.add_field("Start with turn", self.turn)
        self.offer_form("Add an empire…", do.Join(""))

    def action(self) -> Action:
        return do.Start(self.turn.value() or 0)
