"""The weekly roll that some resources give, made before the scorekeeper."""

from campaign_manager.games.common.words import normalised, number
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.effects import Booked, WeeklyPaid
from campaign_manager.games.silent_death.rules.benefits import weeks_owed
from campaign_manager.games.silent_death.rules.checks import dice_of, playing
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.decision import Decision, Impossible


def weekly_roll(league: League, action: do.WeeklyRoll, decision: Decision) -> None:
    player = playing(league, action.player, decision)
    holding = lookup.highest(lookup.holdings(player, action.resource))
    row, witness = holding.resource, action.witness.strip()
    if not row.weekly_cp:
        raise Impossible(f"{player.name}'s {row.tier} {row.name} has no weekly roll.", "resource")
    if action.week not in weeks_owed(league, player, holding):
        raise Impossible(f"{player.name} is owed no roll for {row.name} in week {action.week}.", "resource")
    dice = dice_of(row.weekly_cp)
    faces: tuple[int, ...] = ()
    if dice.count:
        faces = decision.roll(
            "weekly CP", dice.sides, dice.count, typed=action.dice, by=player.name, witness=witness
        )
    cp = sum(faces) + dice.plus
    rolled = f"{dice} showed {' and '.join(map(str, faces))}" if faces else f"it pays {dice} CP"
    working = f"{row.name} ({row.tier}) for week {action.week}: {rolled}"
    decision.add(
        WeeklyPaid(player.id, row.name, action.week), Booked(player.id, "weekly", cp, working=working)
    )
    decision.say(f"{player.name} gains {number(cp)} CP from {row.name}")
    decision.tell(f"{working}.")
    if normalised(witness) == normalised(player.name):
        decision.warn("A roll needs a witness other than the player who makes it.")
