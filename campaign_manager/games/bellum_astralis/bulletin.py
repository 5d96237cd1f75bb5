"""The galaxy's news, for the web page and for a chat."""

from campaign_manager.games.bellum_astralis.state import Galaxy, World
from campaign_manager.games.bellum_astralis.views import board, standings
from campaign_manager.games.common import bulletin as news
from campaign_manager.games.common.bulletin import Heading, Item, Section, figures, grouped, standings_section
from campaign_manager.games.common.ledger import ledger_section
from campaign_manager.games.common.words import counted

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
    return news.Bulletin(sections, _chart(galaxy), _map(galaxy))


def _chart(galaxy: Galaxy) -> news.Chart | None:
    series = [news.Series(row.player, row.seat_id, row.vp) for row in standings.progress(galaxy)]
    turns = max((len(each.values) for each in series), default=0)
    return news.Chart("VP by turn", ["Start", *map(str, range(1, turns))], series) if turns > 1 else None


def _map(galaxy: Galaxy) -> news.Map:
    places = {world: at for at, world in enumerate(galaxy.worlds)}
    spots = [_spot(galaxy, world) for world in galaxy.worlds.values()]
    return news.Map(
        "Map", spots, [(places[a], places[b]) for a, b in galaxy.links()], "A larger world is a core."
    )


def _spot(galaxy: Galaxy, world: World) -> news.Spot:
    empire, note = (
        galaxy.empires.get(world.owner),
        world.kind + (f", {counted(world.bugs, 'bug')}" if world.bugs else ""),
    )
    holder, seat = (empire.name, empire.seat) if empire else ("Bugs", news.NOBODYS) if world.bugs else ("", 0)
    return news.Spot(world.name, (world.x, world.y), holder, seat, world.kind == "core", note)
