"""Counters to cut out for a paper map: fleets, garrison markers and bugs."""

from campaign_manager.documents.bellum_astralis import symbols
from campaign_manager.documents.bellum_astralis.parts import ink_of
from campaign_manager.documents.bellum_astralis.shapes import Path, Shape, Words, picture, rectangle
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import INK, MUTED, NOTE, RULE, Style
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.bellum_astralis.views import board

_SIDE, _ACROSS = 50, 10  # 18 mm
_BUGS = (1,) * 8 + (2,) * 4 + (3,) * 3 + (5,) * 3 + (10,) * 2
_CAPTION = Style(size=6.5, colour=INK)


def build(sheet: Sheet, galaxy: Galaxy, only: str) -> None:
    sheet.begin_page()
    sheet.paragraph(
        "Glue the sheet to card and cut along the grey lines. Blank lines are for a pencil.", NOTE
    )
    for empire, tag in board.tags(galaxy).items():
        names = [fleet.name for fleet in galaxy.fleets_of(empire)]
        names += [""] * max(2, 4 - len(names))
        chits = [("fleet", tag, name) for name in names]
        chits += [("garrison", tag, "")] * (6 + -(len(chits) + 6) % _ACROSS)
        _strip(sheet, galaxy.empires[empire].name, chits, ink_of(galaxy.empires[empire].seat))
    _strip(sheet, "Bugs", [("bugs", str(count), "") for count in _BUGS], INK)


def _strip(sheet: Sheet, title: str, chits: list[tuple[str, str, str]], ink: str) -> None:
    sheet.heading(title, room=_SIDE)
    for start in range(0, len(chits), _ACROSS):
        shapes: list[Shape] = []
        for place, (kind, words, caption) in enumerate(chits[start : start + _ACROSS]):
            x = place * _SIDE
            shapes.append(Path(rectangle(x, 0, x + _SIDE, _SIDE), stroke=RULE, weight=0.5))
            if kind == "bugs":
                shapes += symbols.bugs((x + _SIDE / 2, _SIDE / 2), words, 19)
                continue
            shapes += (symbols.fleet if kind == "fleet" else symbols.garrison)(
                (x + 7, 7, x + 43, 25), words, ink
            )
            if caption:
                name, _, number = caption.rpartition(" ")
                for y, line in ((35, name), (44, number)):
                    shapes.append(Words((x + _SIDE / 2, y), line, _CAPTION, within=_SIDE - 4))
            else:
                shapes.append(Path(((x + 8, 43), (x + 42, 43)), stroke=MUTED, weight=0.4))
        sheet.add(picture(sheet.typesetter, shapes, (_SIDE * _ACROSS, _SIDE)))
