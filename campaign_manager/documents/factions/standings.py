"""The factions' table, what is under way, and the systems that are still open to a contest."""

from campaign_manager.documents.factions.parts import local_time
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import NOTE, STRONG, Span
from campaign_manager.documents.tables import RANK, Column
from campaign_manager.games.common.words import placed
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.games.factions.views.desk import desk, sieges
from campaign_manager.games.factions.views.standings import standings
from campaign_manager.games.factions.views.systems import control, needs_in_words

_TABLE = (
    RANK,
    Column("Faction", style=STRONG, grows=True),
    Column("Systems", "right", STRONG),
    *(Column(title, "right") for title in ("Outposts", "IP", "XP", "RP", "Credits", "Fleets", "Won–lost")),
)


def build(sheet: Sheet, galaxy: Galaxy, only: str) -> None:
    sheet.begin_page()
    if not (rows := standings(galaxy)):
        sheet.paragraph("No faction has been founded yet. The table appears here once one has.")
        return
    sheet.table(
        _TABLE,
        [
            (
                placed(row.rank, (each.rank for each in rows)),
                (row.faction, Span(f"  {row.tie_break}", NOTE)) if row.tie_break else row.faction,
                *(
                    f"{figure:,}"
                    for figure in (row.systems, row.outposts, row.ip, row.xp, row.rp, row.credits, row.fleets)
                ),
                f"{row.wins}–{row.losses}",
            )
            for row in rows
        ],
    )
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
