"""The goods that lie unclaimed, and who has first call on them."""

from datetime import datetime

from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.grids import grid_name
from campaign_manager.games.factions.rules.checks import amounts
from campaign_manager.games.factions.rules.salvage import calls_on
from campaign_manager.games.factions.state import UNCLAIMED, Galaxy, Hold
from campaign_manager.games.factions.views.books import holdings
from campaign_manager.journal.records import Record


class Pile(Record):
    """The part of a pile that one battle's winner has first call on, or else the part that is open to all."""

    where: str
    goods: str
    rp: int
    credits: int
    first_call: str
    until: datetime | None
    place_id: str  # a system's, or the name of a grid for its deep space
    battle_id: str
    faction_id: str
    items_id: tuple[str, ...]


def piles(galaxy: Galaxy, at: datetime | None = None) -> list[Pile]:
    """Each pile at that time, or else at the latest entry. First calls come first."""
    rows = []
    for hold, stock in holdings(galaxy):
        if galaxy.owner(hold) or not stock.has_goods:
            continue
        calls = calls_on(galaxy, hold, at or galaxy.last_entered)
        for battle, call in calls.items():
            rows.append(_pile(galaxy, hold, call.rp, 0, call.items, battle))
        rp = max(0, stock.rp - sum(call.rp for call in calls.values()))
        items = tuple(item for item in stock.items if not any(item in call.items for call in calls.values()))
        if rp or stock.credits or items:
            rows.append(_pile(galaxy, hold, rp, stock.credits, items))
    return sorted(rows, key=lambda row: not row.first_call)


def _pile(
    galaxy: Galaxy, hold: Hold, rp: int, credits: int, items: tuple[str, ...], battle: str = ""
) -> Pile:
    call, grid = galaxy.first_calls.get(battle), hold.grid or galaxy.systems[hold.system].grid
    faction, until = (call.faction, call.until) if call else ("", None)
    goods = amounts(rp, credits, *map(galaxy.name_of, items))
    where, place = galaxy.place_name(grid, hold.system), hold.system or grid_name(grid)
    return Pile(where, goods, rp, credits, galaxy.name_of(faction), until, place, battle, faction, items)


def salvaging(galaxy: Galaxy, pile: Pile, faction: str) -> do.Transfer:
    """A draft that takes a whole pile into a faction's store or, in deep space, aboard its fleet there."""
    system = pile.place_id if pile.place_id in galaxy.systems else ""
    there = (f.id for f in galaxy.fleets.values() if not f.system and grid_name(f.grid) == pile.place_id)
    own = (fleet for fleet in there if faction in ("", galaxy.fleets[fleet].faction))
    return do.Transfer(
        UNCLAIMED, faction if system else next(own, ""), pile.rp, pile.credits, pile.items_id, system
    )
