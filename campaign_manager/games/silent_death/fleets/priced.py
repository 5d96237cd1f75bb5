"""A fleet with the prices of one day. A league stores it, so it imports nothing that would slow opening."""

from collections.abc import Iterator

from campaign_manager.games.silent_death.pack import Mount
from campaign_manager.journal.records import Record


class PricedLine(Record):
    ship: str
    bpv: int
    count: int = 1
    skills: tuple[int, ...] = ()  # Piloting, Gunnery, then each gunner's; none for another game's unit
    weapons: tuple[Mount, ...] = ()  # as flown, after any refit
    refit: tuple[Mount, ...] | None = None
    name: str = ""
    pilot: str = ""
    unknown: bool = False  # not in the pack, so it counts as 0

    @property
    def tpv(self) -> int:
        """The TPV of one ship of the line."""
        return 0 if self.unknown else self.bpv + sum(self.skills)

    @property
    def total(self) -> int:
        return self.count * self.tpv

    @property
    def arithmetic(self) -> str:
        if self.unknown:
            return "not in the pack"
        return " + ".join(map(str, (self.bpv, *self.skills)))


class FlownShip(Record):
    """One miniature on the table."""

    number: int  # from 1, as on the roster and its card
    name: str  # its own, if it has one
    pilot: str
    line: PricedLine

    @property
    def label(self) -> str:
        return f"{self.line.ship} “{self.name}”" if self.name else self.line.ship


class PricedFleet(Record):
    """A fleet with its prices written in, so that it reads the same whatever becomes of the pack."""

    name: str
    house: str = ""
    player: str = ""
    pack: str = ""
    lines: tuple[PricedLine, ...] = ()
    foreign: bool = False  # from a BattleScribe roster or a paper list, so its ships are not the pack's
    paper: bool = False

    @property
    def total(self) -> int:
        return sum(line.total for line in self.lines)

    def each_ship(self) -> Iterator[FlownShip]:
        """The line's ships one by one. They are numbered after its name, and its pilot flies the first."""
        number = 0
        for line in self.lines:
            for place in range(1, line.count + 1):
                number += 1
                name = f"{line.name} {place}" if line.name and line.count > 1 else line.name
                yield FlownShip(number, name, line.pilot if place == 1 else "", line)
