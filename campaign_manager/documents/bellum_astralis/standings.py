"""The table of empires, and their VP turn by turn."""

from campaign_manager.documents.chart import Series, line_chart
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.standings import add_standings
from campaign_manager.documents.styles import FIGURE, NOTE, STRONG, Span
from campaign_manager.games.bellum_astralis import economy
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.bellum_astralis.views import standings

_CHART_HEIGHT = 200


def build(sheet: Sheet, galaxy: Galaxy, only: str) -> None:
    sheet.begin_page()
    if not galaxy.empires:
        sheet.paragraph("No empire has joined yet. The table appears here once one has.")
        return
    if galaxy.phase == "over":
        sheet.tiles([("The result", Span(standings.verdict(galaxy), FIGURE))])
    add_table(sheet, galaxy)
    sheet.paragraph("Ranked by VP. = marks a shared rank.", NOTE)
    if len(steps := standings.progress_steps(galaxy)) > 1:
        series = [Series(row.player, row.vp) for row in standings.progress(galaxy)]
        sheet.heading("VP by turn", room=_CHART_HEIGHT + 15)
        sheet.add(line_chart(sheet.typesetter, steps, series, sheet.width, _CHART_HEIGHT))
    sheet.heading("What scores each turn", room=40)
    for row in standings.standings(galaxy):
        lines = "; ".join(f"{why}: {gain.vp}" for why, gain in economy.holdings(galaxy, row.player_id))
        sheet.paragraph((Span(f"{row.player}. ", STRONG), f"{lines or 'Nothing'}."))


def add_table(sheet: Sheet, galaxy: Galaxy) -> None:
    add_standings(sheet, "Empire", standings.placings(galaxy), standings.standings(galaxy), standings.FIGURES)
