"""The galaxy's news, for the web page and for a chat."""

from functools import partial
from itertools import accumulate

from campaign_manager.games.common import bulletin as news
from campaign_manager.games.common.bulletin import Heading, Item, Section, figures, grouped, standings_section
from campaign_manager.games.common.ledger import ledger_section
from campaign_manager.games.common.words import number
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.grids import calendar_week, grid_name
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.games.factions.views import books, desk, fleets, standings, systems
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
        item = Item(f"{row.attacker} v {row.defender}, at {row.where}", row.status, row.battle)
        fought[galaxy.battles[row.battle_id].stage == "over"].append(item)
    sieges = [Item(f"{row.faction} besieges {row.system}", row.status) for row in desk.sieges(galaxy)]
    afloat = (
        (r.faction, Item(f"{r.fleet}, at {r.where}", r.condition, figure=number(r.score)))
        for r in fleets.fleets(galaxy)
    )
    sections = (
        standings_section(_HEADINGS, rows),
        Section("Open battles", items=fought[False] + sieges, chat=True),
        Section("Results", items=fought[True], chat=True, results=True),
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
