"""Laying out the table: the terrain roll and its choices, the pieces, resources played, and the edges."""

from campaign_manager.games.common.words import counted, normalised
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.effects import (
    Declared,
    EdgesChosen,
    PiecesCounted,
    TerrainAdded,
    TerrainOwed,
    TerrainRemoved,
)
from campaign_manager.games.silent_death.pack import Pack, Terrain
from campaign_manager.games.silent_death.rules import benefits
from campaign_manager.games.silent_death.rules.checks import battle_that_is, dice_of, playing, side_of
from campaign_manager.games.silent_death.state import Battle, Feature, League
from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.errors import did_you_mean


def chooser_side(row: Terrain) -> int | None:
    """The side that a "choice" row hands the choice to."""
    name = normalised(row.name)
    return int("defender" in name or "challenged" in name) if "choice" in name.split() else None


def choosable_terrain(pack: Pack) -> list[Terrain]:
    return [row for row in pack.terrain if chooser_side(row) is None]


def roll(league: League, action: do.RollTerrain, decision: Decision) -> None:
    battle = _laid_out(league, action.battle)
    if battle.terrain_chooser:
        chooser = league.name_of(battle.terrain_chooser)
        raise Impossible(f"{chooser} must first choose one terrain, or to roll twice.")
    if not battle.terrain_rolls:
        raise Impossible(f"The terrain of {battle.code} is settled. A slip can be corrected in History.")
    if not choosable_terrain(league.pack):
        raise Impossible("The terrain table has no terrain in it. Mend the table first.")
    by = "" if battle.terrain_begun else league.name_of(battle.challenger)
    (face,) = decision.roll("terrain", 100, typed=None if action.d100 is None else [action.d100], by=by)
    row = next((row for row in league.pack.terrain if row.roll[0] <= face <= row.roll[1]), None)
    if row is None:
        raise Impossible(f"The terrain table has no row for {face}. Mend the table first.")
    decision.say(f"{battle.code}: the terrain roll is {face}, {row.name}")
    if (side := chooser_side(row)) is None:
        decision.add(TerrainOwed(battle.id, battle.terrain_rolls - 1))
        _add(league, battle, _feature(row.name, row.rules, row.pieces), decision)
    elif battle.terrain_begun:
        decision.tell("A choice inside a double roll is rolled again.")
    else:
        decision.add(TerrainOwed(battle.id, 0, battle.sides[side][0]))
        decision.tell(f"{league.name_of(battle.sides[side][0])} picks one terrain, or rolls twice for both.")


def choose(league: League, action: do.ChooseTerrain, decision: Decision) -> None:
    (battle, chooser), rows = _choice(league, action.battle), choosable_terrain(league.pack)
    row = next((row for row in rows if normalised(row.name) == normalised(action.terrain)), None)
    if row is None:
        hint = did_you_mean(action.terrain, (row.name for row in rows))
        raise Impossible(f"There is no terrain “{action.terrain.strip()}” to choose.{hint}", "terrain")
    decision.add(TerrainOwed(battle.id))
    decision.say(f"{battle.code}: {chooser} chooses {row.name}")
    _add(league, battle, _feature(row.name, row.rules, row.pieces), decision)


def roll_twice(league: League, action: do.RollTwice, decision: Decision) -> None:
    battle, chooser = _choice(league, action.battle)
    decision.add(TerrainOwed(battle.id, 2))
    decision.say(f"{battle.code}: {chooser} will roll twice for terrain")
    decision.tell("Both results apply.")


def count_pieces(league: League, action: do.CountPieces, decision: Decision) -> None:
    battle = _laid_out(league, action.battle)
    waiting = (
        (place, feature)
        for place, feature in enumerate(battle.terrain)
        if feature.pieces is None and normalised(feature.name) == normalised(action.terrain)
    )
    if (found := next(waiting, None)) is None:
        raise Impossible(f"{battle.code} has no {action.terrain or 'terrain'} whose pieces are to be rolled.")
    place, feature = found
    dice, total = dice_of(feature.dice), action.pieces
    if total is None:
        total = sum(decision.roll("pieces", dice.sides, dice.count)) + dice.plus
    elif not dice.lowest <= total <= dice.highest:
        raise Impossible(f"{dice} makes {dice.lowest} to {dice.highest}, not {total}.", "pieces")
    pieces = _pieces(total, feature.player)
    decision.add(PiecesCounted(battle.id, place, pieces))
    decision.say(f"{battle.code}: {feature.name} has {counted(pieces, 'piece')}")
    decision.tell(placing(league, battle, pieces, feature.player))


