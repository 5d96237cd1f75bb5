"""A page for each fleet: its ships, its cargo, its BattleLog, and how its RP came about."""

from campaign_manager.documents.factions.battle_reports import log_table
from campaign_manager.documents.sheet import Sheet, short_date
from campaign_manager.documents.styles import FIGURE, QUIET, STRONG, Span
from campaign_manager.documents.tables import Column
from campaign_manager.games.common.words import signed
from campaign_manager.games.factions import lookup
from campaign_manager.games.factions.state import Fleet, Galaxy, Hold
from campaign_manager.games.factions.strength import fleet_log
from campaign_manager.games.factions.views.books import ledger
from campaign_manager.games.factions.views.fleets import fleet_row, fleets, ship_lines

_SHIPS = (
    Column("Ship", style=STRONG),
    Column("Class and role"),
    *(Column(title, "right") for title in ("Score", "XP", "Dice", "Bays")),
    Column("Aboard", grows=True),
)
_LEDGER = (
    Column("Date", "right", QUIET),
    Column("What", grows=True),
    *(Column(t, "right") for t in ("RP", "Credits", "Cargo")),
)
_LATEST = 14


def build(sheet: Sheet, galaxy: Galaxy, only: str) -> None:
    """Prints a sheet for each fleet, or for the one whose name or id is `only`."""
    for name in [only] if only else [row.fleet_id for row in fleets(galaxy)]:
        sheet.begin_page("Fleet sheet")
        _fleet(sheet, galaxy, lookup.fleet(galaxy, name))
        sheet.tighten()
    if not galaxy.fleets:
        sheet.notice("No fleet has been formed yet. Each one gets a sheet here.")


def _fleet(sheet: Sheet, galaxy: Galaxy, fleet: Fleet) -> None:
    row = fleet_row(galaxy, fleet)
    sheet.subject(fleet.name, (f"{row.faction} · {row.where} · ", Span(row.condition, STRONG)))
    facts = {
        "Fights at": row.fights_at,
        "RP / total Score": f"{row.rp} / {row.score}",
        "Slots": f"{row.slots} / {galaxy.settings.slots}",
        "Grids a week": str(row.speed),
        "Credits aboard": f"{row.credits:,}",
    }
    sheet.tiles([(label, Span(fact, FIGURE)) for label, fact in facts.items()])
    sheet.table(
        _SHIPS,
        [
            (s.ship, s.what, str(s.score), str(s.xp), s.dice, s.bays, s.aboard)
            for s in ship_lines(galaxy, fleet)
        ],
    )
    sheet.heading("In battle")
    log_table(sheet, fleet_log(galaxy, fleet))
    if lines := ledger(galaxy, Hold(fleet.id)):
        sheet.heading("Latest changes" if len(lines) > _LATEST else "Changes")
        figures = (
            (short_date(x.at), x.reason, *(signed(n) if n else "" for n in (x.rp, x.credits, x.cargo)))
            for x in lines[-_LATEST:]
        )
        sheet.table(_LEDGER, list(figures))
