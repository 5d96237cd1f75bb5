"""Each player's ledger, starting on a page of its own so that it can be handed over."""

from campaign_manager.documents.sheet import Sheet, short_date
from campaign_manager.documents.styles import FIGURE, NOTE, QUIET, STRONG, Span, Text
from campaign_manager.documents.tables import Column
from campaign_manager.games.common.words import number, signed
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.ledger import LedgerLine, statement
from campaign_manager.games.silent_death.views.standings import Standing, standings

_LEDGER = (
    Column("Week", "right", QUIET),
    Column("Date", "right", QUIET),
    Column("Entry", grows=True),
    Column("CP", "right"),
    Column("Balance", "right", STRONG),
    Column("Challenges", "right"),
)


def build(sheet: Sheet, league: League, only: str) -> None:
    """Prints each player's statement, or that of the one whose name or id is `only`."""
    rows = {row.player_id: row for row in standings(league)}
    players = [lookup.player(league, only)] if only else list(league.players.values())
    for player in players:
        sheet.begin_page("Player statement")
        _statement(sheet, rows[player.id], statement(league, player), len(rows))
    if not players:
        sheet.notice("Nobody has joined yet. Each player gets a statement here on joining.")


def _statement(sheet: Sheet, standing: Standing, lines: list[LedgerLine], players: int) -> None:
    facts = {
        "Rank": "Dropped out" if standing.withdrawn else f"{standing.place} of {players}",
        "CP": number(standing.cp),
        "Won–lost–drawn": standing.record,
        "Challenges held": number(standing.challenges),
    }
    sheet.subject(
        standing.player, " · ".join(filter(None, (f"House: {standing.house}", standing.house_rules)))
    )
    sheet.tiles([(label, Span(fact, FIGURE)) for label, fact in facts.items()])

    earned = sum(line.cp for line in lines if line.cp > 0)
    paid = -sum(line.cp for line in lines if line.cp < 0)
    closing = (Span("Closing balance", STRONG), Span(f"\n{earned} CP in − {paid} CP out", NOTE))
    total = ("", "", closing, "", number(standing.cp), Span(number(standing.challenges), STRONG))
    sheet.table(
        _LEDGER,
        [*map(_row, lines), total],
        caption=Span(f"Ledger of {standing.player}", STRONG),
        shaded=[len(lines)],
    )


def _row(line: LedgerLine) -> tuple[Text, ...]:
    return (
        str(line.week or ""),
        short_date(line.at),
        (line.reason, Span(f"\n{line.working}", NOTE)) if line.working else line.reason,
        signed(line.cp) if line.cp else "",
        number(line.balance),
        signed(line.challenges) if line.challenges else "",
    )
