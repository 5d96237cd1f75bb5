"""All the paper for one night: standings, tonight's sheets, blanks, the roll tables and what each holds."""

from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.silent_death import battle_sheets, standings, tables
from campaign_manager.documents.styles import BODY, NOTE, QUIET, STRONG, Span, Text
from campaign_manager.documents.tables import Column
from campaign_manager.games.common.words import number, unaccented
from campaign_manager.games.silent_death.nights import is_put_off
from campaign_manager.games.silent_death.rules import benefits
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.resources import Held, held_by, invented_note
from campaign_manager.games.silent_death.views.to_do import to_do

_BLANKS = 2
_WAITING_LINE = 31
_HOLDS = (Column("Player", style=STRONG), Column("Resources", style=BODY.sized(8.5), grows=True))
_WAITING = (
    Column("Battle", style=QUIET),
    Column("Waiting"),
    Column("Rolled or chosen, and witness", grows=True),
)


def build(sheet: Sheet, league: League, only: str) -> None:
    parts = sheet.options
    battles = [
        each for each in league.unplayed.values() if "sheets" in parts and not is_put_off(league, each)
    ]
    sheets = [] if league.finished else [*battles, *[None] * (_BLANKS if "blanks" in parts else 0)]
    holdings = "holdings" in parts and league.active_players()
    waiting = [task for task in to_do(league) if task.kind != "fight" and "waiting" in parts]
    if "standings" in parts:
        standings.build(sheet, league, "")
    battle_sheets.add_sheets(sheet, league, sheets)
    if "tables" in parts:
        tables.build(sheet, league, "")
    if holdings:
        _holdings(sheet, league)
    elif waiting:
        sheet.begin_page()
    elif not sheets and not parts & {"standings", "tables"}:
        sheet.notice("The parts that are chosen hold nothing tonight.")
    if waiting:
        sheet.heading("Still to settle", room=_WAITING_LINE * min(len(waiting) + 1, 10))
        sheet.table(_WAITING, [(task.battle, (task.text, Span("\n\u00a0", NOTE)), "") for task in waiting])


def _holdings(sheet: Sheet, league: League) -> None:
    sheet.begin_page("What each holds")
    rows: list[tuple[Text, ...]] = []
    for player in sorted(league.active_players(), key=lambda each: unaccented(each.name)):
        facts = f"\n{player.house}\n{number(player.cp)} CP · budget {benefits.budget(league, player).total}"
        held = [part for each in held_by(league, player) for part in ("\n", *_held(each))]
        rows.append(((player.name, Span(facts, NOTE)), tuple(held[1:]) or Span("None", QUIET)))
    sheet.table(_HOLDS, rows)
    sheet.paragraph(invented_note(league.pack), NOTE)


def _held(held: Held) -> tuple[str | Span, ...]:
    notes = held.tier, "temporary" if held.duration == "temporary" else "", "" if held.active else "outranked"
    shared = f" Shared with {held.shared_with}." if held.shared_with else ""
    kinds = Span(f" ({', '.join(filter(None, notes))}) ", NOTE)
    return Span(held.resource, STRONG.sized(8.5)), kinds, held.effect + shared
