"""A page for each empire: all that it has, and a slip to write its next order on."""

from reportlab.platypus import KeepTogether

from campaign_manager.documents.bellum_astralis.shapes import Path, Shape, Words, picture, rectangle
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import BODY, FIGURE, HEADING, INK, MUTED, NOTE, QUIET, STRONG, Span
from campaign_manager.documents.tables import Column
from campaign_manager.games.bellum_astralis import economy
from campaign_manager.games.bellum_astralis.state import Empire, Galaxy
from campaign_manager.games.bellum_astralis.views import board
from campaign_manager.games.common.words import normalised
from campaign_manager.journal.errors import UserError

_WORLDS = (Column("World", style=STRONG), Column("Type"), Column("Garrison"), Column("Routes to", grows=True))
_FLEETS = (
    Column("Fleet", style=STRONG),
    Column("At"),
    Column("Ships", grows=True),
    Column("BP", "right"),
    Column("Moves", "right"),
    Column("Troops"),
    Column("Room", "right"),
)
_ORDERS = (
    ("Discover", "beside"),
    ("Infrastructure", "on"),
    ("Trade", "between"),
    ("Imperial", ""),
    ("Move", "fleet, to"),
    ("Attack", "fleet, world"),
)
_SLIP_HEIGHT = 172


def build(sheet: Sheet, galaxy: Galaxy, only: str) -> None:
    empires = [
        e for e in galaxy.empires.values() if only in ("", e.id) or normalised(only) == normalised(e.name)
    ]
    if only and not empires:
        raise UserError(f"There is no empire “{only}”.")
    if not empires:
        sheet.notice("No empire has joined yet. Each one gets a page here.")
    for empire in empires:
        sheet.begin_page("Empire sheet")
        _holdings(sheet, galaxy, empire)
        if galaxy.phase != "over" and empire.status == "playing":
            sheet.space(12)
            slip = picture(sheet.typesetter, _slip(galaxy, empire, sheet.width), (sheet.width, _SLIP_HEIGHT))
            sheet.add(KeepTogether([slip]))


def _holdings(sheet: Sheet, galaxy: Galaxy, empire: Empire) -> None:
    purse = galaxy.purses[empire.id]
    sheet.subject(empire.name)
    figures = {"Victory points": purse.vp, "Food": purse.food, "Machinery": purse.machinery, "PP": purse.pp}
    sheet.tiles([(label, Span(str(value), FIGURE)) for label, value in figures.items()])
    worlds = [
        (w.world, w.type.capitalize(), w.troops, w.routes)
        for w in board.worlds(galaxy)
        if w.player_id == empire.id
    ]
    fleets = [
        (f.fleet, f.world, f.ships, str(f.battle_points), str(f.moves), f.troops, str(f.space))
        for f in board.fleets(galaxy)
        if f.player_id == empire.id
    ]
    for title, columns, rows in (("Worlds", _WORLDS, worlds), ("Fleets", _FLEETS, fleets)):
        sheet.heading(title, room=40)
        if rows:
            sheet.table(columns, rows)
        else:
            sheet.paragraph("None.", QUIET)
    live = economy.live_trade(galaxy, empire.id)
    outlook = {
        "Trade": [
            "–".join(galaxy.worlds[w].name for w in ends) + (" (dormant)" if ends not in live else "")
            for ends in galaxy.trade[empire.id]
        ],
        "Next income": [
            f"{why}: {economy.in_words(gain)}" for why, gain in economy.income(galaxy, empire.id)
        ],
        "VP a turn": [f"{why}: {gain.vp}" for why, gain in economy.holdings(galaxy, empire.id)],
    }
    sheet.space(8)
    for label, lines in outlook.items():
        sheet.paragraph((Span(f"{label}. ", STRONG), f"{'; '.join(lines) or 'None'}."))


def _slip(galaxy: Galaxy, empire: Empire, width: float) -> list[Shape]:
    has_ordered = galaxy.phase == "scoring" or (galaxy.phase == "orders" and empire.id not in galaxy.waiting)
    turn, s = min(galaxy.settings.turns, max(1, galaxy.turn + has_ordered)), galaxy.settings
    prices = f"Cruiser {s.cruiser_cost} PP, frigate {s.frigate_cost}, freighter {s.freighter_cost}"

    def writing(left: float, right: float, y: float) -> Path:
        return Path(((left, y), (right, y)), stroke=MUTED, weight=0.4)

    shapes: list[Shape] = [
        Path(rectangle(0, 0, width, _SLIP_HEIGHT), stroke=MUTED, weight=0.6, dash=(4, 3)),
        Words((12, 22), f"Order slip, turn {turn}: {empire.name}", HEADING, "left", width - 24),
        Words((12, 48), "Build", STRONG, "left"),
        writing(44, width - 12, 49),
        Words((44, 59), f"{prices}; a troop costs shock × defence.", NOTE, "left"),
    ]
    for n, (order, blank) in enumerate(_ORDERS):
        x, y = 12 + n // 3 * (width / 2 - 4), 92 + n % 3 * 30
        shapes += [
            Path(rectangle(x, y - 10, x + 12, y + 2), stroke=INK),
            Words((x + 18, y), order, BODY, "left"),
        ]
        if blank:
            shapes += [
                writing(x + 84, x + width / 2 - 20, y + 1),
                Words((x + 84, y + 10), blank, NOTE, "left"),
            ]
    return shapes
