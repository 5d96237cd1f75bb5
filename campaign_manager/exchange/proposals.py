"""What an import would do, worked out before anything is written."""

from collections.abc import Callable, Collection, Sequence
from datetime import datetime
from typing import Any, Literal

import msgspec

from campaign_manager.games.common.cells import name_key
from campaign_manager.games.common.editing import Editing, PackEdit, still_invented
from campaign_manager.games.common.tables import Table, Tables, format_row, further_headings, merge_rows
from campaign_manager.games.common.words import counted, listed
from campaign_manager.games.game import Game
from campaign_manager.journal.decision import Decision, Refused
from campaign_manager.journal.errors import BadInput
from campaign_manager.journal.records import Action, Record
from campaign_manager.journal.rules import S, enter, entry_from, judge

Fate = Literal["added", "changed", "removed"]


class RowChange(Record):
    fate: Fate
    name: str
    detail: str = ""


class Proposal(Record):
    table: Table
    rows: tuple[Any, ...]  # the whole table afterwards
    changes: tuple[RowChange, ...]

    @property
    def summary(self) -> str:
        fates = [change.fate for change in self.changes]
        counts = [(fates.count(fate), fate) for fate in ("added", "changed", "removed")]
        return listed([f"{counted(n, 'row')} {fate}" for n, fate in counts if n]) or "nothing changed"


def editing_of(game: Game[S]) -> Editing[S]:
    if game.editing is None:
        raise BadInput("This game has no tables to import or export.")
    return game.editing()


def importable(game: Game[Any]) -> list[Table]:
    """The players, where the game lists them, and then its pack's tables."""
    if game.editing is None:
        return []
    roster = game.editing().players
    return [*([roster.table] if roster else []), *game.tables()]


def tables_now(game: Game[S], state: S) -> Tables:
    editing = editing_of(game)
    players = {editing.players.table.name: editing.players.rows(state)} if editing.players else {}
    return {**editing.held(state).tables, **players}


def propose(
    table: Table,
    old: Sequence[Any],
    new: Sequence[Any],
    fields: Collection[str],
    *,
    replace: bool = False,
    blanks_keep: bool = False,
) -> Proposal:
    """With `blanks_keep`, as for players, an empty cell leaves what was there."""
    if blanks_keep:
        known = {_key(table, row): row for row in old}
        new = [_filled_in(row, known.get(_key(table, row))) for row in new]
    whole = replace and not (table.dice and table.part)
    rows = tuple(new if whole else merge_rows(table, old, new, fields))
    return Proposal(table, rows, _changes(table, old, rows))


def without_standings(table: Table, old: Sequence[Any], new: Sequence[Any]) -> tuple[Any, ...]:
    """The new rows, less what they say of how the players who are there already stand."""
    known = {_key(table, row) for row in old}
    figures = {column.field for column in table.columns if column.standing}
    blank = {each.name: each.default for each in msgspec.structs.fields(table.row) if each.name in figures}
    return tuple(msgspec.structs.replace(row, **blank) if _key(table, row) in known else row for row in new)


def setbacks(game: Game[S], state: S, proposals: Sequence[Proposal]) -> list[str]:
    """What the players' rows would take back, as an older sheet does: a sentence for each player."""
    roster = editing_of(game).players
    own = [each for each in proposals if roster and each.table is roster.table]
    return [sentence for each in own if roster for sentence in roster.setbacks(state, each.rows)]


def enact(
    game: Game[S], state: Callable[[], S], proposals: Sequence[Proposal], take: Callable[[Action], object]
) -> None:
    """Hands each action to `take`. The pack goes first, since the players' rows may name what is in it."""
    editing, tables = editing_of(game), game.tables()
    if changed := {each.table.name: each.rows for each in proposals if each.table in tables and each.changes}:
        invented = still_invented(tables, editing.held(state()), changed)
        for action in editing.change(state(), PackEdit(changed, invented)):
            take(action)
    for each in proposals:
        if editing.players and each.table is editing.players.table:
            for action in editing.players.enrol(state(), each.rows):
                take(action)


def rehearse(game: Game[S], scratch: S, proposals: Sequence[Proposal], at: datetime) -> list[Decision]:
    """What the rules make of it, on a state which this changes, so pass a copy."""
    decisions: list[Decision] = []

    def take(action: Action) -> None:
        decisions.append(decision := Decision(f"rehearsed-{len(decisions)}", at))
        enter(game.rules, scratch, entry_from(judge(game.rules, scratch, action, decision), decision, None))

    try:
        enact(game, lambda: scratch, proposals, take)
    except Refused as refusal:
        decisions.append(decision := Decision("refused", at))
        decision.problems += refusal.problems
    return decisions


def _filled_in(row: Any, old: Any) -> Any:
    if old is None:
        return row
    blank = [each.name for each in msgspec.structs.fields(row) if getattr(row, each.name) == each.default]
    return msgspec.structs.replace(row, **{field: getattr(old, field) for field in blank})


def _key(table: Table, row: Any) -> object:
    if table.dice:
        return getattr(row, table.part, ""), row.roll
    return name_key(getattr(row, table.key)) if table.key else row


def _name(table: Table, row: Any) -> str:
    if table.key and not table.dice:
        return str(getattr(row, table.key))
    return " ".join(column.format(getattr(row, column.field)) for column in table.columns if column.required)


def _changes(table: Table, old: Sequence[Any], new: Sequence[Any]) -> tuple[RowChange, ...]:
    before = {_key(table, row): row for row in old}
    further = further_headings(table, [*old, *new])
    titles = [column.title for column in table.columns] + further
    named = {c.title for c in table.columns if c.field == table.key or (table.dice and c.required)}
    changes = []
    for row in new:
        was = before.pop(_key(table, row), None)
        if was == row:
            continue
        cells = dict(zip(titles, format_row(table, row, further), strict=True))
        if was is None:
            detail = " · ".join(
                f"{title} {cell}" for title, cell in cells.items() if cell and title not in named
            )
            changes.append(RowChange("added", _name(table, row), detail))
            continue
        pairs = zip(cells.items(), format_row(table, was, further), strict=False)
        if moved := [f"{t} {a or '(empty)'} → {b or '(empty)'}" for (t, b), a in pairs if a != b]:
            changes.append(RowChange("changed", _name(table, row), " · ".join(moved)))
    return (*changes, *(RowChange("removed", _name(table, row)) for row in before.values()))
