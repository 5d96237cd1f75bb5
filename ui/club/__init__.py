"""The club league's screens, for any game whose state has a `club`. Each is imported when first shown.

A game makes one `ClubUi`, and builds its `GameUi` from that and its own parts.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from campaign_manager.games.common.fixtures import actions as do
from campaign_manager.journal.correction import Change
from campaign_manager.journal.records import Action, Entry, Record
from ui.shell.plug import Command, Destination, Screen, ScreenSpec
from ui.shell.session import Session


class ClubUi(Record):
    # Given a fixture's id: begins it if it is still to play, and otherwise shows its play.
    play: Callable[[Session[Any], str], object]
    # The values on offer for one of the format's traits, given the game's state.
    choices: Callable[[Any, str], Sequence[str]] = lambda state, trait: ()

    def screens(self) -> tuple[ScreenSpec, ...]:
        return (
            ScreenSpec("standings", "Standings", "standings", self._standings),
            ScreenSpec("fixtures", "Fixtures", "calendar", self._fixtures),
        )

    def commands(self, session: Session[Any]) -> list[Command]:
        club = session.state.club
        nobody = "" if club.players else "The club has no players yet."
        few = "" if len(club.active_players()) > 1 else "It takes two players. Add them first."
        waiting = any(fixture.id not in club.playing for fixture in club.unplayed())
        no_game = "" if waiting else "No game is waiting for a result."
        offers: list[tuple[str, Action, str, str, str]] = [
            ("Enter a result…", do.Result(""), "Ctrl+R", no_game, "games"),
            ("Arrange a game…", do.Arrange(()), "", few, "games"),
            ("Draw up fixtures…", do.Schedule(), "", few, "games"),
            ("Add a player…", do.Join(""), "", "", "players"),
            ("Rename a player…", do.Rename("", ""), "", nobody, "players"),
            ("A player drops out…", do.Withdraw(""), "", nobody, "players"),
        ]
        return [
            Command(title, partial(self.ask, session, draft), keys, why_not, group)
            for title, draft, keys, why_not, group in offers
        ]

    def places(self, session: Session[Any]) -> list[Destination]:
        club = session.state.club
        return [
            *(Destination(player.name, "Player", "standings", player.id) for player in club.players.values()),
            *(
                Destination(f"{f.code}  {club.billing(f)}", "Game", "fixtures", f.id)
                for f in club.fixtures.values()
            ),
        ]

    def ask(self, session: Session[Any], draft: Action, past: Any = None) -> Action | None:
        """Open the form for that kind of action, filled in as far as the draft is."""
        from ui.club.forms import FORMS

        return FORMS[type(draft)](session, self, draft, past).run()

    def can_edit(self, entry: Entry) -> bool:
        return isinstance(entry.action, do.Join | do.Rename | do.Withdraw | do.Arrange | do.Result)

    def edit_entry(self, session: Session[Any], entry: Entry) -> Change | None:
        action = self.ask(session, entry.action, session.campaign.state_before(entry.id))
        return Change(f"Corrected “{entry.summary}”", "", replace={entry.id: action}) if action else None

    def _fixtures(self, session: Session[Any]) -> Screen[Any]:
        from ui.club.fixtures import FixturesScreen

        return FixturesScreen(session, self)

    def _standings(self, session: Session[Any]) -> Screen[Any]:
        from ui.club.standings import StandingsScreen

        return StandingsScreen(session, self)
