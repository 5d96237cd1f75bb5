"""A set-up kept in a file for the next event or another club: its actions as JSON Lines, with no players."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from campaign_manager.exchange.decoding import decode_leniently
from campaign_manager.exchange.limits import read_within_limit
from campaign_manager.files import replacing
from campaign_manager.journal.errors import BadInput, UserError
from campaign_manager.journal.records import Action
from campaign_manager.journal.requests import read_request

TEMPLATE_SUFFIX = ".jsonl"


def write_template(actions: Sequence[Action], path: Path) -> None:
    with replacing(path) as draft:
        draft.write_bytes(msgspec.json.Encoder().encode_lines(actions))


def read_template(path: Path, kinds: tuple[type[Action], ...]) -> list[Action]:
    """Its actions, which must all be of these kinds."""
    lines = decode_leniently(read_within_limit(path, path.name)).split("\n")
    actions = []
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                actions.append(read_request(msgspec.json.decode(line), kinds).action)
        except (msgspec.MsgspecError, RecursionError, UserError):
            raise BadInput(f"{path.name} is not a template: line {number} is no part of a set-up.") from None
    if not actions:
        raise BadInput(f"{path.name} is empty.")
    return actions
