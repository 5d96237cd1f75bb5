"""Actions from phones: who may send them, which of them wait for a second person, and settling those."""

import os
from collections.abc import Collection, Iterable, Sequence
from importlib.util import find_spec
from typing import Any, Generic, Literal

from msgspec.structs import replace

from campaign_manager import lazy_value
from campaign_manager.campaign import Campaign, Outcome
from campaign_manager.games.common.access import SCOREKEEPER, Access, Permit
from campaign_manager.games.common.words import listed
from campaign_manager.games.merging import merge_rules
from campaign_manager.journal.decision import Decision, Impossible, Refused
from campaign_manager.journal.errors import UserError
from campaign_manager.journal.inbox import Waiting, dismissals, waiting
from campaign_manager.journal.records import Action, Author, InboxNote, Request, kind_of
from campaign_manager.journal.rules import S

_MOST_WAITING = 20  # from one player
_LONGEST_REMARK = 300
_DISPUTED = "That is disputed, so it waits for the scorekeeper."


class Forbidden(UserError):
    """It is not this person's to do, to confirm or to see."""


def optional_part(game_key: str, path: str) -> Any:
    """Something of a game's from any layer, such as "a.{game}.b:NAME", or None if it has no such module."""
    path = path.format(game=game_key.replace("-", "_"))
    return lazy_value(path)() if find_spec(path.partition(":")[0]) else None


def access_of(game_key: str) -> Access[Any]:
    return optional_part(game_key, "campaign_manager.games.{game}.access:ACCESS") or Access()


