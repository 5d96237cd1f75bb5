"""How a game plugs into the phones' pages. Its folder here gives one `Pages`, named `PAGES`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from msgspec import field

from campaign_manager.campaign import Campaign
from campaign_manager.inbox import Inbox, optional_part
from campaign_manager.journal.errors import UserError
from campaign_manager.journal.inbox import Waiting
from campaign_manager.journal.records import Action, Author, Record
from campaign_manager.journal.rules import S
from campaign_manager.web.parts import Block, Button, Page

T = TypeVar("T")


class Missing(UserError):
    """There is no such page."""


class Visit(Generic[S]):
    """One request for a page: who asks, and the campaign as it stands."""

    def __init__(
        self,
        inbox: Inbox[S],
        person: Author | None,
        player: str,
        memo: dict[object, Any],
        outlook: Callable[[Sequence[str]], str] = lambda players: "",
    ) -> None:
        self.outlook = outlook  # for two players' ids, their head-to-head and chances, where a club is linked
        self.inbox, self.person, self._memo = inbox, person, memo
        self.campaign: Campaign[S] = inbox.campaign
        self.state: S = inbox.campaign.state
        self.viewer = person.player if person else ""  # whose secrets may be shown
        self.deputy = person is not None and person.role == "deputy"
        self.player = player  # whom the page is for: the viewer, or someone for whom a deputy acts

    def shared(self, work: Callable[[S], T]) -> T:
        """What `work` makes of the state, worked out once for all phones. Pass a function, not a lambda."""
        if work not in self._memo:
            self._memo[work] = work(self.state)
        found: T = self._memo[work]
        return found

    def button(self, words: str, action: Action, *, primary: bool = False) -> Button:
        """A button that sends an action, or that says why the rules would refuse it."""
        return Button(words, action, primary=primary, why_not=self.campaign.preview(action).why_not)

    def acting_as_self(self) -> "Visit[S]":
        return Visit(self.inbox, self.person, self.viewer, self._memo, self.outlook)

    def reported(self, kind: type[Action], **fields: object) -> bool:
        """Whether such an action is waiting in the inbox."""
        return any(type(item.action) is kind for item in self.waiting_with(**fields))

    def waiting_with(self, **fields: object) -> list[Waiting]:
        """The inbox's items whose actions have these values, such as one battle's."""
        return [
            item
            for item in self.inbox.items()
            if all(getattr(item.action, field, None) == value for field, value in fields.items())
        ]


class Edited(Record):
    draft: Any  # JSON, which the phone keeps and sends back with its next edit
    blocks: Sequence[Block]
    said: str = ""


class Download(Record):
    document: str  # one of the game's documents
    only: str


class Pages(Record, Generic[S]):
    """A game's own pages. The standings, the news, the rules and the inbox need none of this."""

    home: Callable[[Visit[S]], Sequence[Block]] = lambda visit: ()  # under what waits in the inbox
    # For players, by the first part of the path. Each also gets the rest: "/battle/B12" gives "B12".
    pages: Mapping[str, Callable[[Visit[S], str], Page]] = field(default_factory=dict)
    tabs: Sequence[tuple[str, str]] = ()  # the name and the title of each page that has a tab
    # Each gets a phone's draft, which is None at first, and one edit to make. Neither can be trusted.
    editors: Mapping[str, Callable[[Visit[S], Any, Mapping[str, Any]], Edited]] = field(default_factory=dict)
    # The PDFs at "/pdf/NAME". Each must show only what the visit's viewer may see.
    downloads: Mapping[str, Callable[[Visit[S]], Download]] = field(default_factory=dict)


def pages_of(game_key: str) -> Pages[Any]:
    return optional_part(game_key, "campaign_manager.web.{game}:PAGES") or Pages()
