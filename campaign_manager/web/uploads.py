"""Reads a list that a phone has uploaded or pasted."""

import base64
from typing import Any

from campaign_manager.exchange.decoding import decode_leniently
from campaign_manager.games.common.fleets import AnyFleet, ForeignRoster
from campaign_manager.journal.errors import BadInput

_LONGEST_LIST = 20_000  # letters of a pasted one


def read_upload(name: str, content: str, game: str, catalogue: Any) -> tuple[AnyFleet | ForeignRoster, str]:
    """The list in a file that came in base64, and what to say of it."""
    from campaign_manager.exchange.battlescribe import parse_roster
    from campaign_manager.exchange.fleet_files import ROSTER_SUFFIXES, parse_fleet_or_roster

    name = name or "That file"
    try:
        data = base64.b64decode(content, validate=True)
    except ValueError:
        raise BadInput(f"{name} did not arrive whole. Choose it again.") from None
    if name.lower().endswith(".txt"):
        return read_pasted(decode_leniently(data), game, catalogue)
    parse = parse_roster if name.lower().endswith(ROSTER_SUFFIXES) else parse_fleet_or_roster
    return parse(data, name), f"{name} is read."


def read_pasted(text: str, game: str, catalogue: Any) -> tuple[AnyFleet | ForeignRoster, str]:
    from campaign_manager.exchange.fleet_text import read_text

    if len(text) > _LONGEST_LIST:
        raise BadInput("That is too long to be one fleet's list.")
    read = read_text(text, game, catalogue)
    return read.fleet, " ".join(read.notes) or "The list is read."
