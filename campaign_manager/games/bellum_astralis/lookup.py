"""Finding an empire, a world or a fleet by its name or id, and putting ids in place of names."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from campaign_manager.games.bellum_astralis.state import Empire, Fleet, Galaxy, World
from campaign_manager.games.common.words import fold, typed_name
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.records import Action
from campaign_manager.journal.requests import did_you_mean

T = TypeVar("T", Empire, World, Fleet)


def find(among: Mapping[str, T], name: str, what: str, field: str = "") -> T:
    if name in among:
        return among[name]
    wanted = fold(name)
    for each in among.values():
        if fold(each.name) == wanted:
            return each
    if not wanted:
        raise Impossible(f"Say which {what} is meant.", field)
    names = (each.name for each in among.values())
    raise Impossible(f"There is no {what} “{name.strip()}”.{did_you_mean(name, names)}", field)


def fresh_name(among: Mapping[str, T], text: str, what: str, own: str = "") -> str:
    name = typed_name(text, f"The {what}'s name", "name")
    if any(fold(each.name) == fold(name) and each.id != own for each in among.values()):
        raise Impossible(f"Another {what} is called “{name}”. Choose a different name.", "name")
    return name


def resolve(galaxy: Galaxy, action: Action) -> Action:
    def empire(name: str, field: str) -> str:
        return find(galaxy.empires, name, "empire", field).id

    def world(name: str, field: str) -> str:
        return find(galaxy.worlds, name, "world", field).id

    def fleet(name: str, field: str) -> str:
        return find(galaxy.fleets, name, "fleet", field).id

    finders: dict[str, Callable[[str, str], str]] = {
        **{"player": empire, "world": world, "other": world, "fleet": fleet, "other_fleet": fleet},
        **{"dice": empire, "losses": fleet, "worlds": world},
    }
    fields, ids = action.__struct_fields__, dict[str, Any]()
    required = fields[: len(fields) - len(action.__struct_defaults__)]
    for field in filter(finders.__contains__, fields):
        value = getattr(action, field)
        if isinstance(value, dict):
            ids[field] = {finders[field](name, field): each for name, each in value.items()}
        elif isinstance(value, tuple) and field == "worlds":
            ids[field] = tuple(world(name, field) for name in value)
        elif isinstance(value, str) and (value or field in required):
            ids[field] = finders[field](value, field)
    return replace(action, **ids)
