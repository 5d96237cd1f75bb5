"""What many rules ask, and the copy of the galaxy on which they try their effects."""

from campaign_manager.games.common.words import listed, number
from campaign_manager.games.factions import lookup
from campaign_manager.games.factions.effects import apply
from campaign_manager.games.factions.state import Fleet, Galaxy, Hold
from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.records import Action, Entry

MOST = 999_999_999


class Trial:
    """`now()` is the galaxy as the decision's effects so far would leave it."""

    def __init__(self, galaxy: Galaxy, decision: Decision) -> None:
        self._galaxy, self._decision, self._done = galaxy.scratch(), decision, 0
        self._entry = Entry(decision.entry_id, decision.at, Action())

    def now(self) -> Galaxy:
        for effect in self._decision.effects[self._done :]:
            apply(self._galaxy, effect, self._entry)
        self._done = len(self._decision.effects)
        return self._galaxy


def why_frozen(galaxy: Galaxy, fleet: str) -> str:
    if battle := galaxy.freezing(fleet):
        return (
            f"{galaxy.name_of(fleet)} is frozen by the declaration of {battle.code}. "
            "Its ships and cargo cannot change until that engagement is over."
        )
    return ""


def free_fleet(galaxy: Galaxy, named: str, field: str = "fleet") -> Fleet:
    fleet = lookup.fleet(galaxy, named, field)
    if frozen := why_frozen(galaxy, fleet.id):
        raise Impossible(frozen, field)
    return fleet


def within(value: int, least: int, most: int, what: str, field: str) -> int:
    if not least <= value <= most:
        raise Impossible(f"{what} must be from {number(least)} to {most:,}, not {number(value)}.", field)
    return value


def can_pay(galaxy: Galaxy, hold: Hold, rp: int, credits: int, decision: Decision) -> None:
    stock = galaxy.stock(hold)
    for field, unit, has, due in (("rp", "RP", stock.rp, rp), ("credits", "credits", stock.credits, credits)):
        if due > 0 and due > has:
            message = (
                f"That takes {due:,} {unit}, and {galaxy.hold_name(hold)} has {has:,}: {due - has:,} short."
            )
            decision.object(f"short-{field}", message, field)


def amounts(rp: int = 0, credits: int = 0, *things: str, ip: int = 0) -> str:
    figures = (
        f"{figure:,} {unit}" for figure, unit in ((ip, "IP"), (rp, "RP"), (credits, "credits")) if figure
    )
    return listed([*(figure.replace("-", "−") for figure in figures), *things]) or "nothing"
