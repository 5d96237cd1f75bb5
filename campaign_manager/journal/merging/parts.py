"""Where both copies changed settings or tables, only what both changed is asked about."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from msgspec.structs import replace

from campaign_manager.journal.merging.rows import OTHER, Asker, Row, Side
from campaign_manager.journal.merging.rules import MergeRules
from campaign_manager.journal.merging.tables import Table, by_name, changed_rows, with_changes


def share_out_parts(rules: MergeRules, asker: Asker, rows: Sequence[Row]) -> None:
    setting = [row for row in rows if row.entry and not row.line and rules.parts(row.entry.action)]
    new = {
        side: [row for row in setting if row.side == side and not row.version(OTHER[side])] for side in OTHER
    }
    shared = [row for row in setting if row.ours and row.theirs]
    blended = {part for part in rules.row_by_row if _blend(rules, asker, part, shared, new)}
    for theirs, ours in product(new["theirs"], new["ours"]):
        if ours.entry and theirs.entry and type(ours.entry.action) is type(theirs.entry.action):
            our_parts, their_parts = rules.parts(ours.entry.action), rules.parts(theirs.entry.action)
            if not (both := (our_parts.keys() & their_parts.keys()) - blended):
                continue
            loser = theirs
            if any(our_parts[name] != their_parts[name] for name in both):
                side = asker.ask(asker.two_answers(f"{ours.id} {theirs.id}", ours, theirs))
                loser = theirs if side == "ours" else ours
            assert loser.entry
            loser.entry, loser.asked = rules.without(loser.entry, both), True


def _blend(rules: MergeRules, asker: Asker, part: str, shared: list[Row], new: dict[Side, list[Row]]) -> bool:
    """Give each copy's edits of a table the other's changes too. False if there is nothing to blend."""

    def table(row: Row, side: Side) -> Any:
        entry = row.version(side)
        return rules.parts(entry.action).get(part) if entry else None

    edits = {side: [row for row in new[side] if table(row, side) is not None] for side in OTHER}
    # Both began from the last table that they share, in its older version.
    starts = (table(row, OTHER[row.side]) for row in reversed(shared))
    start: Table = next((each for each in starts if each is not None), ())
    tables = [start, *(table(row, side) for side in OTHER for row in edits[side])]
    if not all(edits.values()) or any(len(by_name(each)) != len(each) for each in tables):
        return False
    changes = {side: changed_rows(start, table(edits[side][-1], side)) for side in OTHER}
    ours, theirs = changes["ours"], changes["theirs"]
    if clashes := [name for name in ours if name in theirs and ours[name] != theirs[name]]:
        last = edits["ours"][-1], edits["theirs"][-1]
        versions = {name: (by_name(start).get(name), ours[name], theirs[name]) for name in clashes}
        loser = OTHER[asker.ask(asker.two_rows(f"{last[0].id} {last[1].id} {part}", *last, versions))]
        changes[loser] = {name: row for name, row in changes[loser].items() if name not in clashes}
    for side in OTHER:
        for row in edits[side]:
            assert row.entry
            whole = with_changes(table(row, side), changes[OTHER[side]])
            if whole != table(row, side):
                row.entry = replace(row.entry, action=replace(row.entry.action, **{part: whole}))
                row.blended = True
    return True