class Inbox(Generic[S]):
    """Acts as the campaign's `author`: the scorekeeper, a deputy or a player."""

    def __init__(self, campaign: Campaign[S]) -> None:
        self.campaign = campaign
        self.access: Access[S] = access_of(campaign.game.key)
        self._items: tuple[str, list[Waiting]] = "", []
        self._dismissals: tuple[str, dict[str, tuple[InboxNote, InboxNote]]] = "", {}

    def items(self) -> list[Waiting]:
        if self._items[0] != (head := self.campaign.journal.head):
            self._items = head, waiting(self.campaign.journal)
        return self._items[1]

    def dismissals(self) -> dict[str, tuple[InboxNote, InboxNote]]:
        if self._dismissals[0] != (head := self.campaign.journal.head):
            self._dismissals = head, dismissals(self.campaign.journal)
        return self._dismissals[1]

    def permit(self, kind: type[Action]) -> Permit[S]:
        if kind not in self.access.permits:
            raise Forbidden(f"Only the scorekeeper enters “{kind_of(kind)}”.")
        return self.access.permits[kind]

    def allowed(self, action: Action, sender: Author) -> Action:
        """The action with ids in place of names, if that person may send it."""
        permit, state, deputy = self.permit(type(action)), self.campaign.state, sender.role == "deputy"
        for field in (*permit.closed_fields, *(() if deputy else permit.deputy_fields)):
            if getattr(action, field):
                raise Forbidden(f"Only the scorekeeper fills in “{field}”.")
        resolve = self.campaign.game.rules.resolve
        try:
            action = (self.access.identify or resolve)(state, action)
            if not deputy and sender.player not in permit.senders(state, action):
                raise Forbidden(f"That is not for {sender.name} to enter.")
            if secret := permit.barred(state, action, sender.player):
                raise Forbidden(secret)
            return resolve(state, action)
        except Impossible as impossible:
            raise Refused(impossible.problem) from None

    def preview(self, action: Action, viewer: str) -> Decision:
        """What a resolved action would do, without the words that the viewer may not read."""
        permit, state = self.permit(type(action)), self.campaign.state
        decision = self.campaign.preview(action, permit.previewed_on(state, action))
        for part in permit.withheld(state, action, viewer):
            getattr(decision, part).clear()
        return decision

    def confirmers(self, action: Action, sender: Author) -> Collection[str] | None:
        """The players of whom one must confirm a resolved action, or None if it counts at once."""
        permit = self.permit(type(action))
        if permit.approved:
            return SCOREKEEPER
        return (
            None if sender.role == "deputy" else permit.confirmers(self.campaign.state, action, sender.player)
        )

    def waits_for(self, item: Waiting) -> Collection[str]:
        """The players who can settle an item. With none, it waits for the scorekeeper."""
        if item.dispute or not self.is_open(item):
            return SCOREKEEPER
        return self.confirmers(item.action, item.sent.author) or SCOREKEEPER

    def in_words(self, players: Collection[str]) -> str:
        names = (each.name for each in self.campaign.game.players(self.campaign.state) if each.id in players)
        return listed(names, "or") or "the scorekeeper"

    def is_open(self, item: Waiting) -> bool:
        """False once what it is about has gone, as when the scorekeeper has entered that result."""
        return type(item.action) in self.access.permits and self.campaign.preview(item.action).possible

    def concerns(self, item: Waiting, player: str) -> bool:
        """Whether a player sent or disputed an open item, or could have sent or confirmed it."""
        sender = item.sent.author
        return (
            player == sender.player
            or (item.dispute is not None and player == item.dispute.author.player)
            or player in self.permit(type(item.action)).senders(self.campaign.state, item.action)
            or player in (self.confirmers(item.action, sender) or ())
        )

    def may_settle(self, item: Waiting, person: Author) -> bool:
        if person.role == "scorekeeper":
            return True
        if item.dispute or person.player == item.sent.author.player:
            return False
        if person.role == "deputy":
            return self.is_open(item) and not self.permit(type(item.action)).approved
        return person.player in self.waits_for(item)

    def send(self, action: Action, request: str = "") -> Outcome:
        """Record a phone's action, or else put it in the inbox. The step's kind says which."""
        campaign, sender = self.campaign, self.campaign.author
        with campaign.transaction():
            action = self.allowed(action, sender)
            permit, rivals = self.permit(type(action)), self._rivals(action)
            if self.confirmers(action, sender) is None:
                # Otherwise a player whose die is disputed could have the app roll another.
                if sender.role != "deputy" and any(each.dispute and self.is_open(each) for each in rivals):
                    raise Refused(_DISPUTED)
                action = permit.witnessed(action, sender.name if sender.role == "deputy" else "")
                notes = self._notes("dismissed", rivals)
                return campaign.play(lambda: campaign.take(action), inbox=notes, request=request)
            if not (decision := campaign.preview(action)).allowed:
                raise Refused(*decision.problems)
            for rival in rivals:
                opposed = self.is_open(rival) and self.confirmers(rival.action, rival.sent.author)
                agreed = permit.agreed(campaign.state, rival.action, action) if opposed else None
                if opposed and agreed and sender.player in opposed:
                    return self.confirm_as(rival, [agreed], request)
            own = [each for each in self.items() if each.sent.author.player == sender.player]
            replaced = [each for each in own if each in rivals or each.action == action]
            if sum(map(self.is_open, own)) - len(replaced) >= _MOST_WAITING:
                raise Refused(f"{_MOST_WAITING} things of yours are waiting already. Ask the scorekeeper.")
            # The remark keeps its words for when it can no longer be decided.
            sent = InboxNote(os.urandom(6).hex(), "sent", campaign.clock(), sender, action, decision.summary)
            return campaign.note(decision.summary, (sent, *self._notes("dismissed", replaced)), request)

    def confirm(self, item_id: str, request: str = "", waive: str = "") -> Outcome:
        """Decide an item again, and record it under its sender's name."""
        with self.campaign.transaction():
            item = self._to_settle(item_id)
            return self.confirm_as(item, [item.action], request, waive)

    def confirm_as(
        self, item: Waiting, mended: Sequence[Action | Request], request: str = "", waive: str = ""
    ) -> Outcome:
        """Settle an item by recording the last of these in its place, after any others that go with it."""
        campaign, (*first, last) = self.campaign, mended
        own = last if isinstance(last, Request) else Request(last)
        with campaign.transaction():
            self.find(item.id)
            if permit := self.access.permits.get(type(own.action)):
                if lacking := permit.unfinished(own.action):
                    raise Refused(f"{lacking} first.")
                witness = campaign.author.name or "The scorekeeper"
                own = replace(own, action=permit.witnessed(own.action, witness))
            others = [each for each in self._rivals(item.action) if each.id != item.id]
            notes = (*self._notes("confirmed", [item]), *self._notes("dismissed", others))
            wanted = *first, replace(own, author=item.sent.author)
            return campaign.play(
                lambda: [campaign.take(each, waive) for each in wanted], inbox=notes, request=request
            )

    def dispute(self, item_id: str, remark: str = "", request: str = "") -> Outcome:
        with self.campaign.transaction():
            item = self._to_settle(item_id)
            remark = "".join(filter(str.isprintable, " ".join(remark.split())))[:_LONGEST_REMARK]
            notes = self._notes("disputed", [item], remark)
            return self.campaign.note(f"Disputed: {item.sent.remark}", notes, request)

    def dismiss(self, item_id: str, request: str = "") -> Outcome:
        """Drop an item. The scorekeeper may drop any, and a player their own until it is disputed."""
        with self.campaign.transaction():
            item, person = self.find(item_id), self.campaign.author
            if person.role != "scorekeeper" and person.player != item.sent.author.player:
                raise Forbidden("Only its sender can take that back.")
            if person.role != "scorekeeper" and item.dispute:
                raise Forbidden(_DISPUTED)
            return self.campaign.note(
                f"Dropped: {item.sent.remark}", self._notes("dismissed", [item]), request
            )

    def find(self, item_id: str) -> Waiting:
        if item := next((each for each in self.items() if each.id == item_id), None):
            return item
        raise Refused("That is no longer waiting. Somebody may have settled it just now.")

    def _to_settle(self, item_id: str) -> Waiting:
        item, person = self.find(item_id), self.campaign.author
        if self.may_settle(item, person):
            return item
        if not self.is_open(item):
            raise Refused("That no longer applies. It may have been entered in another way.")
        raise Forbidden(f"That waits for {self.in_words(self.waits_for(item))}.")

    def _rivals(self, action: Action) -> list[Waiting]:
        """The items of the same kind that answer the same question."""
        permit = self.access.permits.get(type(action))
        alike = [each for each in self.items() if type(each.action) is type(action)]
        if permit is None or not alike:
            return []
        question = permit.question or merge_rules(self.campaign.game).question
        asked = question(action)
        return [] if asked is None else [each for each in alike if question(each.action) == asked]

    def _notes(
        self, how: Literal["disputed", "confirmed", "dismissed"], items: Iterable[Waiting], remark: str = ""
    ) -> tuple[InboxNote, ...]:
        at, author = self.campaign.clock(), self.campaign.author
        return tuple(InboxNote(item.id, how, at, author, remark=remark) for item in items)
