"""The galaxy's news, for the web page and for a chat."""

from campaign_manager.games.bellum_astralis.state import Galaxy, World
from campaign_manager.games.bellum_astralis.views import board, counters, standings
from campaign_manager.games.common import bulletin as news
from campaign_manager.games.common.bulletin import Heading, Item, Section, figures, grouped, standings_section
from campaign_manager.games.common.ledger import ledger_section
from campaign_manager.games.common.words import counted

_MAP_KEY = (
    "A larger world is a core, and one in a ring is industrial. An outlined counter is a garrison's troops. "
    "A filled one is a fleet: BP / troops. A grey world shows its bugs."
)
_HEADINGS = (
    Heading("Player"),
    *figures("VP", "Worlds"),
    *figures("Cores", "Cruisers", "Longest route", optional=True),
)


def bulletin(galaxy: Galaxy) -> news.Bulletin:
    table = standings.standings(galaxy)
    rows = [(r.rank, r.player, r.vp, r.worlds, r.cores, r.cruisers, r.longest_route) for r in table]
    events = sorted((each for each in board.happenings(galaxy) if each.turn), key=lambda each: -each.turn)
    turns = grouped((f"Turn {each.turn}", Item(each.summary)) for each in events)
    fleets = (
        (r.player, Item(f"{r.fleet}, at {r.world}", r.ships, figure=f"{r.battle_points} BP"))
        for r in board.fleets(galaxy)
    )
    sections = (
        standings_section(_HEADINGS, rows),
        Section("Turns", groups=turns, first_open=True, chat=True),
        Section("Fleets", groups=grouped(fleets), chat=True),
        ledger_section(standings.ledger(galaxy)),
    )
    return news.Bulletin(sections, _chart(galaxy), star_map(galaxy))


def _chart(galaxy: Galaxy) -> news.Chart | None:
    series = [news.Series(row.player, row.seat_id, row.vp) for row in standings.progress(galaxy)]
    turns = max((len(each.values) for each in series), default=0)
    return news.Chart("VP by turn", ["Start", *map(str, range(1, turns))], series) if turns > 1 else None


def star_map(galaxy: Galaxy) -> news.Map:
    places = {key: n for n, key in enumerate(galaxy.worlds)}
    tags = board.tags(galaxy)
    spots = counters.spots(galaxy)
    worlds = [_spot(galaxy, world, tags, spots[world.id]) for world in galaxy.worlds.values()]
    routes = [(places[a], places[b]) for a, b in galaxy.links()]
    return news.Map("Map", worlds, routes, _MAP_KEY, scale=1 / counters.UNIT)


def _spot(galaxy: Galaxy, world: World, tags: dict[str, str], at: counters.Spots) -> news.Spot:
    empire, fleets = galaxy.empires.get(world.owner), galaxy.fleets_at(world.id)
    note = world.kind + (f", {counted(world.bugs, 'bug')}" if world.bugs else "")
    holder, seat = (empire.name, empire.seat) if empire else ("Bugs", news.NOBODYS) if world.bugs else ("", 0)
    chits = [
        news.Chit(
            board.chit_words(f, tags), galaxy.empires[f.owner].seat, counters.chit_middle(at, n, len(fleets))
        )
        for n, f in enumerate(fleets)
    ]
    if empire:
        chits.append(news.Chit(str(len(world.troops)), seat, at.garrison, outlined=True))
    mark = tags[empire.id] if empire else str(world.bugs or "")
    place, is_core = (world.x, world.y), world.kind == "core"
    return news.Spot(world.name, place, holder, seat, is_core, note, mark, world.kind == "industrial", chits)
