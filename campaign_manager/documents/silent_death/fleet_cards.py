"""A reference card for each ship: crew, arcs, weapons, the pack's own columns, and damage boxes."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import partial

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from campaign_manager.documents.cards import FULL_PAGE, LARGE, POKER, SAFE_MARGIN, Card, CardSize, add_cards
from campaign_manager.documents.drawing import Picture, chamfered, outline, rule
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import ACCENT, INK, MUTED, RULE, WASH, WHITE, Span, Style
from campaign_manager.documents.typesetter import Typesetter
from campaign_manager.games.common.cells import name_key
from campaign_manager.games.common.tables import Further
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue
from campaign_manager.games.silent_death.fleets.fleet import seat_name
from campaign_manager.games.silent_death.fleets.priced import FlownShip, PricedFleet
from campaign_manager.games.silent_death.pack import Mount

_TEXT, _BOLD, _FAINT = Style(size=7), Style("bold", 7), Style(size=6, colour=MUTED)
_LABEL = Style("bold", 5.5, ACCENT)
_EDGE = SAFE_MARGIN + 4
_FOOT, _GAP, _RULED = 10, 3, 14
_BOX, _MOST_BOXES = 4 * mm, 500
_RADIUS = 27
_BEARINGS = {"F": 90, "L": 180, "A": 270, "R": 0}


def add_ship_cards(sheet: Sheet, fleets: Sequence[PricedFleet], catalogue: Catalogue) -> None:
    """Poker cards first, then larger ones for ships that need the room. Another game's units get none."""
    sizes = (POKER, LARGE, FULL_PAGE)
    cards: dict[CardSize, list[Card]] = {size: [] for size in sizes}
    for fleet in fleets:
        for ship in () if fleet.foreign else fleet.each_ship():
            for size in sizes:
                parts = _parts(sheet.typesetter, ship, fleet, catalogue, size.width - 2 * _EDGE)
                heights = [part.wrap(size.width - 2 * _EDGE, size.height)[1] + _GAP for part in parts]
                scale = min(1, (size.height - 2 * _EDGE - _FOOT + _GAP) / sum(heights))
                if scale == 1 or size is FULL_PAGE:
                    invented = catalogue.is_invented_ship(ship.line.ship)
                    foot = (fleet.player, fleet.name, "Invented ship" if invented else "")
                    cards[size].append(partial(_paint, sheet.typesetter, size, parts, heights, scale, foot))
                    break
    for size in sizes:
        add_cards(sheet, cards[size], size)


def damage_boxes(cell: str) -> list[str]:
    """Reads a damage track: a number of empty boxes, or a list of marks such as `-, -, 3, w`."""
    if re.fullmatch(r"[0-9]{1,9}", cell):
        return [""] * int(cell) if int(cell) <= _MOST_BOXES else []
    marks = [mark.strip() for mark in re.split("[,;|]" if re.search("[,;|]", cell) else " ", cell)]
    is_track = 2 < len(marks) <= _MOST_BOXES and all(len(mark) <= 3 for mark in marks)
    return [mark.strip("-_.") for mark in marks] if is_track else []


