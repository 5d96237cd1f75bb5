"""Each engagement, with both BattleLogs and what followed."""

from reportlab.platypus import KeepTogether

from campaign_manager.documents.factions.parts import local_time
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import QUIET, STRONG, Span, Text
from campaign_manager.documents.tables import Column, table
from campaign_manager.games.common.words import number
from campaign_manager.games.factions import lookup
from campaign_manager.games.factions.rules.battles import dice_in_words
from campaign_manager.games.factions.state import Battle, Galaxy, Log
from campaign_manager.games.factions.views.desk import running_deadline, status, story

_LOG = (
    Column("Part"),
    Column("Working", style=QUIET, grows=True),
    Column("Dice", "right"),
    Column("Score", "right"),
)


def build(sheet: Sheet, galaxy: Galaxy, only: str) -> None:
    """Prints a report of each battle, or of the one whose code or id is `only`."""
    sheet.begin_page()
    for battle in [lookup.battle(galaxy, only)] if only else galaxy.battles.values():
        _report(sheet, galaxy, battle)
    if not galaxy.battles:
        sheet.paragraph("No attack has been declared yet. Each engagement gets a report here.")


def log_table(sheet: Sheet, log: Log, caption: Text = "") -> None:
    rows: list[tuple[Text, ...]] = [
        (x.name, x.working, f"{x.dice}d4" if x.dice else "", number(x.points)) for x in log.lines
    ]
    if log.rolled:
        rows.append(("Dice", dice_in_words(log), "", str(log.rolled)))
    unrolled = f"{log.dice}d4" if log.dice and not log.rolled else ""
    rows.append((Span("Total", STRONG), "", Span(unrolled, STRONG), Span(number(log.total), STRONG)))
    made = table(sheet.typesetter, _LOG, rows, sheet.width, caption=caption, shaded=[len(rows) - 1])
    # A total is no use on a page without its lines.
    sheet.add(KeepTogether([made]) if caption else made)


def _report(sheet: Sheet, galaxy: Galaxy, battle: Battle) -> None:
    sheet.heading(f"{battle.code}: {battle.billing}", room=240 if battle.logs else 90)
    facts = [
        ("Where", galaxy.place_name(battle.grid, battle.system)),
        ("Declared", local_time(battle.declared)),
    ]
    if deadline := running_deadline(galaxy, battle):
        facts.append(("Deadline", local_time(deadline)))
    sheet.tiles(
        [*facts, ("Result" if battle.stage == "over" else "Now", Span(status(galaxy, battle), STRONG))]
    )
    if battle.message:
        sheet.paragraph(f"“{battle.message}”", QUIET)
    for role, side, log in zip(("Attacker", "Defender"), battle.sides, battle.logs, strict=False):
        log_table(sheet, log, (Span(f"{role}: {side.name}", STRONG), f" · {galaxy.name_of(side.faction)}"))
    if battle.story:
        sheet.paragraph(" ".join(story(galaxy, battle, local_time)))
    sheet.space(8)
