"""The club's name, settings and ships, and laying out a board for one of its games."""

from collections.abc import Iterator

from msgspec.structs import replace

from campaign_manager.games.common.fixtures import played
from campaign_manager.games.common.sound_rows import require_sound
from campaign_manager.games.common.words import counted, listed
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander import effects as did
from campaign_manager.games.fleet_commander.battle import Battle, Side, Unit
from campaign_manager.games.fleet_commander.commanders import FACTIONS, NOBODY, commander_named, faction_named
from campaign_manager.games.fleet_commander.effects import Added
from campaign_manager.games.fleet_commander.fleets import WAIVABLE, Fleet, check, hulls
from campaign_manager.games.fleet_commander.grid import GRIDS
from campaign_manager.games.fleet_commander.pack import (
    AVATAR_WEAPONS,
    SPECIAL_WEAPON,
    TOP_CLASS,
    Pack,
)
from campaign_manager.games.fleet_commander.scenarios import SCENARIOS
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.games.fleet_commander.tables import SHIPS
from campaign_manager.journal.decision import Decision, Impossible

NO_COMMANDER = "No commander"


def change_pack(season: Season, action: do.ChangePack, decision: Decision) -> None:
    require_sound(SHIPS, action.ships, "ships", season.pack.ships)
    decision.add(did.PackChanged(Pack(action.name or season.pack.name, action.ships)))
    decision.say(f"The club takes the ships of {action.name}" if action.name else "The ships table changed")


def as_fielded(action: do.SetUp, player: str) -> Fleet:
    """A player's fleet, with the battle's own scenario, points and opponent filled in."""
    opposed = any(fleet.commander for other, fleet in action.fleets.items() if other != player)
    fleet = action.fleets[player]
    return replace(fleet, scenario=action.scenario, points=action.points, opponent_has_commander=opposed)


def set_up(season: Season, action: do.SetUp, decision: Decision) -> None:
    club, scenario = season.club, SCENARIOS[action.scenario]
    fixture = played.begin(club, action.game, decision)
    if set(action.fleets) != set(fixture.players):
        raise Impossible(f"{fixture.code} needs a fleet each for {club.names(fixture.players)}.", "fleets")
    if action.size not in scenario.sizes:
        sizes = listed((GRIDS[size].title for size in scenario.sizes), "or")
        decision.object("size", f"A {scenario.title} is played on {sizes}.", "size")
    decision.say(
        f"{fixture.code}: {club.billing(fixture)} is set up, a {scenario.title} on {GRIDS[action.size].title}"
    )
    fleets = [as_fielded(action, player) for player in fixture.players]
    first, second = (_side(season, *each, decision) for each in zip(fixture.players, fleets, strict=True))
    if action.scenario == "planet-attack" and first.faction == second.faction:
        raise Impossible(
            f"A Planet Attack sets {listed(FACTIONS, 'against')}, and both fleets are {first.faction}."
        )
    decision.add(did.BoardLaid(fixture.id, action.scenario, action.size, (first, second)))
    for side, fleet in enumerate(fleets):
        decision.add(*(Added(fixture.id, unit) for unit in _units(season.pack, side, fleet, decision)))


def _side(season: Season, player: str, fleet: Fleet, decision: Decision) -> Side:
    name, verdict = season.club.name_of(player), check(fleet, season.pack, {}, season.settings)
    if fatal := [problem.message for problem in verdict.problems if problem.code not in WAIVABLE]:
        raise Impossible(f"{name}: {' '.join(fatal)}", "fleets")
    for problem in verdict.problems:
        decision.object(problem.code, f"{name}: {problem.message}", "fleets")
    faction, commander = faction_named(fleet.faction), commander_named(fleet.commander or "") or NOBODY
    led = f" under {commander.name}" if commander.name else ""
    decision.tell(
        f"{name} fields {verdict.total} of {counted(verdict.budget, 'class point')} for {faction}{led}."
    )
    return Side(player, faction, commander.name, fleet.name.strip())


def _units(pack: Pack, side: int, fleet: Fleet, decision: Decision) -> Iterator[Unit]:
    for place, hull in enumerate(hulls(fleet, pack)):
        name, ship, weapon = hull.name, hull.ship, hull.weapon
        if ship.ability == SPECIAL_WEAPON and not weapon:
            weapon = AVATAR_WEAPONS[decision.roll(f"weapon {side}.{place}", len(AVATAR_WEAPONS))[0] - 1]
            decision.tell(f"{name} draws {weapon}.")
        flagship = fleet.scenario == "duel" and ship.ship_class == TOP_CLASS
        yield Unit(
            decision.new_id(f"{side}.{place}"),
            side,
            name,
            replace(ship, source=""),
            weapon,
            flagship=flagship,
        )


def abandon(season: Season, action: do.Abandon, decision: Decision) -> None:
    battle = season.battles[action.game]
    if battle.ending:
        raise Impossible(f"{battle.code} is over. Void its result instead.", "game")
    decision.add(did.BoardCleared(battle.id))
    played.abandon(battle.id, decision)
    decision.say(f"{battle.code}: the board is cleared")
    decision.tell("The game is still to be played.")


def report(battle: Battle, winner: int | None, decision: Decision) -> None:
    """Enters a finished battle in the club's league."""
    winners = [side.player for seat, side in enumerate(battle.sides) if winner in (None, seat)]
    traits = {
        s.player: {"faction": s.faction, "commander": s.commander or NO_COMMANDER} for s in battle.sides
    }
    played.finish(battle.id, winners, decision, traits=traits)
