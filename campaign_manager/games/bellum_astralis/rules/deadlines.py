"""A turn that goes on with nobody at the keyboard: its deadline, and the empires that miss it."""

from datetime import timedelta

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import effects as did
from campaign_manager.games.bellum_astralis import waiting
from campaign_manager.games.bellum_astralis.rules.play import Play, Unchanged, check_count
from campaign_manager.games.bellum_astralis.settings import MOST_HOURS
from campaign_manager.games.bellum_astralis.state import Deadline
from campaign_manager.games.common.words import counted
from campaign_manager.journal.decision import Impossible

_GRACE_MINUTES_AN_HOUR = 15


def set_deadline(play: Play, action: do.SetDeadline) -> None:
    if play.galaxy.phase in ("setup", "over"):
        raise Impossible("Only a turn that is being played can have a deadline.")
    check_count(action.hours, "The number of hours", "hours", 0, MOST_HOURS)
    if not action.hours and not play.galaxy.deadline:
        raise Unchanged
    outcome = f"is due in {counted(action.hours, 'hour')}" if action.hours else "has no deadline"
    play.say(f"Turn {play.galaxy.turn} {outcome}")
    allow(play, action.hours)


def allow(play: Play, hours: int) -> None:
    """Gives the turn so many hours from now, or with 0 no deadline."""
    deadline = Deadline(play.decision.at + timedelta(hours=hours), hours * _GRACE_MINUTES_AN_HOUR)
    if hours or play.galaxy.deadline:
        play.put(did.DeadlineSet(deadline if hours else None))


def play_on(play: Play, action: do.PlayOn) -> None:
    if play.galaxy.phase in ("setup", "over"):
        raise Impossible("No turn is being played.")
    if waiting.plays_by_itself(play.galaxy):
        raise Impossible("This turn plays by itself already.")
    play.say(f"{play.name(action.player)} lets turn {play.galaxy.turn} play by itself")
    play.put(did.PlayingOn())


def overdue(play: Play, action: do.Overdue) -> None:
    who, cutoff = play.name(action.player), waiting.cutoff(play.galaxy)
    if action.player not in waiting.awaited(play.galaxy):
        raise Impossible(f"The game is not waiting for {who}.", "player")
    if cutoff is None or play.decision.at < cutoff:
        raise Impossible(f"{who} still has time.")
    play.say(f"{who} misses the deadline")
    play.tell(
        "The computer plays the rest of its turn."
        if play.settings.late == "computer"
        else "For the rest of the turn it counts as absent: it builds nothing and gives the Imperial order."
    )
    play.put(did.Missed(action.player))
