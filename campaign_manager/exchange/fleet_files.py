"""`.fleet` files: one fleet of one game, as JSON."""

import os
import re
from pathlib import Path
from typing import Any

import msgspec

from campaign_manager.exchange.decoding import decode_leniently
from campaign_manager.exchange.limits import read_within_limit
from campaign_manager.files import replacing
from campaign_manager.games.common.cells import quoted
from campaign_manager.games.common.fleets import AnyFleet, ForeignRoster
from campaign_manager.games.common.words import listed
from campaign_manager.games.fleets import FLEET_GAMES
from campaign_manager.journal.errors import BadInput, cause_and_place

SUFFIX = ".fleet"
ROSTER_SUFFIXES = (".ros", ".rosz")
LIST_SUFFIXES = (SUFFIX, *ROSTER_SUFFIXES, ".json")  # all that `read_fleet` reads


def read_fleet(path: Path) -> AnyFleet | ForeignRoster:
    """A fleet of any game, or a BattleScribe roster. Raises `BadInput` with the place and the cause."""
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113 (Path's own may raise)
        raise BadInput(f"{path} is not a fleet: it is a folder or a device.")
    data = read_within_limit(path, str(path))
    if path.suffix.lower() in ROSTER_SUFFIXES:
        from campaign_manager.exchange.battlescribe import parse_roster

        return parse_roster(data, str(path))
    return parse_fleet_or_roster(data, str(path))


def parse_fleet(data: bytes, place: str) -> AnyFleet:
    return fleet_from(_fields(data, place), place)


def parse_fleet_or_roster(data: bytes, place: str) -> AnyFleet | ForeignRoster:
    """Reads JSON: a fleet file, or a roster as New Recruit exports it."""
    fields = _fields(data, place)
    roster = fields.get("roster", fields if "forces" in fields else None)
    if "game" in fields or not isinstance(roster, dict):
        return fleet_from(fields, place)
    from campaign_manager.exchange.battlescribe import roster_from

    return roster_from(roster, place)


def _fields(data: bytes, place: str) -> dict[str, Any]:
    text = decode_leniently(data)
    if not text.lstrip().startswith("{"):
        raise BadInput(f"{place} is not a fleet file{'' if text.strip() else ': it is empty'}.")
    try:
        fields: dict[str, Any] = msgspec.json.decode(text)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise BadInput(f"{place} is damaged: {_where_broken(text, error)}. Ask for a fresh copy.") from None
    return fields


def fleet_from(fields: dict[str, Any], place: str) -> AnyFleet:
    game = fields.get("game")
    if not isinstance(game, str):
        raise BadInput(f"{place} is not a fleet file: it names no game.")
    key = game.strip().lower()
    if key not in FLEET_GAMES:
        known = listed(each.title for each in FLEET_GAMES.values())
        raise BadInput(f"{place} is a fleet for {quoted(game)}. Fleets can be read for {known}.")
    try:
        fleet: AnyFleet = msgspec.convert(fields | {"game": key}, FLEET_GAMES[key].load().fleet)
    except msgspec.ValidationError as error:
        raise BadInput(f"{place} is damaged: {_in_plain_words(error)}.") from None
    return fleet


def write_fleet(fleet: AnyFleet, path: Path) -> None:
    with replacing(path) as draft:
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(fleet)) + b"\n")


def _where_broken(text: str, error: Exception) -> str:
    if byte := re.search(r"\(byte (\d+)\)", str(error)):
        line = text.encode()[: int(byte[1])].count(b"\n") + 1
        return f"line {line} is not valid JSON"
    return "it is cut short" if "truncated" in str(error) else "it is not valid JSON"


def _in_plain_words(error: Exception) -> str:
    """A player reads it, so the place is spelled out, and entries are counted from 1."""
    cause, path = cause_and_place(error)
    cause = re.sub("the field (.*) is missing", r"it lacks \1", cause)
    steps = [f"entry {int(s) + 1}" if s.isdigit() else f"“{s}”" for s in re.findall(r"\w+", path)]
    return f"in {' of '.join(reversed(steps))}, {cause}" if steps else cause
