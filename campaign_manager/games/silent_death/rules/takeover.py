"""Taking over a league that was kept elsewhere until now: its week, and how each player stands."""

import re
from collections import Counter

from campaign_manager.games.common.words import counted, listed, normalised, number
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.effects import (
    Booked,
    Gained,
    PicksChanged,
    RecordCarried,
    Resumed,
)
from campaign_manager.games.silent_death.pack import TIERS, Pack, Resource
from campaign_manager.games.silent_death.rules.checks import LARGEST_FIGURE
from campaign_manager.games.silent_death.state import RECORD_COLUMNS, League, Player
from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.errors import did_you_mean

_TIER = "|".join(TIERS)
_WITH_TIER = (rf"(?P<name>.+?) ?\((?P<tier>{_TIER})\)", rf"(?P<tier>{_TIER}):? (?P<name>.+)")


def resume(league: League, action: do.Resume, decision: Decision) -> None:
    if action.week <= league.week:
        raise Impossible(f"The league is in week {league.week} already.", "week")
    if league.battles:
        here = f"The league is being played here, and is in week {league.week}. Close each week instead."
        decision.object("resume", here, "week")
    if action.week > league.weeks:
        season = counted(league.weeks, "week")
        raise Impossible(f"The season has {season}, so there is no week {action.week}.", "week")
    decision.add(Resumed(action.week))
    decision.say(f"The league is taken over in week {action.week}")


def carry_over(league: League, action: do.CarryOver, decision: Decision) -> None:
    player = lookup.player(league, action.player)
    by: dict[str, int] = {}
    for column in ("cp", "challenges", *RECORD_COLUMNS):
        now, total = getattr(player, column), getattr(action, column)
        fought = now - player.carried.get(column, 0) if column in RECORD_COLUMNS else 0
        least = -LARGEST_FIGURE if column == "cp" else fought
        if total is not None and not least <= total <= LARGEST_FIGURE:
            limits = f"{number(least)} to {LARGEST_FIGURE}"
            raise Impossible(f"{player.name}'s {column} can be {limits}, not {number(total)}.", column)
        by[column] = 0 if total is None else total - now
    cp, challenges = player.cp + by["cp"], player.challenges + by["challenges"]
    stands = f"{number(cp)} CP and {counted(challenges, 'challenge')}"
    if by["cp"] or by["challenges"]:
        working = f"The club's own records had {stands}"
        decision.add(Booked(player.id, "carried", by["cp"], by["challenges"], working=working))
    if any(by[column] for column in RECORD_COLUMNS):
        decision.add(RecordCarried(player.id, *(by[column] for column in RECORD_COLUMNS)))
    record = "-".join(str(getattr(player, column) + by[column]) for column in RECORD_COLUMNS)
    decision.say(f"{player.name}'s standing is carried over")
    decision.tell(f"Stands at {stands}, with a record of {record}.")
    _carry_resources(league, player, action.resources, decision)
    if not decision.effects:
        raise Impossible(f"That is how {player.name} stands already.")


def resource_called(pack: Pack, text: str) -> Resource | None:
    """The row that "Name (major)" stands for. Without a tier, it is the lowest of that name."""
    readings = [(normalised(text), "")]
    readings += [
        (found["name"], found["tier"])
        for form in _WITH_TIER
        if (found := re.fullmatch(form, normalised(text)))
    ]
    for name, tier in readings:
        if rows := [row for row in pack.resources if normalised(row.name) == name and tier in ("", row.tier)]:
            return min(rows, key=lambda row: TIERS.index(row.tier))
    return None


def _carry_resources(league: League, player: Player, names: tuple[str, ...], decision: Decision) -> None:
    """Gives the resources that are not held yet, so the same list can be brought in again."""
    held = Counter((normalised(each.resource.name), each.resource.tier) for each in player.holdings.values())
    gained: list[str] = []
    for name in names:
        if (row := resource_called(league.pack, name)) is None:
            hint = did_you_mean(name, (row.name for row in league.pack.resources))
            raise Impossible(f"The tables have no resource “{name.strip()}”.{hint}", "resources")
        held[normalised(row.name), row.tier] -= 1
        if held[normalised(row.name), row.tier] < 0:
            decision.add(Gained(decision.new_id(f"{len(gained)}.resource"), player.id, row))
            gained.append(f"{row.name} ({row.tier})")
    if gained:
        decision.tell(f"Holds {listed(gained)}.")
        # Once a league is under way, no starting pick is left. Before that, these resources use the picks up.
        if picks := player.starting_picks if league.week else min(len(gained), player.starting_picks):
            decision.add(PicksChanged(player.id, -picks))
