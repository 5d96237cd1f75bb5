"""The league table, in the sizes that the screens need."""

from collections.abc import Callable
from typing import Protocol

from campaign_manager.games.common.words import number
from campaign_manager.games.silent_death.ranking import EMPEROR, TITLES
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.standings import Standing, is_contested
from ui.widgets.table import Column, RecordTable, movement_column


class _OfPlayer(Protocol):
    @property
    def player_id(self) -> str: ...


class _OfBattle(Protocol):
    @property
    def battle_id(self) -> str: ...


def badge_of(league: Callable[[], League]) -> Callable[[_OfPlayer], tuple[str, int] | None]:
    def badge(row: _OfPlayer) -> tuple[str, int] | None:
        player = league().players.get(row.player_id)
        return (player.name, player.seat) if player else None

    return badge


def in_brief(league: Callable[[], League]) -> Callable[[_OfBattle, str], str]:
    def brief(row: _OfBattle, words: str) -> str:
        battle = league().battles.get(row.battle_id)
        return league().in_brief(battle, words) if battle and words else words

    return brief


def standings_table(league: Callable[[], League], *keys: str) -> RecordTable[Standing]:
    """A table with those of the `standings_columns`."""
    columns = standings_columns(league)
    return RecordTable(
        "Standings", [columns[key] for key in keys], lambda row: row.player_id, empty="No players yet."
    )


def standings_columns(league: Callable[[], League]) -> dict[str, Column[Standing]]:
    return {
        "rank": Column(
            "#",
            lambda row: row.place,
            number=True,
            colour="muted",
            tooltip=lambda row: row.tie_break,
        ),
        "movement": movement_column(lambda row: row.movement, _moved),
        "player": Column(
            "Player",
            lambda row: row.player + (" (out)" if row.withdrawn else ""),
            stretch=True,
            bold=True,
            badge=badge_of(league),
            icons=lambda row: [
                ("crown" if title == EMPEROR else "star", "warning")
                for title in row.titles
                if is_contested(league())
            ],
            colour=lambda row: "muted" if row.withdrawn else "",
            tooltip=lambda row: "\n".join([*(TITLES[title] for title in row.titles), row.tie_break]),
        ),
        "house": Column("House", lambda row: row.house, colour="muted"),
        "cp": Column(
            "CP",
            lambda row: number(row.cp),
            number=True,
            bold=True,
            colour=lambda row: "bad" if row.cp < 0 else "",
            tooltip=lambda row: (
                ("In debt, so can buy nothing. " if row.cp < 0 else "") + "Double-click for the ledger."
            ),
        ),
        "record": Column(
            "W–L–D", lambda row: row.record, number=True, tooltip=lambda _: "Wins, losses and draws"
        ),
        "challenges": Column("Challenges", lambda row: number(row.challenges), number=True),
        "tie-break": Column("Tie-break", lambda row: row.tie_break, stretch=True, colour="muted"),
    }


def _moved(row: Standing) -> str:
    return f"Was ranked {row.rank + row.movement} a week earlier" if row.movement else ""
