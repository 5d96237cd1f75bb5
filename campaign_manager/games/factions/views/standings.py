"""The factions, ranked by the systems that they control."""

from collections import Counter

from campaign_manager.games.common.standings import StandingRow, with_ranks
from campaign_manager.games.common.words import counted
from campaign_manager.games.factions.influence import claims
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.games.factions.views.books import holdings
from campaign_manager.journal.records import Record

_ORDER = {"systems": "systems controlled", "outposts": "outposts", "ip": "IP"}


class Standing(Record):
    rank: int
    faction: str
    leader: str
    systems: int
    outposts: int  # where it has one without control
    ip: int
    xp: int
    rp: int
    credits: int
    fleets: int
    wins: int
    losses: int
    tie_break: str
    faction_id: str

    @property
    def record(self) -> str:
        return f"{self.wins}–{self.losses}"


# The fields that the screen and the sheet show after the name, with their titles. The first decides the rank.
FIGURES = {
    "systems": "Systems",
    "outposts": "Outposts",
    "ip": "IP",
    "xp": "XP",
    "rp": "RP",
    "credits": "Credits",
    "fleets": "Fleets",
    "record": "Won–lost",
}


def period(galaxy: Galaxy) -> str:
    """The week of the latest entry."""
    return f"Week {galaxy.last_week - galaxy.first_week + 1}" if galaxy.factions else "Set-up"


def standings(galaxy: Galaxy) -> list[Standing]:
    totals: Counter[tuple[str, str]] = Counter()
    for system in galaxy.systems.values():
        for claim in claims(galaxy, system) if system.stocks else ():
            totals[claim.faction, "ip"] += claim.ip
            totals[claim.faction, "systems"] += claim.controls
            totals[claim.faction, "outposts"] += claim.is_outpost(galaxy.settings)
    for hold, stock in holdings(galaxy):
        owner = galaxy.owner(hold)
        totals[owner, "rp"] += stock.rp
        totals[owner, "credits"] += stock.credits
        totals[owner, "fleets"] += bool(hold.fleet)
    for build in galaxy.builds.values():
        totals[build.faction, "xp"] += build.xp
    for battle in galaxy.battles.values():
        if battle.winner and battle.loser:
            totals.update([(battle.winner.faction, "wins"), (battle.loser.faction, "losses")])
    keys = {id_: tuple(totals[id_, part] for part in _ORDER) for id_ in galaxy.factions}
    rows = []
    for rank, faction in with_ranks(galaxy.factions.values(), lambda faction: keys[faction.id]):
        own, others = keys[faction.id], [key for id_, key in keys.items() if id_ != faction.id]
        figures = {
            part: totals[faction.id, part]
            for part in (*_ORDER, "xp", "rp", "credits", "fleets", "wins", "losses")
        }
        why = _tie_break(own, others)
        rows.append(
            Standing(rank, faction.name, faction.leader, **figures, tie_break=why, faction_id=faction.id)
        )
    return rows


def _tie_break(own: tuple[int, ...], others: list[tuple[int, ...]]) -> str:
    if own in others:
        return "Tied"
    depth = max((n for n in (1, 2) if any(other[:n] == own[:n] for other in others)), default=0)
    return f"By {list(_ORDER.values())[depth]}" if depth else ""


def placings(galaxy: Galaxy) -> list[StandingRow]:
    return [
        StandingRow(
            row.faction_id,
            row.faction,
            row.rank,
            counted(row.systems, "system"),
            f"{row.ip} IP, {row.rp} RP",
            row.tie_break,
        )
        for row in standings(galaxy)
    ]
