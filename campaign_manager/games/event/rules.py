"""Which rule decides which action, and the rules for lists."""

from msgspec.structs import replace

from campaign_manager.games.common.dispatch import Rulebook
from campaign_manager.games.common.fixtures import rules as kit
from campaign_manager.games.common.fixtures.rules.settings import changing_settings
from campaign_manager.games.common.fixtures.settings import MOST_ROUNDS
from campaign_manager.games.common.setup import ChangeSettings, Name, naming
from campaign_manager.games.event import actions as do
from campaign_manager.games.event import checking, effects
from campaign_manager.games.event.settings import GUIDE
from campaign_manager.games.event.state import Builder, Event
from campaign_manager.games.fleets import FLEET_GAMES
from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.records import Action


def resolve(event: Event, action: Action) -> Action:
    action = kit.resolve(event.club, action)
    if isinstance(action, do.HandIn) and not action.round:
        return replace(action, round=round_to_hand_in_for(event, action.player))
    return action


def round_to_hand_in_for(event: Event, player: str) -> int:
    """The next round, or the one being played if the player has no list for it."""
    playing = event.club.current_round
    return playing if playing and not event.list_of(player, playing) else (playing or event.club.rounds) + 1


def _hand_in(event: Event, action: do.HandIn, decision: Decision) -> None:
    player, limit = event.club.player(action.player), event.settings.limit_in(action.round)
    if not 1 <= action.round <= 4 * MOST_ROUNDS:
        raise Impossible(f"There is no round {action.round}.", "round")
    if action.fleet is not None and action.roster is None:
        handed, verdict = checking.checked_fleet(event, action.fleet, action.round, limit)
    elif action.roster is not None and action.fleet is None:
        handed, verdict = checking.checked_roster(action.roster, action.round, limit)
    else:
        raise Impossible("Give a fleet or a roster, but not both.", "fleet")
    exception = " ".join(action.exception.split()) if verdict.problems else ""
    for problem in () if exception else verdict.problems:
        decision.object(f"list-{problem.code}", problem.message, "fleet")
    if verdict.problems:
        handed = replace(handed, exception=exception or "Allowed by the organiser")
    decision.add(effects.HandedIn(player.id, handed))
    # Anybody may read the history, so these words say nothing of what is in the list.
    decision.say(
        f"{player.name} hands in a list" + (f" for round {action.round}" if action.round > 1 else "")
    )
    decision.warnings += [note.message for note in verdict.warnings if note.code != "foreign"]


def _use_builder(event: Event, action: do.UseBuilder, decision: Decision) -> None:
    if not action.game:
        decision.add(effects.BuilderChosen())
        decision.say("Lists are checked against the points limit only")
        return
    checking.catalogue_of(builder := Builder(action.game, action.pack, action.tables, action.invented))
    if not any(action.tables.values()):
        raise Impossible("The builder needs a pack's tables to price the fleets.", "tables")
    decision.add(effects.BuilderChosen(builder))
    decision.say(f"Fleets are checked by the {FLEET_GAMES[action.game].title} builder")
    decision.tell(f"Pack: {action.pack or 'unnamed'}{', with invented figures' * bool(action.invented)}.")
    if event.lists:
        decision.tell("Lists that are in already keep their totals.")


def _show_lists(event: Event, action: do.ShowLists, decision: Decision) -> None:
    if action.when and not (action.when.tzinfo and 1970 < action.when.year < 3000):
        raise Impossible("The time needs a likely year and its zone, as in 2026-03-07T10:00+01:00.", "when")
    decision.add(effects.ListsTimed(action.when))
    if action.when is None:
        decision.say("Each list is hidden until its round is posted")
    else:
        decision.say(
            "The lists are shown" if action.when <= decision.at else "A time is set to show the lists"
        )


_OWN: Rulebook[Event] = {
    Name: naming("event", effects.Named),
    ChangeSettings: changing_settings(GUIDE, effects.SettingsChanged),
    do.HandIn: _hand_in,
    do.UseBuilder: _use_builder,
    do.ShowLists: _show_lists,
}
RULES = kit.RULES | _OWN
