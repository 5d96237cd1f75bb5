"""The league's own corrections, put as changes to the timeline."""

from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from campaign_manager.games.common.references import players_named, with_ids
from campaign_manager.games.common.words import normalised
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.resolve import resolve
from campaign_manager.games.silent_death.rules.checks import battle_that_is, side_of
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.correction import Change
from campaign_manager.journal.records import Action, Request


def correct(league: League, action: do.Correct) -> Change:
    battle = battle_that_is(league, action.battle, "played", "void")
    # Resolved here, because the names are today's and the result may be from before a rename.
    extras = action.bonus_cp, action.kills, action.used, action.fates
    report = battle.reports.get(battle.moved_by, "") if action.report is None else action.report
    result = resolve(league, do.Result(battle.id, action.winner, action.tpv, *extras, report=report))
    return Change(
        f"The result of {battle.code} is corrected", action.reason, replace={battle.moved_by: result}
    )


def correct_played(league: League, action: do.Correct) -> Change:
    """A script's `correct`. It refuses a void battle, and figures for somebody who did not fight."""
    battle = battle_that_is(league, action.battle, "played")
    for named in players_named(replace(action, winner=None)):
        side_of(battle, lookup.player(league, named, "tpv"), "tpv")
    return correct(league, action)


def void(league: League, action: do.Void) -> Change:
    """Voids a result, and refunds now. The battle stays in its week, so free declines stay free."""
    battle = battle_that_is(league, action.battle, "played")
    return Change(
        f"{battle.code} is voided",
        action.reason,
        replace={battle.moved_by: do.NoResult(battle.id)},
        append=(Request(do.Refund(battle.id)),),
    )


def forfeit(league: League, battle_named: str, player: str, reason: str) -> Change:
    """Turns a result into a forfeit by the side whose fleet was found illegal afterwards."""
    battle, offender = battle_that_is(league, battle_named, "played"), lookup.player(league, player)
    ruling = do.NoShow(battle.id, offender.id, forfeit=True)
    return Change(f"{offender.name} forfeits {battle.code}", reason, replace={battle.moved_by: ruling})


def forgotten_battle(
    league: League, week: int, actions: Sequence[Action], at: datetime | None = None
) -> Change:
    """Put a battle's entries at the end of their own week, under the code that is next free today."""
    label = f"A forgotten battle, {lookup.next_code(league)}, is entered in week {week}"
    requests = tuple(Request(action, at=at) for action in actions)
    if not 1 <= week <= len(league.closed):
        return Change(label, "", append=requests)
    return Change(label, "", insert={league.closed[week - 1].entry_id: requests})


def backdate(league: League, action: Action, replaced: Action | None) -> Action:
    """Readies an action for the past: today's names become ids, and a new battle gets a free code."""
    action = with_ids(action, player=lambda name, _: league.by_name.get(normalised(name), name))
    if isinstance(action, do.Challenge | do.Arrange) and not action.battle.strip():
        kept = replaced.battle if isinstance(replaced, do.Challenge | do.Arrange) else ""
        return replace(action, battle=kept or lookup.next_code(league))
    return action
