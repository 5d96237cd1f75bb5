"""A round's pairings, by table for the organiser and by name for the wall."""

from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import ACCENT, BODY, STRONG, Style
from campaign_manager.documents.tables import Column
from campaign_manager.games.common.fixtures import fixture_rows, stages
from campaign_manager.games.common.fixtures.state import Club, HasClub
from campaign_manager.games.common.words import number
from campaign_manager.journal.decision import Impossible

_LARGE = BODY.sized(12)
_NUMBER = Style("bold", 12, ACCENT)
NO_ROUND = "No round has been posted yet."


def round_named(sheet: Sheet, club: Club, only: str) -> int:
    """The round whose number `only` gives, or else the one being played. The sheet's pages then name it."""
    if only and not (only.isdecimal() and len(only) < 6 and 0 < int(only) <= club.rounds):
        raise Impossible(f"There is no round “{only}”.")
    if round_ := int(only or club.round_now):
        sheet.moment = stages.round_title(club, round_)
    return round_


def build(sheet: Sheet, state: HasClub, only: str) -> None:
    club = state.club
    if not (round_ := round_named(sheet, club, only)):
        sheet.notice(NO_ROUND)
        return
    if "by-table" in sheet.options:
        sheet.begin_page("Pairings by table")
        rows = fixture_rows.pairings(club, round_)
        cells = [
            (str(row.table or "Bye"), row.players[0], ", ".join(row.players[1:]), _result(club, row))
            for row in rows
        ]
        players = (Column(title, style=_LARGE, grows=True) for title in ("Player", "Opponent"))
        sheet.table((Column("Table", "right", _NUMBER), *players, Column("Result", "right", _LARGE)), cells)
        sheet.tighten()
    if "by-name" in sheet.options:
        sheet.begin_page("Pairings by name")
        player, opponent = (
            Column("Player", style=STRONG.sized(12), grows=True),
            Column("Opponent", style=_LARGE, grows=True),
        )
        seats = [
            (seat.player, str(seat.table or "Bye"), seat.opponent)
            for seat in fixture_rows.seats(club, round_)
        ]
        sheet.table((player, Column("Table", "centre", _NUMBER), opponent), seats)
        sheet.tighten()


def _result(club: Club, row: fixture_rows.PairingRow) -> str:
    if (outcome := club.outcomes.get(row.game_id)) is None:
        return ""
    if outcome.scores:
        return " – ".join(number(outcome.scores[player]) for player in row.player_id)
    return " – ".join(outcome.verdict(player).capitalize() for player in row.player_id)
