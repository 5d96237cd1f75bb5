"""Names become ids, and squares and dice take one spelling, before anything is decided."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from msgspec.structs import fields, replace

from campaign_manager.games.common.fixtures import rules as club_rules
from campaign_manager.games.common.words import fold, listed
from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander import energy
from campaign_manager.games.fleet_commander.battle import Battle
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.errors import did_you_mean
from campaign_manager.journal.records import Action


def battle_named(season: Season, named: str) -> Battle:
    if named:
        fixture = season.club.fixture(named)
        if fixture.id not in season.battles:
            raise Impossible(f"{fixture.code} has no board. Set one up first.", "battle")
        return season.battles[fixture.id]
    if len(running := season.running()) > 1:
        raise Impossible(f"Say which battle: {listed((b.code for b in running), 'or')}.", "battle")
    if not (battle := season.latest()):
        raise Impossible("No battle is on the board. Set one up first.", "battle")
    return battle


def unit_named(battle: Battle, named: str, side: int, field: str = "ship") -> str:
    """Of two of one name, that side's. The player's name in front says which is meant."""
    if named in battle.units:
        return named
    wanted = fold(named)
    for unit in sorted(battle.units.values(), key=lambda unit: unit.side != side):
        owner = battle.sides[unit.side].name
        if wanted in map(fold, (unit.label, f"{owner} {unit.label}", f"{owner}'s {unit.label}")):
            return unit.id
    hint = did_you_mean(named, (unit.label for unit in battle.units.values()))
    raise Impossible(f"{battle.code} has no ship “{named}” in sight.{hint}", field)


def resolve(season: Season, action: Action) -> Action:
    match action:
        case do.Order():
            return _order(season, action)
        case do.SetUp():
            fleets = {season.club.player(named, "fleets").id: fleet for named, fleet in action.fleets.items()}
            return replace(action, game=season.club.fixture(action.game).id, fleets=fleets)
        case do.Abandon():
            return do.Abandon(battle_named(season, action.game).id)
    return club_rules.resolve(season.club, action)


def _order(season: Season, order: do.Order) -> Action:
    battle = battle_named(season, order.battle)
    ids: dict[str, Any] = {"battle": battle.id}
    side = battle.turn.side
    if (named := getattr(order, "player", None)) is not None:
        player = season.club.player(named)
        if player.id not in (each.player for each in battle.sides):
            raise Impossible(f"{player.name} does not play in {battle.code}.", "player")
        ids["player"], side = player.id, battle.seat(player.id)
    for field in order.__struct_fields__:
        value = getattr(order, field)
        left_out = value is None or (value == "" and field in _optional(type(order)))
        if field not in ids and not left_out:
            ids[field] = _field(battle, side, field, value)
    return replace(order, **ids)


@cache
def _optional(kind: type[Action]) -> frozenset[str]:
    return frozenset(field.name for field in fields(kind) if not field.required)


def _field(battle: Battle, side: int, field: str, value: Any) -> Any:
    def units(names: Iterable[str], of: int) -> tuple[str, ...]:
        found = tuple(unit_named(battle, name, of, field) for name in names)
        if len(set(found)) < len(found):
            raise Impossible("A ship is named twice.", field)
        return found

    match field:
        case "square" | "withdraw_to":
            return battle.grid.named(value, field)
        case "squares":
            return tuple(battle.grid.named(square, field) for square in value)
        case "ship":
            return unit_named(battle, value, side, field)
        case "bays":
            square = value.strip().upper()
            return square if square in battle.specials else unit_named(battle, value, side, field)
        case "ships" | "support" | "withdrawing":
            return units(value, 1 - side if field == "withdrawing" else side)
        case "damage":
            return dict(zip(units(value, 1 - side), value.values(), strict=True))
        case "targets":
            targets = (unit_named(battle, name, 1 - side, field) for name in value.values())
            return dict(zip(units(value, side), targets, strict=True))
        case "dice" | "reaction_dice":
            return tuple(energy.die_named(die, field) for die in value)
        case "die" | "drained":
            return energy.die_named(value, field)
        case "colours":
            return tuple(map(energy.colour_named, value))
        case "faces":
            return tuple(energy.face_named(face, field) for face in value)
        case "face":
            return energy.face_named(value)
    return value
