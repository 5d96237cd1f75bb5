"""Who leads, and how the VP were won turn by turn."""

from collections import Counter
from itertools import accumulate
from typing import ClassVar

from campaign_manager.games.bellum_astralis import economy
from campaign_manager.games.bellum_astralis.rules.turn import merit
from campaign_manager.games.bellum_astralis.state import Empire, Galaxy, Phase
from campaign_manager.games.common.ledger import LedgerRow
from campaign_manager.games.common.standings import StandingRow, with_ranks
from campaign_manager.games.common.words import listed
from campaign_manager.journal.records import Record

PHASES: dict[Phase, str] = {
    "setup": "Set-up",
    "breed": "Bugs breed",
    "swarm": "Bugs move",
    "income": "Income",
    "initiative": "Turn order",
    "production": "Production",
    "orders": "Orders",
    "scoring": "Victory points",
    "over": "The end",
}


class Standing(Record):
    rank: int
    player: str
    vp: int
    vp_a_turn: int
    worlds: int
    cores: int
    cruisers: int
    longest_route: int
    food: int
    machinery: int
    pp: int
    note: str
    player_id: str
    seat_id: int


# The fields that the screen and the sheet show after the name, with their titles. The first decides the rank.
FIGURES = {
    "vp": "VP",
    "vp_a_turn": "VP a turn",
    "worlds": "Worlds",
    "cores": "Cores",
    "cruisers": "Cruisers",
    "longest_route": "Longest route",
}


class Progress(Record):
    player: str
    vp: tuple[int, ...]  # at the start, then after each turn
    seat_id: int


class LedgerLine(LedgerRow):
    turn: int
    player: str
    reason: str
    food: int
    machinery: int
    pp: int
    vp: int
    player_id: str
    units: ClassVar = {"food": "food", "machinery": "machinery", "pp": "PP", "vp": "VP"}

    @property
    def account(self) -> str:
        return self.player

    @property
    def when(self) -> str:
        return f"Turn {self.turn}" if self.turn else "Start"


def period(galaxy: Galaxy) -> str:
    if galaxy.phase in ("setup", "over"):
        return "Set-up" if galaxy.phase == "setup" else "Final"
    return f"Turn {galaxy.turn} of {galaxy.settings.turns}"


def verdict(galaxy: Galaxy) -> str:
    names = [galaxy.empires[winner].name for winner in galaxy.winners]
    return f"{listed(names) or 'Nobody'} {'share the win' if len(names) > 1 else 'wins'}"


def status(galaxy: Galaxy, empire: Empire) -> str:
    if empire.id in galaxy.winners:
        return "Winner"
    if empire.status != "playing":
        return "Out" if empire.status == "out" else "Dropped out"
    return {"player": "", "computer": "Computer", "absent": "Absent"}[empire.control]


def standings(galaxy: Galaxy) -> list[Standing]:
    merits, routes = {key: merit(galaxy, key) for key in galaxy.empires}, economy.route_lengths(galaxy)
    rows = []
    for rank, key in with_ranks(galaxy.empires, merits.__getitem__):
        empire = galaxy.empires[key]
        purse, worlds, own = galaxy.purses[key], galaxy.worlds_of(key), merits[key]
        by_cores = any(other[:2] == own[:2] and other != own for other in merits.values())
        notes = (status(galaxy, empire), "Core worlds break the tie" if by_cores else "")
        rows.append(
            Standing(
                rank=rank,
                player=empire.name,
                vp=purse.vp,
                vp_a_turn=sum(change.vp for _, change in economy.holdings(galaxy, key)),
                worlds=len(worlds),
                cores=sum(world.kind == "core" for world in worlds),
                cruisers=sum(fleet.ships[0] for fleet in galaxy.fleets_of(key)),
                longest_route=routes.get(key, 0),
                food=purse.food,
                machinery=purse.machinery,
                pp=purse.pp,
                note=". ".join(filter(None, notes)),
                player_id=key,
                seat_id=empire.seat,
            )
        )
    return rows


def scored_turns(galaxy: Galaxy) -> list[int]:
    """The turn that each milestone closed, with 0 for the set-up."""
    closing = {milestone.entry_id for milestone in galaxy.milestones}
    return [event.turn for event in galaxy.chronicle if event.entry.id in closing]


def progress(galaxy: Galaxy) -> list[Progress]:
    gains: Counter[tuple[str, int]] = Counter()
    for line in galaxy.ledger:
        gains[line.empire, line.turn] += line.change.vp
    turns = scored_turns(galaxy) or [0]
    return [
        Progress(row.player, tuple(accumulate(gains[row.player_id, turn] for turn in turns)), row.seat_id)
        for row in standings(galaxy)
    ]


def progress_steps(galaxy: Galaxy) -> list[str]:
    return ["Start", *(milestone.label for milestone in galaxy.milestones[1:])]


def ledger(galaxy: Galaxy) -> list[LedgerLine]:
    return [
        LedgerLine(n.turn, galaxy.empires[n.empire].name, n.reason, c.food, c.machinery, c.pp, c.vp, n.empire)
        for n in galaxy.ledger
        for c in [n.change]
    ]


def placings(galaxy: Galaxy) -> list[StandingRow]:
    return [
        StandingRow(row.player_id, row.player, row.rank, f"{row.vp} VP", tie_break=row.note)
        for row in standings(galaxy)
    ]
