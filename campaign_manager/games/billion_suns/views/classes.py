"""The ship classes, and each against each."""

from campaign_manager.games.billion_suns.odds import best_salvo, odds_against
from campaign_manager.games.billion_suns.state import Season
from campaign_manager.journal.records import Record


class ClassRow(Record):
    ship: str
    cost: int
    mass: int
    thrust: int
    silhouette: int
    shields: int
    primary: str
    auxiliary: str
    source: str


class Matchup(Record):
    """One activation's fire at an undamaged target, in exact fractions."""

    attacker: str
    target: str
    kill: str
    mean_damage: str


def ships(season: Season) -> list[ClassRow]:
    rows = []
    for kind in season.classes:
        arms = {mount: f"{weapon.name}: {weapon.figures}" for mount, weapon in kind.weapons.items()}
        figures = kind.cost, kind.mass, kind.thrust, kind.silhouette, kind.shields
        rows.append(
            ClassRow(kind.name, *figures, arms.get("primary", ""), arms.get("auxiliary", ""), kind.source)
        )
    return rows


def matchups(season: Season) -> list[Matchup]:
    rows = []
    for attacker in season.classes:
        for target in season.classes:
            odds = odds_against(best_salvo(attacker, target, season.settings), target, season.settings)
            rows.append(Matchup(attacker.name, target.name, str(odds.kill), str(odds.mean)))
    return rows
