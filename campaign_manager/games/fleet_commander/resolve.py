"""Names become ids, and squares and dice take one spelling, before anything is decided."""

from msgspec.structs import replace

from campaign_manager.games.common.fixtures import rules as club_rules
from campaign_manager.games.common.references import (
    players_named,
    with_ids,
)
from campaign_manager.games.common.words import listed, normalised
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
    """Finds a unit's id. Of two of one name it is that side's, unless a player's name is in front."""
    if named in battle.units:
        return named
    wanted = normalised(named)
    for unit in sorted(battle.units.values(), key=lambda unit: unit.side != side):
        owner = battle.sides[unit.side].name
        if wanted in map(normalised, (unit.label, f"{owner} {unit.label}", f"{owner}'s {unit.label}")):
            return unit.id
    hint = did_you_mean(named, (unit.label for unit in battle.units.values()))
    raise Impossible(f"{battle.code} has no ship “{named}” in sight.{hint}", field)


def resolve(season: Season, action: Action) -> Action:
    if isinstance(action, do.Abandon):
        return do.Abandon(battle_named(season, action.game).id)
    if not isinstance(action, do.Order):
        return club_rules.resolve(season.club, action)
    battle = battle_named(season, action.battle)
    order = with_ids(replace(action, battle=battle.id), player=season.club.player)
    side = battle.turn.side
    for player in players_named(order):
        if player not in (each.player for each in battle.sides):
            raise Impossible(f"{season.club.name_of(player)} does not play in {battle.code}.", "player")
        side = battle.seat(player)

    def own(named: str, field: str) -> str:
        return unit_named(battle, named, side, field)

    def bays(named: str, field: str) -> str:
        return square if (square := named.strip().upper()) in battle.specials else own(named, field)

    return with_ids(
        order,
        ship=own,
        enemy=lambda named, field: unit_named(battle, named, 1 - side, field),
        bays=bays,
        square=battle.grid.named,
        die=energy.die_named,
        colour=lambda named, _: energy.colour_named(named),
        face=energy.face_named,
    )
