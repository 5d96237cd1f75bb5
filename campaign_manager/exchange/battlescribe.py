"""Rosters from BattleScribe and New Recruit: `.ros` is XML, `.rosz` is it zipped, and `.json` its twin."""

import io
import math
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, iterparse

from campaign_manager.exchange.limits import MOST_BYTES, MOST_LEVELS, check_size
from campaign_manager.games.common.cells import LARGEST, quoted, tidy
from campaign_manager.games.common.fleets import ForeignRoster, Unit
from campaign_manager.games.common.words import LONGEST_NAME
from campaign_manager.journal.errors import BadInput

MOST_UNITS = 1000
_GROUPS = {"forces": "force", "selections": "selection", "costs": "cost", "costLimits": "costLimit"}
_POINTS = re.compile(r"(?:pt|point)(?:s| ?\(s\))?\.?(?: cost)?", re.IGNORECASE)


def parse_roster(data: bytes, place: str) -> ForeignRoster:
    return _roster(_tree(_unpacked(data, place) if data[:2] == b"PK" else data, place), place)


def roster_from(fields: dict[str, Any], place: str) -> ForeignRoster:
    """Reads New Recruit's JSON, which has the XML's names, and a list where the XML has a group."""
    root = Element("roster")
    _fill(root, fields, place, MOST_LEVELS)
    return _roster(root, place)


def _fill(element: Element, fields: dict[str, Any], place: str, levels: int) -> None:
    if levels < 0:
        raise BadInput(f"{place} is more than {MOST_LEVELS} levels deep, the most that can be read.")
    for key, value in fields.items():
        if key in _GROUPS and isinstance(value, list):
            group = SubElement(element, key)
            for member in value:
                if isinstance(member, dict):
                    _fill(SubElement(group, _GROUPS[key]), member, place, levels - 2)
        elif isinstance(value, str | int | float):
            element.set(key, str(value))


def _roster(root: Element, place: str) -> ForeignRoster:
    if root.tag != "roster":
        raise BadInput(f"{place} is not a BattleScribe roster: it holds {quoted(root.tag)}.")
    total = _points(root, "costs/cost", place)
    if total is None:
        others = ", ".join(quoted(cost.get("name", "")) for cost in root.findall("costs/cost")[:8])
        raise BadInput(f"{place} states no total in points{f', only in {others}' if others else ''}.")
    if total < 0:
        raise BadInput(f"{place} is damaged: its total is below 0.")
    limit = _points(root, "costLimits/costLimit", place)
    factions = dict.fromkeys(_name(force, "catalogueName") for force in root.iter("force"))
    return ForeignRoster(
        _name(root) or "Unnamed roster",
        total,
        _units(root, total, place),
        _name(root, "gameSystemName"),
        ", ".join(filter(None, factions))[:LONGEST_NAME],
        int(limit) if limit and limit > 0 else None,
    )


def _unpacked(data: bytes, place: str) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = [name for name in archive.namelist() if not name.startswith("__MACOSX")]
            rosters = [name for name in names if name.lower().endswith(".ros")]
            if len(rosters or names) != 1:
                raise BadInput(f"{place} should hold one roster, and holds {len(rosters) or 'none'}.")
            member = archive.getinfo((rosters or names)[0])
            check_size(place, member.file_size, " when unpacked")
            # Only these two can be unpacked a little at a time, and no builder uses another.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise BadInput(f"{place} is packed in an unusual way. Unzip it, and open the .ros inside.")
            with archive.open(member) as file:
                return file.read(MOST_BYTES)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise BadInput(f"{place} is damaged or locked, and cannot be unzipped.") from None


def _tree(data: bytes, place: str) -> Element:
    level, last = 0, Element("")
    try:
        for event, last in iterparse(io.BytesIO(data), ("start", "end"), forbid_dtd=True):
            level += 1 if event == "start" else -1
            if level > MOST_LEVELS:
                raise BadInput(f"{place} is more than {MOST_LEVELS} levels deep, the most that can be read.")
            last.tag = last.tag.rpartition("}")[2]
    except DefusedXmlException:
        raise BadInput(f"{place} declares a document type or entities, which no roster does.") from None
    except ParseError as error:
        raise BadInput(f"{place} is damaged, or not a roster: line {error.position[0]} is not XML.") from None
    except (LookupError, ValueError):
        raise BadInput(f"{place} is in a text encoding that cannot be read.") from None
    return last


def _name(element: Element, attribute: str = "name") -> str:
    return tidy(element.get(attribute, ""))[:LONGEST_NAME]


def _points(element: Element, path: str, place: str) -> float | None:
    for cost in element.iterfind(path):
        if _POINTS.fullmatch(_name(cost)):
            try:
                value = float(cost.get("value", ""))
            except ValueError:
                value = math.nan
            if not abs(value) <= LARGEST:
                raise BadInput(f"{place} is damaged: {quoted(cost.get('value', ''))} is not a cost.")
            return _plain(value)
    return None


def _plain(value: float) -> float:
    value = round(value, 4)
    return int(value) if value == int(value) else value


def _units(root: Element, total: float, place: str) -> tuple[Unit, ...]:
    """Some builders give each selection its own cost and others its subtotal. The total tells which."""
    chosen = [selection for force in root.iter("force") for selection in _selections(force)]
    own = [_points(selection, "costs/cost", place) or 0 for selection in chosen]
    nested = [
        sum(_points(part, "costs/cost", place) or 0 for part in selection.iter("selection"))
        for selection in chosen
    ]
    costs = min((nested, own), key=lambda each: abs(sum(each) - total))
    units = [
        Unit(_unit_name(selection), _plain(cost))
        for selection, cost in zip(chosen, costs, strict=True)
        if cost or selection.get("type") in ("unit", "model")
    ]
    if rest := _plain(total - sum(unit.points for unit in units)):
        units.append(Unit("Other costs", rest))
    if len(units) > MOST_UNITS:
        raise BadInput(f"{place} has more than {MOST_UNITS:,} units, the most that can be read.")
    return tuple(units)


def _selections(force: Element) -> Iterator[Element]:
    yield from force.iterfind("selections/selection")
    yield from force.iterfind("categories/category/selections/selection")  # before BattleScribe 2.01


def _unit_name(selection: Element) -> str:
    name, own, number = _name(selection) or "Unit", _name(selection, "customName"), _name(selection, "number")
    name = f"{name} “{own}”" if own else name
    return name if number in ("", "1") else f"{number} × {name}"
