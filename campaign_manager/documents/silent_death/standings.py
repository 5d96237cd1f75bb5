"""The sheet for the club's wall: titles, the table, CP by week, and the week's results."""

from itertools import pairwise

from campaign_manager.documents.chart import MOST_NAMED, Series, line_chart
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import FIGURE, NOTE, QUIET, STRONG, Span, Text
from campaign_manager.documents.tables import RANK, Column
from campaign_manager.games.common.words import counted, listed, number
from campaign_manager.games.silent_death.house_rules import caught_up, short_of_games
from campaign_manager.games.silent_death.ranking import TITLES
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.games.silent_death.views import battles, standings
from campaign_manager.games.silent_death.views.standings import Standing, Title

_CHART_HEIGHT = 155
_MOST_HOLDERS_NAMED = 3
_TABLE = (
    RANK,
    Column("", style=QUIET),
    Column("Player", style=STRONG, grows=True),
    Column("House", grows=True),
    Column("CP", "right", STRONG),
    Column("Won", "right"),
    Column("Lost", "right"),
    Column("Drawn", "right"),
    Column("Challenges", "right"),
)
_RESULTS = (Column("Battle", style=QUIET), Column("Result", grows=True), Column("CP gained", "right"))
_UNPLAYED = (Column("Battle", style=QUIET), Column("Players", grows=True), Column("Status", "right", QUIET))


def build(sheet: Sheet, league: League, only: str) -> None:
    sheet.begin_page("Standings")
    if not league.players:
        sheet.paragraph("Nobody has joined yet. The table appears here once the league has players.")
        return
    if standings.is_contested(league):
        holders = standings.titles(league)
        sheet.tiles([_title_tile(key, holders, league.finished) for key in TITLES])
    _table(sheet, league)
    if standings.is_contested(league):
        _chart(sheet, league)
    if league.week:
        _results(sheet, league)
    else:
        sheet.paragraph("The league has not started. Results appear here from week 1.", QUIET)
    sheet.tighten()


def _title_tile(key: str, titles: list[Title], finished: bool) -> tuple[str, Text]:
    label = TITLES[key] if finished else f"{TITLES[key]}, if the season ended now"
    holders = [holder for holder in titles if holder.title_key == key]
    if not holders:
        return label, Span("Nobody", FIGURE)
    is_crowded = len(holders) > _MOST_HOLDERS_NAMED
    names = counted(len(holders), "player") if is_crowded else listed(holder.player for holder in holders)
    style = FIGURE if len(names) <= 50 else STRONG
    return label, (Span(names, style), Span(f"\n{holders[0].why}", QUIET))


def _table(sheet: Sheet, league: League) -> None:
    rows, contested = standings.standings(league), standings.is_contested(league)
    playing = [row for row in rows if not row.withdrawn] if contested else []
    parted = {row.cp for row, below in pairwise(playing) if row.cp == below.cp and row.rank != below.rank}
    by_ratio = {row.player_id for row in playing if row.cp in parted}
    short = {p.id for p in league.players.values() if league.week and short_of_games(league, p)}
    marks = {p.id: _house_rule_marks(p, p.id in short) for p in league.players.values()}
    cells = [
        (
            row.place,
            _movement(row),
            _player(row, row.player_id in by_ratio, contested, marks[row.player_id]),
            row.house,
            *map(number, (row.cp, row.wins, row.losses, row.draws, row.challenges)),
        )
        for row in rows
    ]
    sheet.table(_TABLE, cells)
    week = standings.reporting_week(league)
    legend = {
        f"▲▼ Places gained or lost in week {week}.": any(row.movement for row in rows),
        "* The win/loss ratio broke a tie on CP.": by_ratio,
        "= Level on both CP and ratio.": any(row.tied for row in rows),
        f"† Short of the {counted(league.settings.title_games, 'game')} that a title takes.": short,
    }
    sheet.paragraph(" ".join(note for note, is_used in legend.items() if is_used), NOTE)


def _movement(row: Standing) -> str:
    return f"{'▲' if row.movement > 0 else '▼'} {abs(row.movement)}" if row.movement else ""


def _house_rule_marks(player: Player, short: bool) -> str:
    dagger = "†" if short else ""
    return f"{dagger} With {cp} catch-up CP".strip() if (cp := caught_up(player)) else dagger


def _player(row: Standing, by_ratio: bool, contested: bool, marks: str) -> Text:
    remark = "Dropped out" if row.withdrawn else (standings.short_titles(row) if contested else "")
    notes = "".join(f" {note}" for note in ("*" if by_ratio else "", marks, remark) if note)
    return (row.player, Span(notes, NOTE)) if notes else row.player


def _chart(sheet: Sheet, league: League) -> None:
    series = [Series(row.player, row.cp) for row in standings.progress(league)]
    steps = ["Start", *(f"Week {week}" for week in range(1, len(series[0].values)))]
    sheet.heading("CP by week", room=_CHART_HEIGHT + 15)
    sheet.add(line_chart(sheet.typesetter, steps, series, sheet.width, _CHART_HEIGHT))
    if len(series) > MOST_NAMED:
        sheet.paragraph(
            f"The first {MOST_NAMED} in the table are named. The others are the faint lines.", NOTE
        )


def _results(sheet: Sheet, league: League) -> None:
    week = standings.reporting_week(league)
    results = battles.results_of(league, week)
    sheet.heading(f"Results of week {week}", room=40)
    if results:
        gained = [
            row.gained and league.in_brief(league.battles[row.battle_id], row.gained) for row in results
        ]
        sheet.table(_RESULTS, [(row.battle, row.result, cp) for row, cp in zip(results, gained, strict=True)])
    else:
        sheet.paragraph("No results were recorded in this week.", QUIET)
    if waiting := battles.unplayed(league):
        sheet.heading("Still to be fought", room=40)
        sheet.table(_UNPLAYED, [(row.battle, row.players, row.result) for row in waiting])
