"""One fleet's roster: every TPV with its arithmetic, and whether the fleet is legal."""

from campaign_manager.documents.drawing import tick_boxes
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.silent_death.ship_list import add_weapon_table
from campaign_manager.documents.styles import BODY, FIGURE, NOTE, STRONG, Span, Text
from campaign_manager.documents.tables import Cell, Column, table
from campaign_manager.games.common.fleets import Verdict
from campaign_manager.games.common.words import counted
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue
from campaign_manager.games.silent_death.fleets.priced import PricedFleet, PricedLine
from campaign_manager.games.silent_death.fleets.prices import weapons_in_words

_SMALL = BODY.sized(8)
_ROOMY_LINES = 9  # a longer roster leaves the weapons' figures to the cards, and so keeps to one page
_COLUMNS = (
    Column("No."),
    Column("Ship", grows=True),
    Column("Weapons", style=_SMALL, grows=True),
    Column("BPV + skills", "right"),
    Column("TPV", "right"),
    Column("Ships", "right"),
    Column("Total", "right", STRONG),
    Column("Lost"),
)


def add_roster(
    sheet: Sheet, fleet: PricedFleet, verdict: Verdict, catalogue: Catalogue | None = None
) -> None:
    """Adds a roster under a masthead. With a catalogue, the figures of its weapons follow."""
    side = "Faction" if fleet.foreign else "House"
    count = str(sum(line.count for line in fleet.lines))
    sheet.tiles(
        [
            ("Player", Span(fleet.player or "—", STRONG)),
            (side, Span(fleet.house or "—", STRONG)),
            ("Units" if fleet.foreign else "Ships", Span("—" if fleet.paper else count, FIGURE)),
            ("Points", (Span(str(fleet.total), FIGURE), f" of {verdict.budget}")),
        ]
    )
    _legality(sheet, verdict)
    sheet.space(4)
    if fleet.foreign:
        rows: list[list[Cell]] = [[line.ship, str(line.total), tick_boxes()] for line in fleet.lines]
        rows.append([Span("Total", STRONG), Span(str(fleet.total), STRONG), ""])
        columns = (Column("Unit", grows=True), Column("Points", "right"), Column("Lost"))
        sheet.table(columns, rows, shaded=[len(rows) - 1])
    elif fleet.lines:
        _ships(sheet, fleet)
    if catalogue and len(fleet.lines) + len(verdict.problems) <= _ROOMY_LINES:
        add_weapon_table(sheet, (mount for line in fleet.lines for mount in line.weapons), catalogue)


def _legality(sheet: Sheet, verdict: Verdict) -> None:
    if verdict.legal:
        spare = f"{counted(verdict.left, 'point')} to spare" if verdict.left else "every point spent"
        sheet.paragraph((Span("Legal", STRONG), f", with {spare}."))
    else:
        sheet.paragraph(Span(f"{verdict.summary}.", STRONG))
    sheet.add(*(sheet.typesetter.bullet(each.message) for each in (*verdict.problems, *verdict.warnings)))


def _ships(sheet: Sheet, fleet: PricedFleet) -> None:
    rows: list[list[Cell]] = []
    last = 0
    for line in fleet.lines:
        first, last = last + 1, last + line.count
        rows.append(
            [
                str(first) if first == last else f"{first}–{last}",
                _named(line),
                weapons_in_words(line.weapons) + (" · refitted" if line.refit is not None else ""),
                line.arithmetic,
                f"= {line.tpv}",
                f"× {line.count}",
                str(line.total),
                tick_boxes(min(line.count, 12), per_row=4, side=9),
            ]
        )
    rows.append(["", Span("Total", STRONG), "", "", "", str(last), str(fleet.total), ""])
    padding = 3.5 if len(rows) <= 16 else 2
    sheet.add(table(sheet.typesetter, _COLUMNS, rows, sheet.width, shaded=[len(rows) - 1], padding=padding))
    priced = f" Priced from: {fleet.pack}." if fleet.pack else ""
    sheet.paragraph(f"TPV is BPV + Piloting + Gunnery + each gunner's Gunnery.{priced}", NOTE)


def _named(line: PricedLine) -> Text:
    names = " · ".join(filter(None, (line.name and f"“{line.name}”", line.pilot)))
    return (Span(line.ship, STRONG), Span(f"\n{names}", NOTE)) if names else Span(line.ship, STRONG)
