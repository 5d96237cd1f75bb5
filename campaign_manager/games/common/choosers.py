"""Ties a choice that is made in a role, such as the loser's, to the person who made it.

Such an action has a field `chooser`. If a correction gives the role to somebody else, the choice lapses.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic

from msgspec.structs import replace

from campaign_manager.games.common.references import PlayerName
from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.records import Action, Record
from campaign_manager.journal.rules import Rules, S

Chooser = PlayerName  # filled in from the role when the action is recorded


class Choosers(Record, Generic[S]):
    # For each kind of action, the players for whom it stands: first the one who has the role, or nobody.
    roles: Mapping[type[Action], Callable[[S, Any], Sequence[str]]]
    name_of: Callable[[S, str], str]

    def of(self, state: S, action: Action) -> Sequence[str]:
        role = self.roles.get(type(action))
        return role(state, action) if role else ()

    def named(self, state: S, action: Any) -> Action:
        """The action with its chooser filled in, if it lacks one."""
        players = self.of(state, action)
        named: Action = replace(action, chooser=players[0]) if players and not action.chooser else action
        return named

    def check(self, state: S, action: Any) -> None:
        players = self.of(state, action)
        if players and action.chooser and action.chooser not in players:
            was, now = self.name_of(state, action.chooser), self.name_of(state, players[0])
            raise Impossible(f"That choice was made by {was}, and it now falls to {now}.")

    def added_to(self, rules: Rules[S]) -> Rules[S]:
        """Those rules, with each chooser stored and checked."""

        def resolve(state: S, action: Action) -> Action:
            return self.named(state, rules.resolve(state, action))

        def decide(state: S, action: Action, decision: Decision) -> None:
            self.check(state, action)
            rules.decide(state, action, decision)

        return replace(rules, resolve=resolve, decide=decide, with_chooser=self.named)
