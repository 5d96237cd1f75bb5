"""The factions' table, what is under way, and the systems that are still open to a contest."""

from campaign_manager.documents.factions.parts import local_time
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.standings import add_standings
from campaign_manager.documents.styles import NOTE, STRONG
from campaign_manager.documents.tables import Column
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.games.factions.views.desk import desk, sieges
from campaign_manager.games.factions.views.standings import FIGURES, placings, standings
from campaign_manager.games.factions.views.systems import control, needs_in_words


def build(sheet: Sheet, galaxy: Galaxy, only: str) -> None:
    sheet.begin_page()
    if not (rows := standings(galaxy)):
        sheet.paragraph("No faction has been founded yet. The table appears here once one has.")
        return
    add_standings(sheet, "Faction", placings(galaxy), rows, FIGURES)
    sheet.paragraph("Ranked by systems controlled, then by outposts elsewhere, then by IP.", NOTE)
    under_way = [(t.what, t.next, local_time(t.deadline) if t.deadline else "") for t in desk(galaxy)]
    under_way += [(f"{siege.fleet} blockades {siege.system}", siege.status, "") for siege in sieges(galaxy)]
    if under_way:
        sheet.heading("Under way")
        sheet.table((Column("What", style=STRONG), Column("Next", grows=True), Column("Deadline")), under_way)
    lines = control(galaxy)
    contested = {line.system for line in lines if line.needs}
    if contested:
        sheet.heading("Contested systems")
        columns = (
            Column("System", style=STRONG),
            Column("Faction"),
            Column("IP", "right"),
            Column("For control", grows=True),
        )
        sheet.table(
            columns,
            [(c.system, c.faction, str(c.ip), needs_in_words(c)) for c in lines if c.system in contested],
        )
    sheet.tighten()
