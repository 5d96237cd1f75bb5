"""Keeps an open club level with its seasons' files."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QObject, Signal

from campaign_manager.campaign import Outcome
from campaign_manager.club.state import Club
from campaign_manager.clubs import keeping
from campaign_manager.clubs.following import SeasonFiles
from campaign_manager.clubs.reading import Found
from campaign_manager.journal.decision import Refused
from ui.shell.session import Session
from ui.widgets.timers import timer

_BETWEEN_FILES, _BETWEEN_LOOKS = 30, 2000  # ms


class Follower(QObject):
    """Reads one changed file at a time, so that the window stays responsive, and copies all in at the end."""

    looked = Signal()  # `problems` has changed

    def __init__(self, session: Session[Club]) -> None:
        super().__init__(session)
        self._session, self._files = session, SeasonFiles(session.campaign)
        self.problems: dict[str, str] = {}  # by season, why its file cannot be read
        self._pass: Iterator[Found | None] | None = None
        self._found: list[Found] = []
        self._clock = timer(self, _BETWEEN_FILES, once=True)
        self._clock.timeout.connect(self._step)

    def start(self) -> None:
        self._session.changed.connect(self._remember)
        self._session.closed.connect(self._clock.stop)
        self._remember()
        self._clock.start(_BETWEEN_FILES)

    def copy_in(self, found: Sequence[Found]) -> bool:
        """Records whatever is new in them. False if nothing is, or if it could not be saved."""
        club, self._session.last_error = self._session.campaign, ""

        def add() -> Outcome:
            if (outcome := keeping.add(club, found)) is None:
                raise Refused("Another window has just copied those results in.")
            return outcome

        return any(keeping.change_for(club, each) for each in found) and self._session.write(add)

    def _remember(self) -> None:
        keeping.remember(self._session.campaign)

    def _step(self) -> None:
        self._pass = self._pass or self._files.changed()
        for found in self._pass:
            self._found += [found] if found else []
            self._clock.start(_BETWEEN_FILES)
            return
        held = self._session.state.seasons
        all_found, self._found, self._pass = self._found, [], None
        self.copy_in([each for each in all_found if each.copy.campaign in held])
        problems = {season: why for season, why in self._files.problems.items() if season in held}
        if problems != self.problems:
            self.problems = problems
            self.looked.emit()
        self._clock.start(_BETWEEN_LOOKS)


def follower_of(session: Session[Club]) -> Follower:
    return session.findChild(Follower) or Follower(session)
