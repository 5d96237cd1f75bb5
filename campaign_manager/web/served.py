"""The campaign as the server holds it: behind one lock, up to date, and answering each request once."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, Generic

from msgspec.structs import replace

from campaign_manager.campaign import Campaign, Outcome
from campaign_manager.due import play_due
from campaign_manager.games.common.results import Participant
from campaign_manager.inbox import Forbidden, Inbox
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.errors import UserError
from campaign_manager.journal.records import Author, Record, Step
from campaign_manager.journal.rules import S
from campaign_manager.storage.club_links import club_of
from campaign_manager.storage.file import never_wait
from campaign_manager.storage.keys import Holder, Keys
from campaign_manager.web.plug import Visit

if TYPE_CHECKING:
    from campaign_manager.clubs.following import LinkedClub
    from campaign_manager.documents import Paper

_LOOK_AGAIN = 1.0  # seconds for which readers make do with what is in memory, after the file was busy
_POLLS_SHARE = 0.2  # seconds
_PATIENCE = 0.1  # the share of the usual wait for a lock that a write spends, while all phones wait for it
_MOST_REMEMBERED = 2000


class Served(Generic[S]):
    def __init__(self, campaign: Campaign[S]) -> None:
        self.campaign, self.inbox, self.keys = campaign, Inbox(campaign), Keys(campaign.id)
        self.paper: Paper | None = None  # of the phones' PDFs; None follows the locale
        self.memo: dict[object, Any] = {}  # what has been worked out since the last change
        self._lock = threading.RLock()
        self._quiet_until = self._looked = 0.0
        self._club: LinkedClub | None = None
        self._answered: dict[str, Step] = {}
        self._indexed = campaign.journal, 0
        self._refused: dict[str, UserError] = {}
        campaign.file.on_wait = never_wait
        campaign.on_change.append(self.memo.clear)

    @contextmanager
    def held(self, *, polling: bool = False) -> Iterator[None]:
        """Hold the campaign, with whatever another program has written. Polls share one look at the file."""
        with self._lock:
            if len(self.memo) > _MOST_REMEMBERED:
                self.memo.clear()
            now = time.monotonic()
            if now >= self._quiet_until and not (polling and now - self._looked < _POLLS_SHARE):
                self._looked = now
                try:
                    self.campaign.refresh()
                except UserError:  # a write says what is wrong with the file
                    self._quiet_until = time.monotonic() + _LOOK_AGAIN
            yield

    def minute(self) -> float:
        """For the key of what is remembered. It moves only in a game where the clock reveals something."""
        return self.campaign.clock().timestamp() // 60 if self.campaign.game.seen_at else 0

    def players(self) -> dict[str, Participant]:
        """Those whom a person plays, by id."""
        if "players" not in self.memo:
            everyone = self.campaign.game.players(self.campaign.state)
            self.memo["players"] = {each.id: each for each in everyone if each.person}
        found: dict[str, Participant] = self.memo["players"]
        return found

    def person(self, holder: Holder | None) -> Author | None:
        if holder is None or holder.asking or (player := self.players().get(holder.player)) is None:
            return None
        return Author(player.name, "phone", "deputy" if holder.deputy else "player", player.id)

    def visit(self, person: Author | None, acting_for: str = "") -> Visit[S]:
        own = person.player if person else ""
        stands_in = person is not None and person.role == "deputy" and acting_for in self.players()
        return Visit(self.inbox, person, acting_for if stands_in else own, self.memo, self._outlook)

    def _outlook(self, players: Sequence[str]) -> str:
        if self._club is None and "club" not in self.memo:
            self.memo["club"] = "looked for"
            if club_of(self.campaign.id):
                from campaign_manager.clubs.following import linked_to

                with suppress(UserError):  # the players can do without it
                    self._club = linked_to(self.campaign)
        found = self._club.forecast(*players) if self._club and len(players) == 2 else None
        return found.sentence if found else ""

    def write(self, person: Author, request: str, work: Callable[[], Outcome]) -> Step:
        """Do the work as that person, unless the same request has been answered before."""
        if request in self._refused:
            raise self._refused[request].with_traceback(None)
        campaign = self.campaign
        campaign.file.on_wait = lambda share: share < _PATIENCE
        try:
            with campaign.signed(person), campaign.transaction():
                step = self._step_of(request) or work().step
        except (Refused, Forbidden) as refusal:
            if request:
                self._refused[request] = refusal
                if len(self._refused) > _MOST_REMEMBERED:
                    del self._refused[next(iter(self._refused))]
            raise
        finally:
            campaign.file.on_wait = never_wait
        self.play_due()
        return step

    def play_due(self) -> None:
        """Play what waits for nobody. If the file is busy, the next call does it."""
        with self.held(), suppress(UserError):
            play_due(self.campaign)

    def rows(self, view: str, viewer: str) -> Sequence[Record]:
        """A view's rows, as far as the viewer may see them."""
        campaign, access = self.campaign, self.inbox.access
        if view == "history":
            actions = {entry.id: entry.action for entry in campaign.journal.timeline}
            return [
                replace(line, notes=())  # they hold earlier versions, which may have been anything
                for line in campaign.history()
                if line.counts and line.entry_id in actions
                if access.may_read(campaign.state, actions[line.entry_id], viewer)
            ]
        if view in access.filtered:
            return access.filtered[view](campaign.state, viewer)
        if view not in access.public or campaign.views()[view].private:
            raise Forbidden(f"Only the scorekeeper sees “{view}”.")
        return campaign.views()[view].rows(campaign.state)

    def back_up(self, occasion: str) -> None:
        with self.held(), suppress(UserError):
            self.campaign.back_up(occasion)

    def _step_of(self, request: str) -> Step | None:
        journal, (indexed, through) = self.campaign.journal, self._indexed
        if journal is not indexed:  # a failed write or a replaced file
            self._answered, through = {}, 0
        self._answered |= {step.request: step for step in journal.steps[through:] if step.request}
        self._indexed = journal, len(journal.steps)
        return self._answered.get(request)
