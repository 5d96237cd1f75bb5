"""What the rest of the app asks of a game."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import datetime
from typing import Any, Generic

from campaign_manager.games.common.bulletin import Bulletin
from campaign_manager.games.common.calendar import Appointment
from campaign_manager.games.common.editing import Editing
from campaign_manager.games.common.results import Participant, Results
from campaign_manager.games.common.scorekeeper import Playable as Playable  # Released name
from campaign_manager.games.common.settings import SettingsGuide, guide_to
from campaign_manager.games.common.standings import StandingRow
from campaign_manager.games.common.tables import Table, Tables
from campaign_manager.games.common.view import View as View  # Released name
from campaign_manager.journal.correction import Change
from campaign_manager.journal.decision import DieSource
from campaign_manager.journal.history import Milestone
from campaign_manager.journal.merging.rules import MergeRules
from campaign_manager.journal.records import Action, Effect, Entry, Record
from campaign_manager.journal.rules import Rules, S


class Game(Record, Generic[S]):
    """All that shared code needs of one game. Its state has the campaign's `name` and `settings`."""

    key: str
    rules: Rules[S]
    actions: tuple[type[Action], ...]
    effects: tuple[type[Effect], ...]
    views: Mapping[str, View[S]]
    # The first actions of a new file, from its name, its pack's name and tables, and those invented.
    opening: Callable[[str, str, Tables, Collection[str]], Sequence[Action]]
    tables: Callable[[], Sequence[Table]]
    # Plays a demo that has reached the given time.
    demo: Callable[[Playable[S], DieSource, datetime], None]
    period: Callable[[S], str]  # "Week 3 of 7"
    milestones: Callable[[S], Sequence[Milestone]]
    placings: Callable[[S], Sequence[StandingRow]]
    audit: Callable[[S], Sequence[str]]  # a sentence for each total that does not add up
    # Actions that stand for a correction. Each has the fields `reason` and `keep`.
    corrections: Mapping[type[Action], Callable[[S, Any], Change]]
    # Play on a map or a board is not decided again: one more defender would shift every later die.
    correctable: bool = True
    # Readies an action typed today for the past, from today's state and the action it replaces, if any.
    backdate: Callable[[S, Action, Action | None], Action] | None = None
    # How its tables are edited and imported.
    editing: Callable[[], Editing[S]] | None = None
    # Where only part of a game is play that is not decided again: why an action is, or else nothing.
    why_fixed: Callable[[Action], str] = lambda action: ""
    # How many turns have been played on a board or a table, each of which is backed up too.
    turns: Callable[[S], int] = lambda state: 0
    starter_note: str = ""  # where the starter pack's figures come from, if they are not invented
    # Its news for the web page and a chat. Without it, they have its standings and the usual views.
    bulletin: Callable[[S], Bulletin] | None = None
    settings: SettingsGuide[Any] = guide_to(Record)
    players: Callable[[S], Sequence[Participant]] = lambda state: ()  # in the order of joining
    results: Callable[[S], Results] = lambda state: Results()
    credit: Callable[[S], str] = lambda state: ""  # at the foot of each printed page
    full_title: str = ""  # at its head, where the listing's title is a short one
    calendar: Callable[[S], Sequence[Appointment]] | None = None  # its dates, for an .ics file
    # Given an earlier state and today's, the earlier one as it may be published today.
    keep_secrets: Callable[[S, S], S] = lambda earlier, today: earlier
    # The next action that plays with nobody at the keyboard, as when a deadline has passed. See `due.py`.
    due: Callable[[S, datetime, DieSource], Action | None] = lambda state, now, die: None
    why_not_rewind: Callable[[S], str] = lambda state: ""
    private_history: bool = False  # its history may name people whom its views do not
    merging: MergeRules | None = None  # for what is not listed as a game; see `merging.merge_rules`
    # For the history: the periods of entries whose own the milestones do not tell, by their ids.
    periods: Callable[[S, Sequence[Entry]], Mapping[str, str]] = lambda state, timeline: {}
    # The state as it is shown at that time, where the clock alone reveals something.
    seen_at: Callable[[S, datetime], S] | None = None

    def shown(self, state: S, now: datetime) -> S:
        return self.seen_at(state, now) if self.seen_at else state


Placed = StandingRow  # Released name
