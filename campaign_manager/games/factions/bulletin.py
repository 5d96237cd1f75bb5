"""The galaxy's news, for the web page and for a chat."""

from functools import partial
from itertools import accumulate

from campaign_manager.games.common import bulletin as news
from campaign_manager.games.common.bulletin import (
    Group,
    Heading,
    Item,
    Section,
    figures,
    grouped,
    standings_section,
)
from campaign_manager.games.common.ledger import ledger_section
from campaign_manager.games.common.words import listed, number
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.clock import utc_time
from campaign_manager.games.factions.grids import calendar_week, grid_name
from campaign_manager.games.factions.rules.battles import arithmetic
from campaign_manager.games.factions.state import Battle, Galaxy
from campaign_manager.games.factions.views import books, desk, fleets, piles, standings, systems
from campaign_manager.journal.records import Action

_HEADINGS = (
    Heading("Faction"),
    *figures("Systems", "IP"),
    *figures("XP", "RP", "Credits", "W–L", optional=True),
)


def bulletin(galaxy: Galaxy) -> news.Bulletin:
    rows = [
        (r.rank, r.faction, r.systems, r.ip, r.xp, r.rp, f"{r.credits:,}", r.record)
        for r in standings.standings(galaxy)
    ]
    fought: dict[bool, list[Item]] = {True: [], False: []}
    for row in desk.battles(galaxy):
        battle = galaxy.battles[row.battle_id]
        item = Item(f"{row.attacker} v {row.defender}, at {row.where}", _news_of(galaxy, battle), row.battle)
        fought[battle.stage == "over"].append(item)
    logs = [_logs_of(battle) for battle in reversed(galaxy.battles.values()) if battle.logs]
    immune = [
        Item(
            f"{listed(row.fleets)} cannot be attacked by {row.against}",
            f"Until {utc_time(row.until)}",
            row.battle,
        )
        for row in desk.immunities(galaxy)
    ]
    unclaimed = [
        Item(
            f"{row.goods}: {row.where}",
            f"{row.first_call} has first call until {utc_time(row.until)}" if row.until else "",
        )
        for row in piles.piles(galaxy)
    ]
    sieges = [Item(f"{row.faction} besieges {row.system}", row.status) for row in desk.sieges(galaxy)]
    afloat = (
        (r.faction, Item(f"{r.fleet}, at {r.where}", r.condition, figure=number(r.score)))
        for r in fleets.fleets(galaxy)
    )
    sections = (
        standings_section(_HEADINGS, rows),
        Section("Open battles", items=fought[False] + sieges, chat=True),
        Section("Results", items=fought[True], chat=True, results=True),
        Section("BattleLogs", groups=logs, first_open=True),
        Section("Immunities", items=immune, chat=True),
        Section("Unclaimed goods", items=unclaimed),
        Section("Fleets", groups=grouped(afloat), chat=True),
        ledger_section(books.ledger(galaxy)),
    )
    marks = systems.marks(galaxy)
    squares = [(grid_name(grid), grid) for grid in sorted({(round(m.x), round(m.y)) for m in marks})]
    return news.Bulletin(
        sections,
        _chart(galaxy),
        news.Map("Map", list(map(_spot, marks)), squares=squares),
        code_of=partial(_code_of, galaxy),
    )


def _news_of(galaxy: Galaxy, battle: Battle) -> str:
    """How a battle stands, with its deadline or its dice."""
    deadline = desk.running_deadline(galaxy, battle)
    status = desk.status(galaxy, battle) + (f" by {utc_time(deadline)}" if deadline else "")
    rolls = (f"{side.name}: {arithmetic(log)}" for side, log in zip(battle.sides, battle.logs, strict=False))
    return ". ".join((status, *rolls))


def _logs_of(battle: Battle) -> Group:
    items = []
    for side, log in zip(battle.sides, battle.logs, strict=False):
        for line in log.lines:
            dice = f" + {line.dice}d4" if line.dice else ""
            items.append(Item(line.name, line.working, figure=f"{number(line.points)}{dice}"))
        items.append(Item(f"{side.name} in all", arithmetic(log), figure=number(log.total)))
    totals = " to ".join(number(log.total) for log in battle.logs)
    return Group(f"{battle.code}: {battle.billing}", [*items, *map(Item, battle.story)], totals)


def _code_of(galaxy: Galaxy, action: Action) -> str | None:
    """The corrections that are news are those of how a battle went."""
    if isinstance(action, do.PostLog | do.Aftermath):
        return galaxy.battles[action.battle].code if action.battle in galaxy.battles else ""
    return None


def _chart(galaxy: Galaxy) -> news.Chart | None:
    """Charts the IP that was built. Ground units travel as cargo, so the ledger lacks their IP."""
    weeks = galaxy.last_week - galaxy.first_week + 1
    gains = {faction: [0] * (weeks + 1) for faction in galaxy.factions}
    for line in galaxy.lines:
        if line.ip and line.faction in gains:
            gains[line.faction][min(max(calendar_week(line.at) - galaxy.first_week + 1, 1), weeks)] += line.ip
    series = [
        news.Series(faction.name, faction.colour, list(accumulate(gains[faction.id])))
        for faction in sorted(galaxy.factions.values(), key=lambda faction: -sum(gains[faction.id]))
    ]
    steps = ["Start", *map(str, range(1, weeks + 1))]
    built = any(map(any, gains.values()))
    return news.Chart("IP by week, without ground units", steps, series) if built else None


def _spot(mark: systems.Mark) -> news.Spot:
    seat, holder = mark.look.controller or (0, "")
    return news.Spot(mark.name, (mark.x, mark.y), holder, seat, note=mark.words)