def choose_edges(league: League, action: do.ChooseEdges, decision: Decision) -> None:
    battle = _laid_out(league, action.battle)
    if battle.edges == action.edges:
        raise Impossible(f"The fleets enter on the {action.edges} sides already.", "edges")
    decision.add(EdgesChosen(battle.id, action.edges))
    decision.say(
        f"{battle.code}: {league.name_of(battle.defender)} picks the {action.edges} sides to enter on"
    )
    decision.tell(f"{league.name_of(battle.challenger)} sets up first.")


def declare(league: League, action: do.Declare, decision: Decision) -> None:
    battle = battle_that_is(league, action.battle, "accepted")
    player = playing(league, action.player, decision)
    side_of(battle, player)
    played, wanted = league.played_in(battle, player.id), normalised(action.resource)
    others = tuple(name for name in played if normalised(name) != wanted)
    if action.take_back:
        if others == played:
            raise Impossible(f"{player.name} has not played that in {battle.code}.", "resource")
        decision.add(Declared(battle.id, player.id, others))
        for place, feature in reversed(list(enumerate(battle.terrain))):
            if (feature.player, normalised(feature.name)) == (player.id, wanted):
                decision.add(TerrainRemoved(battle.id, place))
        decision.say(f"{battle.code}: {player.name} takes back {action.resource}")
        return
    row = lookup.highest(lookup.holdings(player, action.resource)).resource
    if row not in benefits.playable(player):
        raise Impossible(f"{player.name}'s {row.name} is permanent, and works in every battle.", "resource")
    if others != played:
        raise Impossible(f"{player.name} plays {row.name} in {battle.code} already.", "resource")
    check_unspent(league, player.id, row.name, battle, decision)
    decision.add(Declared(battle.id, player.id, (*played, row.name)))
    decision.say(f"{battle.code}: {player.name} plays {row.name}")
    if row.budget:
        points = benefits.budget(league, player, (*played, row.name)).total
        decision.tell(f"{player.name} may field {points} points in this battle.")
    if row.kind == "terrain":
        _add(league, battle, _feature(row.name, row.effect, row.pieces, player.id), decision)


def check_unspent(
    league: League, player_id: str, name: str, battle: Battle | None, decision: Decision
) -> None:
    """Objects to playing or giving up a temporary that is played in another battle, and unsettled."""
    player = league.players[player_id]
    taken = [
        other.code
        for other, holding in benefits.unsettled(league, player)
        if other is not battle and normalised(holding.resource.name) == normalised(name)
    ]
    if taken and len(taken) >= len(lookup.namesakes(player, name)):
        message = f"{player.name} has played {name} in {taken[0]}. Settle that first."
        decision.object(f"spent:{player_id}:{normalised(name)}", message, "resource")


def placing(league: League, battle: Battle, pieces: int, player: str = "") -> str:
    """Who places how many. The defender takes an odd piece; a resource's opponent goes first."""
    first, second = (battle.opponent_of(player), player) if player else (battle.defender, battle.challenger)
    if pieces < 2:
        return f"{league.name_of(first)} places it." if pieces else "Nothing to place."
    return (
        f"{league.name_of(first)} places {pieces - pieces // 2}, then {league.name_of(second)} {pieces // 2}."
    )


def _laid_out(league: League, named: str) -> Battle:
    """The battle to lay terrain for. It may be played, since a sheet can be entered after the result."""
    return battle_that_is(league, named, "accepted", "played")


def _choice(league: League, named: str) -> tuple[Battle, str]:
    battle = _laid_out(league, named)
    if not battle.terrain_chooser:
        raise Impossible(f"Nobody has the choice of terrain in {battle.code}.")
    return battle, league.name_of(battle.terrain_chooser)


def _pieces(total: int, player: str) -> int:
    """Settles a terrain's number of pieces. A resource's is rounded up to an even number."""
    return max(total + total % 2 if player else total, 0)


def _feature(name: str, rules: str, pieces: str, player: str = "") -> Feature:
    dice = dice_of(pieces)
    if dice.count:
        return Feature(name, rules, str(dice), None, player)
    return Feature(name, rules, "", _pieces(dice.plus, player), player)


def _add(league: League, battle: Battle, feature: Feature, decision: Decision) -> None:
    decision.add(TerrainAdded(battle.id, feature))
    if feature.pieces is None:
        decision.tell(f"Roll {feature.dice} for its pieces.")
    elif feature.pieces:
        decision.tell(placing(league, battle, feature.pieces, feature.player))
