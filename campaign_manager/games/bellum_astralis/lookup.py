"""Finding an empire, a world or a fleet by its name or id."""

from collections.abc import Mapping
from typing import TypeVar

from campaign_manager.games.bellum_astralis.state import Empire, Fleet, World
from campaign_manager.games.common.names import check_unlike
from campaign_manager.games.common.words import normalised, typed_name
from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.errors import did_you_mean

T = TypeVar("T", Empire, World, Fleet)


def find(among: Mapping[str, T], name: str, what: str, field: str = "") -> T:
    if name in among:
        return among[name]
    wanted = normalised(name)
    for each in among.values():
        if normalised(each.name) == wanted:
            return each
    if not wanted:
        raise Impossible(f"Say which {what} is meant.", field)
    names = (each.name for each in among.values())
    raise Impossible(f"There is no {what} “{name.strip()}”.{did_you_mean(name, names)}", field)


def fresh_name(among: Mapping[str, T], text: str, what: str, decision: Decision, own: str = "") -> str:
    name = typed_name(text, f"The {what}'s name", "name")
    if any(normalised(each.name) == normalised(name) and each.id != own for each in among.values()):
        raise Impossible(f"Another {what} is called “{name}”. Choose a different name.", "name")
    check_unlike(name, (each.name for each in among.values() if each.id != own), decision, "name")
    return name
