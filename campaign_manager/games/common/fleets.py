"""What the fleet library, fleet files and the `fleet` command ask of a game whose players build fleets."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from campaign_manager.games.common.editing import HeldPack, PackEdit, Renaming
from campaign_manager.games.common.tables import Table
from campaign_manager.games.common.words import counted
from campaign_manager.journal.records import Record

Owned = Mapping[str, int]  # how many of each miniature a player has; empty if they keep no list


class AnyFleet(Record, tag_field="game", kw_only=True):
    """What every game's fleet has. Its tag is the game's key, and its JSON is the `.fleet` file."""

    name: str = ""
    player: str = ""
    pack: str = ""  # the name of the pack that it was built with

    @property
    def game(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed fleet"


class FleetProblem(Record):
    code: str
    wrong: str  # what is wrong, and by how much
    fix: str = ""
    lines: tuple[int, ...] = ()  # indexes of the lines at fault; none for the whole fleet
    excess: int = 0  # how far a limit is passed, where the problem is a limit

    @property
    def key(self) -> str:
        """Identifies the problem without its words. It is stored with an exception, so it never changes."""
        return f"{self.code}:{','.join(map(str, self.lines))}:{self.excess}"

    @property
    def message(self) -> str:
        return f"{self.wrong} {self.fix}".strip()


class Verdict(Record):
    total: int
    budget: int
    problems: tuple[FleetProblem, ...] = ()
    warnings: tuple[FleetProblem, ...] = ()  # worth saying, but legal

    @property
    def legal(self) -> bool:
        return not self.problems

    @property
    def left(self) -> int:
        return self.budget - self.total

    @property
    def summary(self) -> str:
        return "Legal" if self.legal else f"Illegal: {counted(len(self.problems), 'problem')}"


class ChatLine(Record):
    """Reads `2x Heron | P6 G5`: a count, a ship, and whatever else the game has to say."""

    count: int
    ship: str
    notes: tuple[str, ...] = ()


class ChatRow(Record):
    """Reads `Ship: Heron | BPV: 55`: a row of the sender's pack that travels with the fleet."""

    kind: str
    name: str
    notes: tuple[str, ...] = ()


class Chat(Record):
    """A fleet as text, apart from its name, player, pack and total."""

    facts: Mapping[str, str]  # such as {"House": "Vey"}
    lines: Sequence[ChatLine]
    rows: Sequence[ChatRow] = ()


class Unit(Record):
    name: str
    points: float


class ForeignRoster(Record):
    """A list from BattleScribe or New Recruit, for any game. Its units add up to its total."""

    name: str
    total: float
    units: tuple[Unit, ...] = ()
    system: str = ""
    faction: str = ""
    limit: int | None = None  # the points limit that it states
    paper: bool = False  # a written list, which the scorekeeper checked; it has only a total


class ReadList(Record):
    """What was made of a text."""

    fleet: AnyFleet | ForeignRoster
    notes: tuple[str, ...] = ()  # what had to be guessed, and what was passed over


def paper_list(points: int) -> ForeignRoster:
    return ForeignRoster("Paper list", points, (Unit("The ships on the paper list", points),), paper=True)


def check_roster(roster: ForeignRoster, budget: int) -> Verdict:
    total = math.ceil(roster.total)
    problems = []
    what, where = ("list", "") if roster.paper else ("roster", " in its builder")
    if total > budget:
        over = counted(total - budget, "point")
        wrong = f"The {what} is {over} over the budget of {budget}."
        problems.append(FleetProblem("budget", wrong, f"Take out {over}{where}.", excess=total - budget))
    if not roster.units:
        problems.append(FleetProblem("empty", "The roster has no units.", "Add some in its builder."))
    elif not total:
        problems.append(FleetProblem("no-points", f"The {what} comes to 0 points.", f"Price it{where}."))
    kind = "a list on paper" if roster.paper else "a BattleScribe roster"
    note = FleetProblem("foreign", f"This is {kind}, so only the budget is checked.")
    return Verdict(total, budget, tuple(problems), (note,))


F = TypeVar("F", bound=AnyFleet)
C = TypeVar("C")  # a pack, made ready for the game to look things up in


class FleetRules(Record, Generic[F, C]):
    """A game's rules for building fleets, which its `fleet_plug.py` gives as `FLEET_RULES`."""

    fleet: type[F]
    tables: Sequence[Table]  # the whole pack's
    catalogue: Callable[[HeldPack], C]
    blank: Callable[[C], F]
    check: Callable[[F, C, Owned], Verdict]
    side: Callable[[F], str]  # its house or faction
    miniatures: Callable[[C], Sequence[str]]  # all that a player might own
    to_chat: Callable[[F, C], Chat]
    from_chat: Callable[[Chat], F]  # raises BadInput
    # The fleet, built to so many points.
    with_budget: Callable[[F, int], F] = lambda fleet, points: fleet
    # The fleet as it is sent, such as with today's prices written in.
    for_sending: Callable[[F, C], F] = lambda fleet, catalogue: fleet
    # The pack after an edit of its tables.
    edited: Callable[[HeldPack, PackEdit], HeldPack] = lambda pack, edit: HeldPack(
        pack.name, {**pack.tables, **edit.tables}, edit.invented, pack.about
    )
    # The fleet after something in its pack was renamed.
    renamed: Callable[[F, Renaming], F] = lambda fleet, renaming: fleet
    # The catalogue, with any ships that the fleet brought along and it lacks.
    supplied: Callable[[F, C], C] = lambda fleet, catalogue: catalogue
    # A list in a person's own words, or None if the text holds none. A catalogue helps, if one is at hand.
    read_list: Callable[[str, C | None], ReadList | None] = lambda text, catalogue: None


AnyRules = FleetRules[Any, Any]
