"""What a club keeps about its members besides their play: notes, an email address, subs paid.

All of it is private. It is in one view only, which is marked so, and no entry's words repeat it.
"""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

import msgspec

from campaign_manager.games.common.dispatch import Rule
from campaign_manager.games.common.references import PlayerName
from campaign_manager.games.common.view import View
from campaign_manager.games.common.words import normalised, typed_name
from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.records import Action, Effect, Entry, Record

PRIVATE_VIEW = "private-members"
LONGEST_TEXT = 10_000
_LONGEST_HEADING = 500  # a form's question becomes a heading

NamesById = Callable[[Any], Mapping[str, str]]  # given a game's state


class Details(Record):
    notes: str = ""
    further: tuple[tuple[str, str], ...] = ()  # the club's own columns, as (heading, cell)


class HasDetails(Protocol):
    @property
    def details(self) -> dict[str, Details]: ...


class SetDetails(Action, tag="member-details"):
    """Changes a member's private notes, or their details by heading. An empty text removes a detail."""

    player: PlayerName
    notes: str | None = None
    details: dict[str, str] = msgspec.field(default_factory=dict)


class DetailsSet(Effect, tag="member-details-set"):
    player: str
    details: Details

    def apply(self, state: HasDetails, entry: Entry) -> None:
        state.details[self.player] = self.details


class MemberRow(Record):
    player: str
    notes: str
    details: dict[str, str]
    player_id: str


def changed(old: Details, action: SetDetails) -> Details:
    """A heading keeps its place and its first spelling."""
    further = {normalised(heading): (heading, text) for heading, text in old.further}
    for heading, text in action.details.items():
        further[normalised(heading)] = further.get(normalised(heading), (heading.strip(),))[0], text.strip()
    notes = old.notes if action.notes is None else action.notes.strip()
    return Details(notes, tuple(pair for pair in further.values() if pair[1]))


def setting_details(names: NamesById) -> Rule[Any]:
    """The rule for `SetDetails`."""

    def rule(state: HasDetails, action: SetDetails, decision: Decision) -> None:
        if (name := names(state).get(action.player)) is None:
            raise Impossible("Its player has not joined at that point.", "player")
        for heading in action.details:
            typed_name(heading, "A detail's heading", "details", _LONGEST_HEADING)
        if max(map(len, (action.notes or "", *action.details.values()))) > LONGEST_TEXT:
            raise Impossible(f"A note or detail of {name}'s has over {LONGEST_TEXT:,} letters.", "notes")
        decision.add(DetailsSet(action.player, changed(state.details.get(action.player, Details()), action)))
        decision.say(f"{name}'s private details are changed")

    return rule


def private_view(names: NamesById) -> View[Any]:
    def rows(state: HasDetails) -> list[MemberRow]:
        kept = ((player, name, state.details.get(player, Details())) for player, name in names(state).items())
        return [MemberRow(name, own.notes, dict(own.further), player) for player, name, own in kept]

    return View(MemberRow, rows, private=True)


def names_of(members: Callable[[Any], Mapping[str, Any]]) -> NamesById:
    """From where a game keeps its members by id, as records that have a `name`."""
    return lambda state: {player: member.name for player, member in members(state).items()}
