"""What held resources give: CP after a battle and each week, and a larger fleet."""

from collections.abc import Iterable

from campaign_manager.games.common.words import counted, normalised, signed
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.pack import TIERS, Resource
from campaign_manager.games.silent_death.state import Battle, Holding, League, Player
from campaign_manager.journal.records import Record


class Sum(Record):
    total: int
    working: str


def active(player: Player) -> list[Holding]:
    """A player's resources that work: the highest of each name, since namesakes do not stack."""
    best: dict[str, Holding] = {}
    for holding in sorted(player.holdings.values(), key=lambda each: each.owner != player.id):
        held = best.setdefault(name := normalised(holding.resource.name), holding)
        if TIERS.index(holding.resource.tier) > TIERS.index(held.resource.tier):
            best[name] = holding
    return list(best.values())


def playable(player: Player) -> list[Resource]:
    """A player's resources that work only in a battle that they are declared for."""
    held = (holding.resource for holding in active(player))
    return [row for row in held if row.duration == "temporary" or row.kind == "terrain"]


def working(player: Player, played: Iterable[str] = ()) -> list[Resource]:
    """The resources that work in a battle: the permanent ones, and the temporaries played."""
    names, held = set(map(normalised, played)), (holding.resource for holding in active(player))
    return [row for row in held if row.duration == "permanent" or normalised(row.name) in names]


def battle_cp(player: Player, played: Iterable[str], kills: int, *, won: bool) -> list[Sum]:
    """A line for each way that a resource pays. Only enemy pilots are ever counted."""
    lines = []
    for row in working(player, played):
        if row.cp_per_kill and kills:
            sums = f"{counted(kills, 'enemy pilot')} killed × {row.cp_per_kill} CP"
            lines.append(Sum(kills * row.cp_per_kill, f"{row.name} ({row.tier}): {sums}"))
        if row.cp_per_win and won:
            lines.append(Sum(row.cp_per_win, f"{row.name} ({row.tier}): {row.cp_per_win} CP for a win"))
    return lines


def budget(league: League, player: Player, played: Iterable[str] = ()) -> Sum:
    extras = [row for row in working(player, played) if row.budget]
    parts = [f"The league's {league.settings.budget}", *(f"{signed(r.budget)} for {r.name}" for r in extras)]
    return Sum(league.settings.budget + sum(row.budget for row in extras), ", ".join(parts))


def battle_budget(league: League, player: Player, battle: Battle | None) -> Sum:
    return budget(league, player, league.played_in(battle, player.id) if battle else ())


def weeks_owed(league: League, player: Player, holding: Holding) -> list[int]:
    """The weeks whose roll has not been made. One that is left undone waits."""
    if not holding.resource.weekly_cp:
        return []
    since = holding.week if holding.owner == player.id else holding.shared_week
    counts = [week.number for week in league.closed if not week.skipped and week.number != league.week]
    name = normalised(holding.resource.name)
    return [w for w in (*counts, league.week) if w >= max(since, 1) and (w, name) not in player.weekly_paid]


def unsettled(league: League, player: Player) -> list[tuple[Battle, Holding]]:
    """The temporaries played in a battle, fought or not, that are neither lost nor paid for yet."""
    found = []
    for battle_id, names in league.declared.get(player.id, {}).items():
        battle = league.battles[battle_id]
        fought = battle.outcome is not None and battle.outcome.ending == "fought"
        if (fought or battle.status == "accepted") and player.id in battle.players:
            for name in names:
                if (player.id, normalised(name)) not in battle.settled and (
                    held := lookup.namesakes(player, name)
                ):
                    found.append((battle, lookup.highest(held)))
    return [(battle, holding) for battle, holding in found if holding.resource.duration == "temporary"]
