"""Enters a demo's actions one after another, as somebody at the table would."""

from datetime import datetime, timedelta
from typing import Generic, Protocol, TypeVar

from campaign_manager.journal.records import Action, Request
from campaign_manager.journal.rules import S

S_co = TypeVar("S_co", covariant=True)


class Playable(Protocol[S_co]):
    """A campaign as a demo sees it: every action goes through the real rules."""

    @property
    def state(self) -> S_co: ...

    def record(self, *actions: Action | Request) -> object: ...


class Scorekeeper(Generic[S]):
    """Records a demo's actions, each `pace` after the last. Move `at` to skip to another night."""

    def __init__(self, campaign: Playable[S], at: datetime, pace: timedelta) -> None:
        self._campaign, self.at, self._pace = campaign, at, pace

    def do(self, *actions: Action) -> None:
        for action in actions:
            self.at += self._pace
            self._campaign.record(Request(action, at=self.at))