def _parts(
    typesetter: Typesetter, ship: FlownShip, fleet: PricedFleet, catalogue: Catalogue, width: float
) -> list[Flowable]:
    known, mounts = catalogue.ship(ship.line.ship), Counter(ship.line.weapons)
    further = known.further if known else ()
    track = next((pair for pair in further if name_key(pair[0]) == "damagetrack"), ("", ""))
    boxes = damage_boxes(track[1])
    parts: list[Flowable] = [
        _head(typesetter, ship, fleet.house, width),
        _crew_and_arcs(typesetter, ship, list(mounts), width),
    ]
    if figures := tuple(pair for pair in further if not (boxes and pair == track)):
        parts.append(typesetter.paragraph(_figures(figures, _FAINT, _BOLD)))
    # A ship from a chat list comes with a price alone, which does not make it unarmed.
    parts.append(_section(typesetter, "Weapons" if mounts or not known else "No weapons listed", width))
    for number, (mount, count) in enumerate(mounts.items(), 1):
        weapon = catalogue.weapon(mount.weapon)
        notes = ["/".join(mount.arcs), "refit" if mount in (ship.line.refit or ()) else ""]
        notes.append("banned" if catalogue.is_banned(mount.weapon) else "")
        name = Span(f"{number}. {mount.weapon}" + (f" ×{count}" if count > 1 else ""), _BOLD)
        words = (name, Span("".join(f" · {note}" for note in notes if note), _TEXT))
        rest = _figures(weapon.further, _FAINT, _TEXT.sized(6.5)) if weapon else ()
        parts.append(typesetter.paragraph((*words, *((Span("\n", _FAINT),) if rest else ()), *rest)))
    if boxes:
        parts += [
            _section(typesetter, f"Damage track · {len(boxes)}", width),
            _track(typesetter, boxes, width),
        ]
    return parts


def _figures(further: Further, quiet: Style, loud: Style) -> tuple[Span, ...]:
    spans = []
    for index, (heading, cell) in enumerate(further):
        spans += [Span((" · " if index else "") + f"{heading}\N{NO-BREAK SPACE}", quiet), Span(cell, loud)]
    return tuple(spans)


def _head(typesetter: Typesetter, ship: FlownShip, house: str, width: float) -> Picture:
    draw, room = typesetter.draw, width - 54
    under = " · ".join(filter(None, (ship.name and f"“{ship.name}”", house)))

    def paint(canvas: Canvas) -> None:
        outline(canvas, chamfered(0, 0, width, 28, 3), fill=ACCENT)
        draw(canvas, 11, 9.5, str(ship.number), Style("display", 13, WHITE), "centre", 17)
        rule(canvas, (22, 4), (22, 24), WHITE, 0.4)
        name = typesetter.shrunk(ship.line.ship, Style("display", 12, WHITE), room, 8)
        draw(canvas, 26, 14, ship.line.ship, name, within=room)
        draw(canvas, 26, 5, under, Style(size=6.5, colour=WHITE), within=room)
        draw(canvas, width - 14, 12, str(ship.line.tpv), Style("display", 14, WHITE), "centre", 24)
        draw(canvas, width - 14, 5, "TPV", Style("bold", 5, WHITE), "centre")

    return Picture(width, 28, paint)


