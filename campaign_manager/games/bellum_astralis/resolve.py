"""Names become ids before deciding, so that no rename or correction can shift what an entry meant."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from campaign_manager.games.bellum_astralis.lookup import find
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.journal.records import Action

# What each field names. In `dice` and `losses` it is the keys that do.
_NAMED_IN = {
    "player": "empire",
    "dice": "empire",
    "world": "world",
    "worlds": "world",
    "other": "world",
    "fleet": "fleet",
    "other_fleet": "fleet",
    "losses": "fleet",
}


def resolve(galaxy: Galaxy, action: Action) -> Action:
    fields = action.__struct_fields__
    required = fields[: len(fields) - len(action.__struct_defaults__)]
    ids: dict[str, Any] = {}
    for field in fields:
        if field not in _NAMED_IN:
            continue
        value = getattr(action, field)
        if isinstance(value, dict):
            ids[field] = {_id_of(galaxy, name, field): each for name, each in value.items()}
        elif isinstance(value, tuple) and field == "worlds":
            ids[field] = tuple(_id_of(galaxy, name, field) for name in value)
        elif isinstance(value, str) and (value or field in required):
            ids[field] = _id_of(galaxy, value, field)
    return replace(action, **ids)


def _id_of(galaxy: Galaxy, name: str, field: str) -> str:
    what = _NAMED_IN[field]
    among: dict[str, Mapping[str, Any]] = {
        "empire": galaxy.empires,
        "world": galaxy.worlds,
        "fleet": galaxy.fleets,
    }
    return str(find(among[what], name, what, field).id)
