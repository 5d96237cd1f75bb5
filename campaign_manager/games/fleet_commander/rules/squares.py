"""What special squares do as a turn starts: the Black Holes' roll, and docking at Battle Stations."""

from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander import energy
from campaign_manager.games.fleet_commander.battle import Battle, Unit
from campaign_manager.games.fleet_commander.effects import Docked
from campaign_manager.games.fleet_commander.odds import MARKERS
from campaign_manager.games.fleet_commander.rules import turns
from campaign_manager.games.fleet_commander.rules.play import Play, names
from campaign_manager.journal.decision import Impossible


def in_line(battle: Battle, hole: str) -> list[str]:
    """The squares that a Black Hole pulls from, the nearest first."""
    grid = battle.grid
    return sorted((s for s in grid.squares if grid.heading(s, hole)), key=lambda s: grid.distance(s, hole))


def roll_hole(play: Play, order: do.RollHole) -> None:
    hole = play.battle.specials[turns.due(play, order.square, "Black Hole")]
    where = f"The Black Hole at {hole.square}"
    play.say(f"{where} is rolled for")
    typed = None if order.face is None else [energy.pips(order.face)]
    (side,) = play.decision.roll("Black Hole", len(energy.SIDES), typed=typed, by=play.name(play.side))
    special = (
        order.face == "special" if typed else side > len(energy.SIDES) * (1 - play.settings.special_chance)
    )
    play.dealt_with(hole.square)
    if not special:
        play.say(f"{where} is quiet, with {hole.markers} of {MARKERS} markers")
    elif hole.markers + 1 < MARKERS:
        play.say(f"{where} gains a marker: {hole.markers + 1} of {MARKERS}")
        play.set_square(hole, markers=hole.markers + 1)
    else:
        play.say(f"{where} fires")
        play.set_square(hole, markers=0)
        _pull(play, hole.square)


def _pull(play: Play, hole: str) -> None:
    """Pulls ships in, the nearest first, so that each square is vacated as if all moved at once."""
    for square in in_line(play.battle, hole):
        nearer = play.grid.step_toward(square, hole)
        caught = [unit for unit in play.exposed(play.battle.at(square)) if _can_be_pulled(play, unit, nearer)]
        for side in (0, 1):
            if units := play.alive(unit for unit in caught if unit.side == side):
                play.tell(f"{play.name(side)}: {names(units)} pulled from {square} to {nearer}.")
                play.enter(units, nearer)


def _can_be_pulled(play: Play, unit: Unit, nearer: str) -> bool:
    battle = play.battle
    if unit.docked and play.settings.docked_pull == "stay":
        return False
    if battle.is_a("black-hole", nearer):
        return True
    # A docked ship's square may hold enemies, who would arrive together with it.
    return not battle.barring(unit.side, nearer) and not battle.barring(unit.side, unit.square)


def _at_station(play: Play, ship_id: str) -> Unit:
    ship = play.face_up(ship_id, play.side)
    if not play.battle.is_a("station", ship.square):
        raise Impossible(f"{ship.label} is at {ship.square}, where there is no Battle Station.", "ship")
    if ship.square in play.battle.turn.done:
        raise Impossible(f"The bay at {ship.square} has changed once already this turn.", "ship")
    play.dealt_with(ship.square)
    return ship


def dock(play: Play, order: do.Dock) -> None:
    ship = _at_station(play, order.ship)
    station, held = play.battle.specials[ship.square], play.battle.docked_at(ship.square)
    if ship.squadron:
        raise Impossible("A squadron cannot dock.", "ship")
    if ship.docked:
        raise Impossible(f"{ship.label} is docked already.", "ship")
    if held and held.side != ship.side:
        raise Impossible(f"{play.whose(held)} holds the docking bay.", "ship")
    play.say(f"{play.whose(ship)} docks at {ship.square}{f' in place of {held.label}' if held else ''}")
    if held:
        play.undock(held)
    play.put(Docked(play.id, ship.id, True))
    if station.defence and station.side != ship.side and not station.disabled:
        play.set_square(station, disabled=True)
        play.tell("The station is disabled for good.")
        play.recall(station.square)
    elif station.weapon:
        play.tell("It can fire the station's weapon for one special, but cannot attack, support or shield.")


def undock(play: Play, order: do.Undock) -> None:
    ship = _at_station(play, order.ship)
    if not ship.docked:
        raise Impossible(f"{ship.label} is not docked.", "ship")
    play.check_open(ship.side, ship.square, "ship")
    play.say(f"{play.whose(ship)} undocks at {ship.square}")
    play.undock(ship)
