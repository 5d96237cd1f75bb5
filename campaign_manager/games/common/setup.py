"""The two actions that every game has: naming the campaign, and changing its settings."""

from collections.abc import Callable
from typing import Any

from campaign_manager.games.common.dispatch import Rule
from campaign_manager.games.common.settings import SettingsGuide, T
from campaign_manager.games.common.words import typed_name
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action, Effect


class Name(Action, tag="name"):
    """Names the campaign."""

    name: str


class ChangeSettings(Action, tag="settings"):
    """Changes some numbers or rulings, from now on."""

    changes: dict[str, Any]


def naming(what: str, named: Callable[[str], Effect]) -> Rule[Any]:
    """The rule for `Name`. `what` is the game's word for a campaign, such as "league"."""

    def rule(state: object, action: Name, decision: Decision) -> None:
        name = typed_name(action.name, f"The {what}'s name", "name")
        decision.add(named(name))
        decision.say(f"The {what} is named {name}")

    return rule


def changing(guide: SettingsGuide[T], changed: Callable[[T], Effect]) -> Rule[Any]:
    """The rule for `ChangeSettings`, in a game where nothing else follows from a change."""
    return lambda state, action, decision: decision.add(
        changed(guide.changed(state.settings, action.changes, decision))
    )
