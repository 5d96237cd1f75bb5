"""The map, and an empire's own sheet, on a phone."""

from campaign_manager.exchange.figures import draw_map
from campaign_manager.games.bellum_astralis import economy
from campaign_manager.games.bellum_astralis.bulletin import star_map
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.bellum_astralis.views import board, standings
from campaign_manager.games.common.bulletin import Item, Section
from campaign_manager.games.common.words import unaccented
from campaign_manager.web import news
from campaign_manager.web.parts import Block, Button, Card, Page, Part, Picture
from campaign_manager.web.plug import Visit

_LEDGER_LINES = 30


def map_page(visit: Visit[Galaxy], page: str) -> Page:
    if not visit.state.worlds:
        return Page("Map", [Part("Map", empty="There is no map yet.")])
    worlds = news.paged(visit.shared(_worlds), news.page_index(page), "/map")
    return Page("Map", [visit.shared(_picture), *worlds])


def empire_page(visit: Visit[Galaxy], _: str) -> Page:
    galaxy, me = visit.state, visit.player
    empire, purse = galaxy.empires[me], galaxy.purses[me]
    lines = [f"{economy.stock_in_words(purse)}.", standings.status(galaxy, empire)]
    paper = Button("Save as PDF", link="/pdf/sheet", download=True)
    fleets = (f for f in board.fleets(galaxy) if f.player_id == me)
    worlds = (w for w in board.worlds(galaxy) if w.player_id == me)
    ledger = [line for line in galaxy.ledger if line.empire == me][: -_LEDGER_LINES - 1 : -1]
    blocks: list[Block] = [
        Part("Your empire", [Card("empire", empire.name, lines, [paper], figure=f"{purse.vp} VP")]),
        Section(
            "Fleets",
            items=[
                Item(
                    f"{f.fleet}, at {f.world}",
                    f"{f.ships}; {f.troops}; moves {f.moves}",
                    figure=f"{f.battle_points} BP",
                )
                for f in fleets
            ],
        ),
        Section("Worlds", items=[Item(w.world, f"{w.type.capitalize()}; {w.troops}") for w in worlds]),
        _gains("Next income", economy.income(galaxy, me)),
        _gains("VP a turn", economy.holdings(galaxy, me)),
        _gains("Latest gains and costs", [(line.reason, line.change) for line in ledger]),
    ]
    return Page("Empire", blocks)


def _picture(galaxy: Galaxy) -> Picture:
    return Picture(map=draw_map(star_map(galaxy)))


def _worlds(galaxy: Galaxy) -> Section:
    items = []
    for world in sorted(galaxy.worlds.values(), key=lambda world: unaccented(world.name)):
        title, *lines = board.describe(galaxy, world.id).splitlines()
        routes = ", ".join(sorted(other.name for other in galaxy.neighbours(world.id)))
        items.append(Item(title, ". ".join([*lines, f"Routes to {routes or 'nowhere'}."])))
    return Section("Worlds", items=items)


def _gains(title: str, lines: economy.Lines) -> Section:
    return Section(title, items=[Item(reason, economy.in_words(change)) for reason, change in lines])
