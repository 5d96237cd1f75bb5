"""The orders on offer beside the board, at each point of a battle. The rules say which can be given."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.battle import Side, Special, SquareKind, Unit
from campaign_manager.games.fleet_commander.commanders import PHOEBE
from campaign_manager.games.fleet_commander.pack import BY_HAND, GAMMA_BOMB
from campaign_manager.games.fleet_commander.rules import squadrons, turns, weapons
from campaign_manager.games.fleet_commander.rules.deployment import stations_owed
from campaign_manager.games.fleet_commander.rules.dice import worth_storing
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.journal.records import Record
from ui.fleet_commander.ending_turn import end_turn
from ui.fleet_commander.selection import Selection, Tool
from ui.shell.session import Session

AIMING = "Mines take two empty squares, or the same one twice. A bomb takes one, and Sanctuary none."
_ABOUT_THE_SQUARE = ("square", "squares")


class Offer(Record):
    title: str
    run: Callable[[], object]
    why_not: str = ""
    tip: str = ""
    held: bool = False  # it is waiting for clicks on the board


class Offers:
    """Lists the orders that can be given now. `changed` is called when one alters only the selection."""

    def __init__(self, session: Session[Season], selection: Selection, changed: Callable[[], object]) -> None:
        self._session, self._selection, self._changed = session, selection, changed
        self._battle, self._id = selection.battle, selection.battle.id

    def listed(self) -> list[Offer]:
        battle = self._battle
        if battle.ending:
            return [Offer("See the standings", partial(self._session.go_to, "standings"))]
        if not battle.turn.number:
            return list(self._setting_up())
        by_step = {"dock": self._docking, "play": self._playing}
        return [*self._with_the_hand(), *by_step.get(battle.turn.step, self._rolling_first)()]

    def closing(self) -> Offer | None:
        """The offer that moves the battle on."""
        turn = self._battle.turn
        if self._battle.ending or not turn.number or turn.step in ("bomb", "holes"):
            return None
        if gunner := self._selection.gunner:
            return Offer("Fire the station's weapon", partial(self._fire_face_down, gunner))
        if turn.step == "play":
            offer = self._order("End the turn", do.EndTurn(battle=self._id))
            return replace(offer, run=partial(end_turn, self._session, self._battle))
        title = "Done drifting" if turn.step == "drift" else "Leave the bays as they are"
        return self._order(title, do.CarryOn(battle=self._id))

    def _order(self, title: str, order: do.Order) -> Offer:
        decision = self._session.preview(order)
        tip = " ".join([f"{decision.summary}.", *decision.details])
        return Offer(title, partial(self._session.record, order), decision.why_not, tip)

    def _tool(self, tool: Tool, why_not: str = "") -> Offer:
        def take() -> None:
            self._selection.take(tool)
            self._changed()

        held = self._selection.tool is not None and self._selection.tool.title == tool.title
        return Offer(tool.title, take, why_not, tool.hint, held)

    def _obstacle(self, order: do.Order) -> str:
        """Why the order would be refused, wherever it is aimed."""
        problems = self._session.preview(order).problems
        return " ".join(problem.message for problem in problems if problem.field not in _ABOUT_THE_SQUARE)

    def _setting_up(self) -> Iterator[Offer]:
        battle = self._battle
        for side in battle.sides:
            if battle.scenario == "planet-attack" and side.faction == PHOEBE:
                if stations_owed(battle):
                    yield self._tool(self._square_tool(side, "station", "Battle Station"))
            elif not stations_owed(battle):
                yield self._tool(self._square_tool(side, "station", "Battle Station"))
                yield self._tool(self._square_tool(side, "black-hole", "Black Hole"))
                yield Offer(
                    f"Other square: {side.name}…",
                    partial(
                        self._session.ask,
                        do.PlaceSquare(side.player, "other", "", "Asteroid Field", battle=battle.id),
                    ),
                )
        for station in battle.squares_of("station"):
            if station.weapon not in ("", BY_HAND):
                yield self._by_hand(station)
        if battle.specials:
            hint = "Click the special square to take off."
            yield self._tool(
                Tool("Take a square off", hint, lambda at: do.ClearSquare(at[0], battle=self._id))
            )
        for side in battle.sides:
            yield self._order(f"Begin: {side.name} first", do.Begin(side.player, battle=self._id))

    def _by_hand(self, station: Special) -> Offer:
        placer, square = self._battle.sides[station.side].player, station.square
        afresh = (
            do.ClearSquare(square, battle=self._id),
            do.PlaceSquare(placer, "station", square, weapon=BY_HAND, battle=self._id),
        )
        title = f"Draw {square}'s weapon by hand"
        record = partial(self._session.record, *afresh, label=f"The weapon at {square} is drawn by hand")
        return Offer(title, record, tip="For a real token on your table. You name it when it first fires.")

    def _square_tool(self, side: Side, kind: SquareKind, title: str) -> Tool:
        def order(at: tuple[str, ...]) -> do.Order:
            return do.PlaceSquare(side.player, kind, at[0], battle=self._id)

        return Tool(f"{title}: {side.name}", f"Click the square for {side.name}'s {title}.", order)

    def _with_the_hand(self) -> Iterator[Offer]:
        selection, battle = self._selection, self._battle
        if battle.opening and battle.opening.kind == "camouflage":
            hint = "Click the square whose ships become signals."
            yield self._tool(Tool("Camouflage", hint, lambda at: do.Camouflage(at[0], battle=self._id)))
        if signals := tuple(unit.id for unit in selection.units if unit.signal):
            # No tip: it would say what the signal is.
            yield Offer(
                "Turn the signal over", partial(self._session.record, do.Reveal(signals, battle=self._id))
            )
        if rolled := battle.dice[battle.turn.side].rolled:
            picked = tuple(rolled[number] for number in sorted(selection.rolled))
            # With no room at all, the rule's refusal says so.
            title = "Store the picked dice" if picked else "Store all that fit"
            yield self._order(title, do.Store(picked or worth_storing(battle) or rolled, battle=self._id))
        for seat, side in enumerate(battle.sides):
            if dice := selection.dice_of(seat):
                yield self._order(
                    "Return them to the pool", do.Spend(side.player, dice, True, battle=self._id)
                )
                yield self._order("Spend them at the table", do.Spend(side.player, dice, battle=self._id))

    def _rolling_first(self) -> Iterator[Offer]:
        def choose(square: str) -> None:
            self._selection.first = square
            self._changed()

        step = self._battle.turn.step
        due = dict.fromkeys(turns.outstanding(self._battle, step)) if step != "drift" else {}
        for square in due:
            if square != (self._selection.first or next(iter(due))):
                yield Offer(f"Roll for {square} first", partial(choose, square))

    def _docking(self) -> Iterator[Offer]:
        for square in turns.outstanding(self._battle, "dock"):
            for unit in self._battle.at(square):
                if unit.side == self._battle.turn.side and not unit.squadron:
                    verb, kind = ("Undock", do.Undock) if unit.docked else ("Dock", do.Dock)
                    yield self._order(f"{verb} {unit.label}", kind(unit.id, battle=self._id))

    def _playing(self) -> Iterator[Offer]:
        battle, side, selection = self._battle, self._battle.turn.side, self._selection
        for bays in squadrons.bays_of(battle, side):
            yield from self._bays(bays)
        for unit in battle.on_board(side):
            if weapons.weapon_of(battle, unit):
                yield self._weapon(unit)
        if battle.tokens_of("mine", side):
            hint = "Click a square with one of your mines."
            yield self._tool(Tool("Lift a mine", hint, lambda at: do.LiftMine(at[0], battle=self._id)))
        if battle.dice[side].held and battle.dice[1 - side].stored:
            yield Offer("Drain…", partial(self._session.ask, do.Drain("", "", "", battle=battle.id)))
        if selection.units and selection.units[0].side == side and selection.units[0].square:
            yield self._order("Leave the Combat Zone", do.Leave(selection.ids, battle=self._id))

    def _bays(self, bays: squadrons.Bays) -> Iterator[Offer]:
        def launch(at: tuple[str, ...]) -> do.Order:
            return do.Launch(bays.id, at[0], self._selection.dice(), battle=self._id)

        tool = Tool(f"Launch: {bays.name}", "Click the square that the red die points to.", launch)
        battle = self._battle
        near = (bays.square, *battle.grid.neighbours(bays.square))
        free = next((square for square in near if not battle.barring(battle.turn.side, square)), bays.square)
        yield self._tool(tool, self._obstacle(launch((free,))))
        if self._battle.squadrons(bays.id):
            draft = do.Offensive(bays.id, dice=self._selection.dice(), battle=self._id)
            yield Offer(f"Offensive: {bays.name}…", partial(self._session.ask, draft), self._obstacle(draft))

    def _weapon(self, ship: Unit) -> Offer:
        battle, fire = self._battle, partial(self._shot, ship)
        if ship.docked and not battle.specials[ship.square].fired:
            return self._face_down(ship)
        weapon, wanted = weapons.weapon_of(battle, ship), weapons.squares_wanted(battle, ship)
        title = f"{weapon}: {f'station {ship.square}' if ship.docked else ship.name}"
        hint = "Click the Gamma Bomb's square." if weapon == GAMMA_BOMB else "Click a square for each mine."
        why_not = self._obstacle(fire(()))
        if wanted:
            return self._tool(Tool(title, hint, fire, wanted), why_not)
        return self._order(title, fire(()))

    def _face_down(self, ship: Unit) -> Offer:
        """Until it has fired, nothing on the screen may depend on which weapon lies there."""

        def take() -> None:
            self._selection.take_aim(ship)
            self._changed()

        problems = self._session.preview(self._shot(ship, ())).problems
        cost = " ".join(problem.message for problem in problems if problem.field == "dice")
        tip = "It costs one special, and stays secret until it fires."
        return Offer(f"Station weapon: {ship.square}", take, cost, tip, self._selection.gunner == ship)

    def _shot(self, ship: Unit, squares: tuple[str, ...]) -> do.Fire:
        return do.Fire(ship.id, squares, self._selection.dice(), battle=self._id)

    def _fire_face_down(self, ship: Unit) -> None:
        shot = self._shot(ship, self._selection.squares)
        if weapons.weapon_of(self._battle, ship) == BY_HAND:
            self._session.ask(shot)
        elif self._session.preview(shot).allowed:
            self._session.record(shot)
        else:
            self._session.notify(f"It cannot fire as aimed. {AIMING} Peek shows which it is.", "warning")
