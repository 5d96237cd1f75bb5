"""The map with its legend: on one page, tiled as a poster, or as an SVG picture."""

import math

from campaign_manager.documents.bellum_astralis import symbols
from campaign_manager.documents.bellum_astralis.parts import ink_of
from campaign_manager.documents.bellum_astralis.shapes import Path, Shape, Words, picture, rectangle, svg
from campaign_manager.documents.drawing import Point
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import HEADING, INK, LABEL, MUTED, NOTE, RULE, WHITE, Style
from campaign_manager.documents.typesetter import Typesetter
from campaign_manager.games.bellum_astralis import forces
from campaign_manager.games.bellum_astralis.state import KINDS, Galaxy, World
from campaign_manager.games.bellum_astralis.views import board, counters
from campaign_manager.games.bellum_astralis.views.standings import period
from campaign_manager.games.common.labels import Box, Site, place_labels, shifted
from campaign_manager.games.common.words import shortened

_LEGEND = 150
_MOST_TILES_ACROSS = 6
_ROUTE = "#8a919e"


def build(sheet: Sheet, galaxy: Galaxy, only: str) -> None:
    sheet.new_page()
    size = sheet.width, sheet.height - 1
    sheet.add(picture(sheet.typesetter, drawing(sheet.typesetter, galaxy, size), size))


def build_poster(sheet: Sheet, galaxy: Galaxy, only: str) -> None:
    """Prints the map on two pages by two, or more, until chits fit between the worlds."""
    tile, (wide, high) = (sheet.width, sheet.height - 16), _extent(galaxy)
    across = min(_MOST_TILES_ACROSS, max(2, math.ceil(max(wide / tile[0], high / tile[1]) * 1.2)))
    shapes = drawing(sheet.typesetter, galaxy, (tile[0] * across, tile[1] * across), 1.7)
    for row in range(across):
        for column in range(across):
            left, top = column * tile[0], row * tile[1]
            edge = Path(
                rectangle(left, top, left + tile[0], top + tile[1]), stroke=RULE, weight=0.5, dash=(3, 3)
            )
            sheet.new_page()
            place = f"Row {row + 1}, column {column + 1} of {across} × {across}"
            sheet.paragraph(f"{place}. Cut on the dashed line, and join the pages edge to edge.", NOTE)
            sheet.add(picture(sheet.typesetter, [*shapes, edge], tile, (left, top)))


def as_svg(galaxy: Galaxy, fonts: str = "Inter, Helvetica, Arial, sans-serif") -> str:
    wide, high = _extent(galaxy)
    shrink = min(1.3, 3600 / max(wide, high))
    size = max(700, wide * shrink + 200) + _LEGEND * 1.4, max(640, high * shrink + 160)
    return svg(
        drawing(Typesetter(), galaxy, size, 1.4, margin=20), size, f"{galaxy.name}, {period(galaxy)}", fonts
    )


def drawing(
    typesetter: Typesetter, galaxy: Galaxy, size: Point, most: float = 1, margin: float = 0
) -> list[Shape]:
    """Draws the map. `most` is the largest that symbols may be drawn."""
    room = size[0] - _LEGEND * most - margin, size[1]
    legend = _legend(typesetter, galaxy, (room[0], margin), most)
    if not galaxy.worlds:
        return [*legend, Words((room[0] / 2, room[1] / 2), "No map has been drawn yet.", Style(colour=MUTED))]
    wide, high = _extent(galaxy)
    scale = min((room[0] - 110 * most) / wide, (room[1] - 70 * most) / high, 1.8 * most)
    left = min(world.x for world in galaxy.worlds.values()) - (room[0] / scale - wide) / 2
    top = min(world.y for world in galaxy.worlds.values()) - (room[1] / scale - high) / 2
    at = {world.id: ((world.x - left) * scale, (world.y - top) * scale) for world in galaxy.worlds.values()}
    k = min(most, scale * 1.25)
    shapes: list[Shape] = [Path((at[a], at[b]), stroke=_ROUTE, weight=0.7 * k) for a, b in galaxy.links()]
    for line in board.trade_lines(galaxy):
        start, end = (complex(*at[world]) for world in line.ends)
        side = (end - start) / (abs(end - start) or 1) * 1j * (3 + 3 * line.lane) * k
        ends = (((p + side).real, (p + side).imag) for p in (start, end))
        shapes.append(symbols.trade(next(ends), next(ends), line.seat, ink_of(line.seat), k, live=line.live))
    boxes, tags, spots = {}, board.tags(galaxy), counters.spots(galaxy)
    for world in galaxy.worlds.values():
        drawn, boxes[world.id] = _world(galaxy, world, tags, at[world.id], k, spots[world.id])
        shapes += drawn
    return [*shapes, *_names(typesetter, galaxy, at, boxes, k), *legend]


def _extent(galaxy: Galaxy) -> Point:
    xs, ys = ([getattr(world, axis) for world in galaxy.worlds.values()] or [0] for axis in "xy")
    return max(1, max(xs) - min(xs)), max(1, max(ys) - min(ys))


