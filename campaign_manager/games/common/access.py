"""How a game says who may send, confirm and see what from a phone. What it does not list is refused.

A viewer is a player's id, or `ANYONE` for a visitor without a key.
"""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from typing import Any, Generic, Literal

from msgspec import field

from campaign_manager.journal.records import Action, Record
from campaign_manager.journal.rules import S

ANYONE = ""
SCOREKEEPER: tuple[str, ...] = ()  # as confirmers: no player, so it waits for the scorekeeper
Telling = Literal["details", "warnings"]  # the parts of a decision, beside its summary
Sight = Callable[[S, str], Sequence[Record]]  # a view's rows, as one viewer may see them


class Permit(Record, Generic[S]):
    """Opens one kind of action to phones. Each function gets the action with ids in place of names."""

    # The players who may send it. A deputy may send it for anyone.
    senders: Callable[[S, Any], Collection[str]] = lambda state, action: ()
    # Who confirms it when that player sends it, or None if it counts at once. A deputy's counts at once.
    confirmers: Callable[[S, Any, str], Collection[str] | None] = lambda state, action, sender: None
    approved: bool = False  # only the scorekeeper confirms it, whoever sent it
    deputy_fields: tuple[str, ...] = ()  # which a player may not fill
    closed_fields: tuple[str, ...] = ()  # which no phone may fill
    file_fields: tuple[str, ...] = ()  # in which a script may name a file, and a phone may not
    # A request's JSON, with what a phone types as one text turned into the action's own fields.
    parsed: Callable[[dict[str, Any]], dict[str, Any]] = lambda line: line
    # Recording one answer to a question dismisses the others that wait. The game's `merging.py` names the
    # questions, so this is only for what may happen twice but should wait only once, as a proposed game.
    question: Callable[[Any], Hashable] | None = None
    # Given what waits and the other side's own report, the action to record if they agree.
    agreed: Callable[[S, Any, Any], Action | None] = lambda state, first, second: None
    # The action as it is recorded, given the name of whoever vouches for it, or "" for nobody.
    witnessed: Callable[[Any, str], Action] = lambda action, name: action
    # Why that viewer may not even ask, since the answer would tell a secret.
    barred: Callable[[S, Any, str], str] = lambda state, action, viewer: ""
    # The parts of its decision that would tell that viewer a secret.
    withheld: Callable[[S, Any, str], Collection[Telling]] = lambda state, action, viewer: ()
    # What the scorekeeper must add before it can be confirmed, as words for a button: "Give the Score".
    unfinished: Callable[[Any], str] = lambda action: ""
    # The state on which its sender previews it, where recording it would tell less, as a sealed order does.
    previewed_on: Callable[[S, Any], S] = lambda state, action: state
    # Its form in the window gives the scorekeeper a further choice, so confirming it opens that form.
    asks_more: bool = False


class Access(Record, Generic[S]):
    """A game's `access.py` gives one as `ACCESS`. A game without it shows its standings and rules."""

    permits: Mapping[type[Action], Permit[S]] = field(default_factory=dict)
    public: Collection[str] = ("standings", "rules")  # the views that are the same for everyone
    filtered: Mapping[str, Sight[S]] = field(default_factory=dict)
    # Whether a viewer may read a stored action's line of the history.
    may_read: Callable[[S, Action, str], bool] = lambda state, action, viewer: False
    # Turns names into ids, where the game's whole `resolve` could tell a secret or refuse too early.
    identify: Callable[[S, Action], Action] | None = None


def as_named(name: str) -> Callable[[Any, Any], Collection[str]]:
    """The sender is the player whom that field names."""
    return lambda state, action: (getattr(action, name),)
