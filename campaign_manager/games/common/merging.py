"""What every game's actions mean to a merge."""

from collections.abc import Hashable

from campaign_manager.games.common.members import SetDetails
from campaign_manager.games.common.setup import ChangeSettings, Name
from campaign_manager.games.common.words import person_key
from campaign_manager.journal.records import Action

SETTINGS: dict[type[Action], str] = {ChangeSettings: "changes"}


def usual_question(action: Action) -> Hashable | None:
    if isinstance(action, SetDetails) and action.notes is not None:
        return "notes", action.player
    return "the campaign's name" if isinstance(action, Name) else None


def joining(name: str) -> Hashable:
    """“Echo” and “echo” are one newcomer."""
    return "joining", person_key(name)