def _world(
    galaxy: Galaxy, world: World, tags: dict[str, str], at: Point, k: float, spots: counters.Spots
) -> tuple[list[Shape], list[Box]]:
    def slot(middle: Point, width: float, height: float = 11) -> Box:
        boxes.append(counters.box_at((middle[0] * near, middle[1] * near), (width * k, height * k)))
        return shifted(boxes[-1], at)

    near = 0.8 * k  # paper has smaller symbols than the screen
    boxes: list[Box] = [(-9 * k, -9 * k, 9 * k, 9 * k)]
    owner = galaxy.empires.get(world.owner)
    ink = INK if owner is None else MUTED if owner.status == "left" else ink_of(owner.seat)
    shapes = symbols.world(at, world.kind, k, ink)
    if owner:
        shapes += symbols.garrison(slot(spots.garrison, 29), f"{tags[owner.id]} {len(world.troops)}", ink)
    if world.bugs:
        left, top, _, _ = slot(spots.bugs, 18, 18)
        shapes += symbols.bugs((left + 9 * k, top + 9 * k), str(world.bugs), 9 * k)
    for n, fleet in enumerate(fleets := galaxy.fleets_at(world.id)):
        box, empire = slot(counters.chit_middle(spots, n, len(fleets)), 38), galaxy.empires[fleet.owner]
        shapes += symbols.fleet(box, board.chit_words(fleet, tags), ink_of(empire.seat))
    return shapes, boxes


def _names(
    typesetter: Typesetter, galaxy: Galaxy, at: dict[str, Point], boxes: dict[str, list[Box]], k: float
) -> list[Shape]:
    """Draws the names in the largest type at which each finds a place."""
    names = {w.id: shortened(w.name, 22) for w in galaxy.worlds.values()}
    for points in (8.5, 7.5, 6.5, 5.5, 4.5):
        styles = {w.id: Style("bold" if w.owner else "regular", points * k) for w in galaxy.worlds.values()}
        sites = []
        for key, (x, y) in at.items():
            size = typesetter.width(names[key], styles[key]) + 2 * k, (points + 2) * k
            lines = [(at[other][0] - x, at[other][1] - y) for other in galaxy.routes[key]]
            sites.append(Site(key, (x, y), size, boxes[key], lines))
        if len(placed := place_labels(sites, k)) == len(sites):
            break
    shapes: list[Shape] = []
    for key, box in placed.items():
        left, top, right, bottom = shifted(box, at[key])
        shapes.append(Path(rectangle(left, top, right, bottom), WHITE))
        shapes.append(Words(((left + right) / 2, bottom - 2.4 * k), names[key], styles[key]))
    return shapes


def _legend(typesetter: Typesetter, galaxy: Galaxy, corner: Point, k: float) -> list[Shape]:
    x, y = corner[0] + 10 * k, corner[1]
    shapes: list[Shape] = []

    def line(words: str, style: Style, down: float, indent: float = 0) -> float:
        """Write the next line, and give the height of its middle."""
        nonlocal y
        y += down * k
        room, style = (_LEGEND - 10 - indent) * k, style.sized(style.size * k)
        while typesetter.width(words, style) > room:
            words = shortened(words, len(words) - 1)
        shapes.append(Words((x + indent * k, y), words, style, "left"))
        return y - 3 * k

    def box(middle: float) -> Box:
        return x, middle - 5.5 * k, x + 34 * k, middle + 5.5 * k

    text = Style(size=8)
    line("BELLUM ASTRALIS", LABEL, 10)
    line(galaxy.name, HEADING, 17)
    line(period(galaxy), Style(colour=MUTED), 14)
    y += 6 * k
    for kind in KINDS:
        middle = line(f"{kind.capitalize()}, {forces.worth(galaxy.settings, kind)} VP", text, 21, 42)
        shapes += symbols.world((x + 17 * k, middle), kind, k)
    middle = line("Route", text, 20, 42)
    shapes.append(Path(((x, middle), (x + 34 * k, middle)), stroke=_ROUTE, weight=0.7 * k))
    shapes += symbols.garrison(box(line("Garrison: troops", text, 18, 42)), "5", INK)
    shapes += symbols.fleet(box(line("Fleet: BP / troops", text, 18, 42)), "3/5", INK)
    shapes += symbols.bugs((x + 17 * k, line("Bugs", text, 20, 42)), "2", 9 * k)
    line("EMPIRES AND THEIR TRADE" if galaxy.empires else "", LABEL, 26)
    step = min(26, 240 / max(1, len(galaxy.empires)))
    for key, tag in board.tags(galaxy).items():
        empire = galaxy.empires[key]
        middle, ink = line(empire.name, Style("bold", 8), step - 9, 42), ink_of(empire.seat)
        shapes += symbols.garrison(box(middle), tag, ink)
        middle = line(f"{galaxy.purses[key].vp} VP", NOTE, 9, 42) + 2 * k
        shapes.append(symbols.trade((x, middle), (x + 34 * k, middle), empire.seat, ink, k))
    line("Pale trade routes are dormant." if galaxy.empires else "", NOTE, 18)
    return [Path((corner, (corner[0], y + 6 * k)), stroke=RULE, weight=0.5), *shapes]
