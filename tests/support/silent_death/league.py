"""A league in a real file, and the verbs that its stories are told in."""

import functools
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from campaign_manager import founding
from campaign_manager.campaign import Campaign
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.game import GAME
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.records import Request, kind_of
from campaign_manager.scripting import perform

PACK = Path(__file__).parents[2] / "fixtures" / "pack"
HOUSES = ("Vey", "Orlan", "Tessaly")
FIRST_NIGHT = datetime(2026, 3, 2, 19, 0, tzinfo=UTC)


@functools.cache
def _opening():
    return founding.opening(GAME, "Test League", founding.load_pack(GAME, PACK))


class Club:
    """The players take the houses Vey, Orlan and Tessaly in turn. Other keywords are settings."""

    def __init__(self, folder, *names, start=True, weeks=None, file="league.campaign", **settings):
        self.path, self.now, self.warnings = folder / file, FIRST_NIGHT, ()
        first = [do.ChangeSettings(settings)] if settings else []
        first += [do.Join(name, HOUSES[seat % len(HOUSES)]) for seat, name in enumerate(names)]
        first += [do.Start(weeks)] if start and names else []

        def gather(draft):
            draft.clock = lambda: self.now
            for action in first:
                draft.record(action)

        self._hold(founding.create(self.path, GAME, _opening(), gather))

    def _hold(self, campaign):
        self.campaign, campaign.clock = campaign, lambda: self.now

    def reopen(self):
        self._hold(Campaign.open(self.path))

    def wait(self, **span):
        self.now += timedelta(**span)

    def do(self, *actions, waive=""):
        """Each is a step: an action, a `Correct` or a `Void`, or a script's line as a dict."""
        for action in actions:
            if isinstance(action, Request) or type(action) in GAME.actions:
                outcome = self.campaign.record(action, waive=waive)
            else:
                outcome = perform(self.campaign, as_line(action))
            self.warnings = outcome.warnings
        return outcome

    def refuses(self, action, words="", waive=""):
        """It is refused in those words, and the file is as it was."""
        before = self.path.read_bytes()
        with pytest.raises(Refused) as refusal:
            self.do(action, waive=waive)
        assert words in str(refusal.value), f"{words!r} is not in {str(refusal.value)!r}"
        assert self.path.read_bytes() == before

    def challenge(self, by, to, *, multiplayer=False):
        code = lookup.next_code(self.league)
        self.do(do.Challenge(by, to, code, multiplayer))
        return code

    def schedule(self, by, to, *, multiplayer=False):
        """A challenge, accepted."""
        code = self.challenge(by, to, multiplayer=multiplayer)
        self.do(do.Accept(code))
        return code

    def declined(self, by, to):
        code = self.challenge(by, to)
        self.do(do.Decline(code))
        return code

    def arrange(self, first, second):
        code = lookup.next_code(self.league)
        self.do(do.Arrange((first, second), code))
        return code

    def fight(self, winner, loser, own=100, theirs=0, *, paid=False, bonus=None):
        """The winner challenges, or both pay, and the result goes in. Returns the battle's code."""
        code = self.arrange(winner, loser) if paid else self.schedule(winner, loser)
        self.do(do.Result(code, winner, {winner: own, loser: theirs}, bonus))
        return code

    def give(self, name, cp=0, challenges=0):
        self.do(do.Adjust(name, cp, "A prize", challenges))

    def close_week(self):
        self.do(do.CloseWeek())

    def undo(self):
        self.campaign.undo()

    def redo(self):
        self.campaign.redo()

    @property
    def league(self):
        return self.campaign.state

    def view(self, name):
        return list(self.campaign.views()[name].rows(self.league))

    def player(self, name):
        return lookup.player(self.league, name)

    def battle(self, code):
        return lookup.battle(self.league, code)

    def standing(self, name):
        return next(row for row in self.view("standings") if row.player == name)

    def cp(self, *names):
        """One player's CP, or a tuple of several players'."""
        return _one_or_all([self.player(name).cp for name in names])

    def challenges(self, *names):
        return _one_or_all([self.player(name).challenges for name in names])

    def record(self, name):
        """Wins, losses and draws."""
        player = self.player(name)
        return player.wins, player.losses, player.draws

    def holds(self, name):
        """Such as ["major Ambush", "minor Feud"], sorted."""
        return sorted(f"{row.tier} {row.resource}" for row in self.view("resources") if row.player == name)

    def draws(self, name):
        """The tier of each open draw, oldest first."""
        return [draw.tier for draw in self.league.draws.values() if draw.player == self.player(name).id]

    def titled(self, title):
        return [row.player for row in self.view("standings") if title in row.titles]

    def entry(self, words):
        """The id of the latest entry on the timeline whose summary holds those words."""
        return next(e.id for e in reversed(self.campaign.journal.timeline) if words in e.summary)

    def warned(self, words):
        """Whether the latest step warned in those words."""
        return any(words in warning for warning in self.warnings)


def as_line(action):
    """An action as a script would spell it."""
    if isinstance(action, dict):
        return action
    names = zip(action.__struct_fields__, action.__struct_encode_fields__, strict=True)
    return {"do": kind_of(action), **{spelt: getattr(action, field) for field, spelt in names}}


def _one_or_all(values):
    return values[0] if len(values) == 1 else tuple(values)
