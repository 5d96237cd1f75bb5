"""The timeline as JSON Lines, which `record` replays into an equal campaign."""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from campaign_manager.files import replacing
from campaign_manager.journal.records import NOBODY, Entry

FIRST = "opens_journal"  # marks the line that takes the place of a new file's own opening


def write_journal(timeline: Iterable[Entry], path: Path) -> None:
    lines = [_line(entry) for entry in timeline if not entry.lapsed]
    lines[0][FIRST] = True
    with replacing(path) as draft:
        draft.write_bytes(msgspec.json.Encoder().encode_lines(lines))


def _line(entry: Entry) -> dict[str, object]:
    line: dict[str, object] = msgspec.to_builtins(entry.action)
    for field in entry.action.dice_fields:
        line.setdefault(field, None)
    line |= {"id": entry.id, "at": entry.at}
    if entry.rolls:
        line["rolls"] = entry.rolls
    if entry.waiver:
        line["waive"] = entry.waiver.reason
    if entry.author != NOBODY:
        line["author"] = entry.author
    return line
