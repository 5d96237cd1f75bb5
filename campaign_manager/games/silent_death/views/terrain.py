"""How each battle's table is laid out, and what is still to be settled before it."""

from campaign_manager.games.silent_death.rules.terrain import placing
from campaign_manager.games.silent_death.state import Battle, League
from campaign_manager.journal.records import Record


class TerrainRow(Record):
    battle: str
    terrain: str
    pieces: int | None  # None until they are rolled
    placing: str
    rules: str
    played_by: str  # if it is a resource
    battle_id: str


def terrain_of(league: League, battle: Battle) -> list[TerrainRow]:
    rows = []
    for feature in battle.terrain:
        if feature.pieces is None:
            places = f"Roll {feature.dice} for its pieces."
        else:
            places = placing(league, battle, feature.pieces, feature.player)
        by = league.name_of(feature.player) if feature.player else ""
        rows.append(
            TerrainRow(battle.code, feature.name, feature.pieces, places, feature.rules, by, battle.id)
        )
    return rows


def terrain(league: League) -> list[TerrainRow]:
    return [row for battle in league.battles.values() for row in terrain_of(league, battle)]


def terrain_step(league: League, battle: Battle) -> str:
    """What the terrain table still asks for, if anything."""
    if battle.terrain_chooser:
        return f"{league.name_of(battle.terrain_chooser)} picks one terrain, or rolls twice and uses both."
    if not battle.terrain_begun:
        return f"{league.name_of(battle.challenger)} rolls for terrain."
    which = ("", "the second terrain", "the first of two terrains")[battle.terrain_rolls]
    return which and f"{league.name_of(battle.challenger)} rolls {which}."


def setting_up(league: League, battle: Battle) -> str:
    defender, challenger = league.name_of(battle.defender), league.name_of(battle.challenger)
    edges = f"picked the {battle.edges} sides" if battle.edges else "picks the long or the short sides"
    return f"{defender} {edges} to enter on. {challenger} sets up first."