def _crew_and_arcs(typesetter: Typesetter, ship: FlownShip, mounts: Sequence[Mount], width: float) -> Picture:
    draw, room, skills = typesetter.draw, width - 2 * _RADIUS - 6, ship.line.skills
    across = max(int(room // 31), 1)
    step, rows = room / across, -(-len(skills) // across)
    height = max(2 * _RADIUS, 22 + 24 * rows)

    def paint(canvas: Canvas) -> None:
        draw(canvas, 0, height - 8, "PILOT", _LABEL)
        if ship.pilot:
            draw(canvas, 22, height - 8, ship.pilot, _BOLD, within=room - 22)
        else:
            rule(canvas, (22, height - 9), (room - 2, height - 9), RULE, 0.4)
        for seat, skill in enumerate(skills):
            x, y = seat % across * step, height - 12 - 24 * (seat // across + 1) + 2
            outline(canvas, chamfered(x, y, step - 2, 22, 2), fill=WASH)
            draw(canvas, x + step / 2 - 1, y + 9.5, str(skill), Style("display", 12), "centre", step - 4)
            draw(canvas, x + step / 2 - 1, y + 3, seat_name(seat), _FAINT.sized(5.5), "centre", step - 4)
        sums = "Not in the pack" if ship.line.unknown else f"BPV {ship.line.arithmetic} = {ship.line.tpv}"
        draw(canvas, 0, height - 19 - 24 * rows, sums, _FAINT, within=room)
        _arcs(typesetter, canvas, mounts, width - _RADIUS, height - _RADIUS)

    return Picture(width, height, paint)


def _arcs(typesetter: Typesetter, canvas: Canvas, mounts: Sequence[Mount], x: float, y: float) -> None:
    """Draws the arcs. Each is shaded if a weapon bears there, and holds those weapons' numbers."""

    def at(bearing: float, reach: float) -> tuple[float, float]:
        return x + reach * math.cos(math.radians(bearing)), y + reach * math.sin(math.radians(bearing))

    for arc, bearing in _BEARINGS.items():
        bearers = [str(number) for number, mount in enumerate(mounts, 1) if arc in mount.arcs]
        rim = [at(bearing + turn, _RADIUS) for turn in range(-45, 46, 5)]
        outline(canvas, [(x, y), *rim], stroke=MUTED, fill=RULE if bearers else WHITE, weight=0.4)
        middle = at(bearing, _RADIUS * 0.66)
        typesetter.draw(canvas, middle[0], middle[1] + (1.5 if bearers else -2), arc, _LABEL, "centre")
        typesetter.draw(canvas, middle[0], middle[1] - 5.5, ",".join(bearers), _BOLD, "centre", 18)
    outline(canvas, [(x, y + 8), (x + 6, y - 6), (x, y - 3), (x - 6, y - 6)], stroke=WHITE, fill=INK)


def _section(typesetter: Typesetter, title: str, width: float) -> Picture:
    def paint(canvas: Canvas) -> None:
        typesetter.draw(canvas, 0, 0, title.upper(), _LABEL)
        rule(canvas, (typesetter.width(title.upper(), _LABEL) + 3, 2), (width, 2), ACCENT, 0.4)

    return Picture(width, 5, paint)


def _track(typesetter: Typesetter, marks: Sequence[str], width: float) -> Picture:
    across = int(width // (_BOX + 2) // 5 * 5)
    step = min((width - 3 * (across // 5 - 1)) / across, _BOX + 4)
    height = -(-len(marks) // across) * (_BOX + 1.5)

    def paint(canvas: Canvas) -> None:
        for box, mark in enumerate(marks):
            row, place = divmod(box, across)
            x, y = place * step + place // 5 * 3, height - row * (_BOX + 1.5) - _BOX
            outline(canvas, chamfered(x, y, step - 1.5, _BOX, 0), stroke=INK, weight=0.5)
            if mark:
                typesetter.draw(canvas, x + step / 2 - 0.75, y + 3.5, mark, _FAINT, "centre", step - 3)

    return Picture(width, height, paint)


def _paint(
    typesetter: Typesetter,
    size: CardSize,
    parts: Sequence[Flowable],
    heights: Sequence[float],
    scale: float,
    foot: tuple[str, str, str],
    canvas: Canvas,
) -> None:
    frame = chamfered(
        SAFE_MARGIN, SAFE_MARGIN, size.width - 2 * SAFE_MARGIN, size.height - 2 * SAFE_MARGIN, 5
    )
    outline(canvas, frame, stroke=ACCENT)
    *owner, note = foot
    room = size.width - 2 * _EDGE - typesetter.width(note, _FAINT) - 4
    typesetter.draw(canvas, _EDGE, _EDGE, " · ".join(filter(None, owner)), _FAINT, within=room)
    typesetter.draw(canvas, size.width - _EDGE, _EDGE, note, _FAINT, "right")
    canvas.translate(_EDGE, size.height - _EDGE)
    canvas.scale(scale, scale)
    for part, height in zip(parts, heights, strict=True):
        canvas.translate(0, -height)
        part.drawOn(canvas, 0, _GAP)
    width, spare = size.width - 2 * _EDGE, size.height - 2 * _EDGE - _FOOT - sum(heights)
    if spare > 2 * _RULED:
        _section(typesetter, "Notes", width).drawOn(canvas, 0, -7)
        for line in range(1, int((spare - 5) // _RULED) + 1):
            rule(canvas, (0, -5 - line * _RULED), (width, -5 - line * _RULED), RULE, 0.3)
