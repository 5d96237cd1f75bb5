"""Starting the league, and closing its weeks."""

from campaign_manager.games.common.words import counted, listed
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.effects import LengthSet, Started, WeekClosed
from campaign_manager.games.silent_death.rules import owing
from campaign_manager.games.silent_death.rules.checks import call_off
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.decision import Decision, Impossible

LONGEST_SEASON = 999
_MOST_NAMED = 4


def start(league: League, action: do.Start, decision: Decision) -> None:
    if league.week:
        raise Impossible("The league has started already.")
    if (players := len(league.active_players())) < 2:
        raise Impossible(f"A league needs two players or more, and this one has {players}.")
    weeks = _length(action.weeks or 0, 1)
    decision.add(Started(), LengthSet(weeks))
    decision.say("The league starts")
    decision.tell(f"It runs for {counted(weeks, 'week')}.")


def set_length(league: League, action: do.SetLength, decision: Decision) -> None:
    weeks = _length(action.weeks, league.week)
    decision.add(LengthSet(weeks))
    decision.say(f"The season now runs for {counted(weeks, 'week')}")


def close_week(league: League, action: do.CloseWeek, decision: Decision) -> None:
    final = league.week >= league.weeks
    decision.say(f"Week {league.week} closes{', and the season ends' if final else ''}")
    _settle_unplayed(league, decision, final=final)
    decision.add(WeekClosed(final=final))
    _name_what_waits(league, decision, final=final)


def skip_week(league: League, action: do.SkipWeek, decision: Decision) -> None:
    decision.say(f"Week {league.week} is skipped")
    _settle_unplayed(league, decision, final=False)
    weeks = _length(league.weeks + 1, 1)
    decision.add(LengthSet(weeks), WeekClosed(skipped=True))
    decision.tell(f"It does not count, so the season now ends with week {weeks}.")
    if any(b.status == "played" and b.moved_week == league.week for b in league.battles.values()):
        decision.warn("Battles were fought this week. Their results stand.")
    _name_what_waits(league, decision, final=False)


def _name_what_waits(league: League, decision: Decision, *, final: bool) -> None:
    players = league.active_players()
    rolls = sum(len(each.weeks) for player in players for each in owing.weekly_rolls(league, player))
    if final and rolls:
        titles = owing.titles_at_stake(league)
        decision.warn(
            f"{counted(rolls, 'weekly roll')} for CP {'is' if rolls == 1 else 'are'} still owed, and will be "
            f"lost.{f' That is enough to change {titles}.' if titles else ''}"
        )
    if final and league.draws:
        decision.warn(f"{counted(len(league.draws), 'resource')} will never be drawn.")
    # Those who wait for the same thing share a line, or forty players would make forty lines.
    alike: dict[str, list[str]] = {}
    for player in players:
        if undone := owing.left_undone(league, player):
            alike.setdefault(listed(undone), []).append(player.name)
    for things, names in alike.items():
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED - 1 :] = [counted(len(names) - _MOST_NAMED + 1, "other")]
        each = " each" if len(names) > 1 else ""
        decision.warn(
            f"{'Never settled for' if final else 'Still waiting for'} {listed(names)}{each}: {things}."
        )


def _settle_unplayed(league: League, decision: Decision, *, final: bool) -> None:
    """Objects to unplayed battles. It is waivable, so a correction never makes a week's close lapse."""
    carried = []
    for battle in league.unplayed.values():
        if battle.status == "issued":
            challenger, defender = league.name_of(battle.challenger), league.name_of(battle.defender)
            waiting = f"{defender} has not answered {challenger}'s challenge ({battle.code})."
            decision.object(f"unanswered:{battle.id}", f"{waiting} Accept, decline or cancel it first.")
        elif final:
            waiting = f"{battle.code}, {league.billing(battle)}, is unplayed in the last week."
            decision.object(f"unplayed:{battle.id}", f"{waiting} Enter its result or cancel it first.")
        else:
            carried.append(battle.code)
            continue
        decision.tell(f"{battle.code} is cancelled.")
        call_off(league, battle, decision)
    if carried:
        decision.tell(f"{listed(carried)} {'carries' if len(carried) == 1 else 'carry'} over.")


def _length(weeks: int, shortest: int) -> int:
    if not shortest <= weeks <= LONGEST_SEASON:
        raise Impossible(f"The season can last {shortest} to {LONGEST_SEASON} weeks, not {weeks}.", "weeks")
    return weeks
