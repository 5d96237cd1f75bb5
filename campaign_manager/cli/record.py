"""Record actions from JSON Lines: all of them or none. Each line is one undo step."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

import msgspec

from campaign_manager.campaign import Campaign
from campaign_manager.cli.common import add_file, backed_up, warn
from campaign_manager.exchange.decoding import marked_encoding
from campaign_manager.games.common.words import counted
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.errors import BadInput
from campaign_manager.journal.records import Author
from campaign_manager.scripting import perform


def declare(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument(
        "actions", metavar="ACTIONS", help='a file with one JSON action a line, or "-" for stdin'
    )
    parser.add_argument("--by", metavar="NAME", help="the author; default: the name given in the window")


def run(given: Namespace) -> int:
    campaign, lines = Campaign.open(given.file), _read(given.actions)
    if given.by is not None:
        campaign.author = Author(" ".join(given.by.encode(errors="replace").decode().split()), "command")
    with backed_up(campaign) as warnings, campaign.transaction():
        for number, line in lines:
            try:
                warnings += [f"line {number}: {warning}" for warning in perform(campaign, line).warnings]
            except Refused as refusal:
                raise Refused(f"Line {number} is refused: {refusal} Nothing was recorded.") from None
    warn(warnings)
    print(f"Recorded {counted(len(lines), 'line')}.")
    return 0


def _read(source: str) -> list[tuple[int, object]]:
    place = "The standard input" if source == "-" else source
    try:
        data = sys.stdin.buffer.read() if source == "-" else Path(source).read_bytes()
        text = data.decode(marked_encoding(data) or "utf-8")
    except OSError as error:
        raise BadInput(f"{place} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        number = error.object[: error.start].count(b"\n") + 1
        raise BadInput(f"{place}, line {number}, is not UTF-8 text. Nothing was recorded.") from None
    lines = []
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip():
                lines.append((number, _with_fleet_read(msgspec.json.decode(line), Path(source).parent)))
        except (msgspec.MsgspecError, RecursionError) as error:
            cause = str(error).removeprefix("JSON is malformed: ")
            raise BadInput(f"{place}, line {number}, is not JSON ({cause}). Nothing was recorded.") from None
        except BadInput as error:
            raise BadInput(f"{place}, line {number}: {error} Nothing was recorded.") from None
    return lines


def _with_pack_read(line: dict[str, Any], folder: Path) -> object:
    """A builder's pack may be given by its path, or left out for the starter pack."""
    from campaign_manager.exchange.packs import read_pack
    from campaign_manager.games.fleets import FLEET_GAMES

    game, path = str(line.get("game")), line.get("pack")
    if game not in FLEET_GAMES:
        return line
    pack = read_pack(game, FLEET_GAMES[game].load().tables, folder / str(path) if path else None)
    return line | msgspec.json.decode(
        msgspec.json.encode({"pack": pack.name, "tables": pack.tables, "invented": pack.invented})
    )


def _with_fleet_read(line: object, folder: Path) -> object:
    """A fleet may be handed in by its file's path. The campaign stores what the file holds."""
    if isinstance(line, dict) and line.get("do") == "use-builder" and "tables" not in line:
        return _with_pack_read(line, folder)
    takes_a_file = isinstance(line, dict) and line.get("do") in ("hand-in", "add-ships")
    if not (isinstance(line, dict) and takes_a_file and isinstance(line.get("fleet"), str)):
        return line
    from campaign_manager.exchange.fleet_files import read_fleet
    from campaign_manager.games.common.fleets import ForeignRoster

    brought = read_fleet(folder / line.pop("fleet"))
    field = "roster" if isinstance(brought, ForeignRoster) else "fleet"
    return line | {field: msgspec.json.decode(msgspec.json.encode(brought))}
