"""Each player's fleet, as it stands against today's pack and their own budget."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from campaign_manager.games.common.fleets import FleetProblem
from campaign_manager.games.common.words import counted
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue
from campaign_manager.games.silent_death.fleets.priced import PricedLine
from campaign_manager.games.silent_death.inspection import UNPRICED, catalogue_of, recheck
from campaign_manager.games.silent_death.rules.benefits import battle_budget
from campaign_manager.games.silent_death.state import Battle, FleetList, League, Player
from campaign_manager.journal.records import Record


class FleetRow(Record):
    player: str
    house: str
    fleet: str  # empty if none was handed in
    ships: int
    total: int
    budget: int
    budget_working: str
    legal: bool
    status: str
    problems: tuple[str, ...]
    notes: tuple[str, ...]
    player_id: str
    status_key: Literal["legal", "exception", "illegal"] = "legal"


def fleet_row(
    league: League,
    catalogue: Catalogue,
    player: Player,
    fleet: FleetList | None,
    battle: Battle | None = None,
) -> FleetRow:
    budget = battle_budget(league, player, battle)
    sums = budget.total, budget.working
    if fleet is None:
        return FleetRow(player.name, player.house, "", 0, 0, *sums, True, "None handed in", (), (), player.id)
    priced = fleet.priced
    verdict = recheck(catalogue, player, priced, budget.total)
    notes = [note.message for note in verdict.warnings]
    if verdict.total != priced.total:
        notes.append(f"It keeps its prices until it is priced again. At today's it makes {verdict.total}.")
    excepted = False
    if verdict.legal:
        status = "Checked on paper" if priced.paper else "Within budget" if priced.foreign else "Legal"
    elif any(problem.code == UNPRICED for problem in verdict.problems):
        status = "To be priced again"
    elif _were_accepted(verdict.problems, fleet):
        status, excepted = "Exception", True
        notes.append(f"Accepted as an exception{f': {fleet.exception}' if fleet.exception else '.'}")
    else:
        status = f"Now illegal: {counted(len(verdict.problems), 'problem')}"
    about = priced.name, sum(line.count for line in priced.lines), priced.total
    words = tuple(problem.message for problem in verdict.problems), tuple(notes)
    row = FleetRow(player.name, player.house, *about, *sums, verdict.legal, status, *words, player.id)
    return row if verdict.legal else replace(row, status_key="exception" if excepted else "illegal")


def _were_accepted(problems: Sequence[FleetProblem], fleet: FleetList) -> bool:
    """Whether the fleet had every one of today's problems when it was let through."""
    if fleet.fault_keys:
        return Counter(problem.key for problem in problems) <= Counter(fleet.fault_keys)
    return all(problem.wrong in fleet.faults for problem in problems)  # all that a format-1 entry has


def fleets(league: League) -> list[FleetRow]:
    catalogue = catalogue_of(league)
    return [fleet_row(league, catalogue, player, player.fleet) for player in league.active_players()]


def times(line: PricedLine) -> str:
    """A line's count, such as "2×". A roster's unit or a paper list is not counted in ships, and has none."""
    return f"{line.count}×" if line.skills else ""


def crew(line: PricedLine) -> str:
    """A line's skills in short, such as "P6 G5 + 4, 3"."""
    if not line.skills:
        return ""
    piloting, gunnery, *gunners = line.skills
    return f"P{piloting} G{gunnery}" + (f" + {', '.join(map(str, gunners))}" if gunners else "")
