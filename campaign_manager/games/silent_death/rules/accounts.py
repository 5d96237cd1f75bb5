"""Buying a challenge, and the scorekeeper's own adjustments."""

from campaign_manager.games.common.words import counted, listed, number, signed
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.effects import Booked
from campaign_manager.games.silent_death.rules.checks import LARGEST_FIGURE, afford, playing
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.decision import Decision, Impossible


def buy_challenge(league: League, action: do.BuyChallenge, decision: Decision) -> None:
    player, price = playing(league, action.player, decision), league.settings.challenge_price
    afford(player, price, "a challenge", decision)
    decision.add(Booked(player.id, "bought", -price, 1, working=f"A challenge costs {price} CP"))
    decision.say(f"{player.name} buys a challenge")
    decision.tell(f"It costs {price} CP.")


def adjust(league: League, action: do.Adjust, decision: Decision) -> None:
    player, reason = lookup.player(league, action.player), " ".join(action.reason.split())
    if not action.cp and not action.challenges:
        raise Impossible("An adjustment of nothing changes nothing.", "cp")
    if max(abs(action.cp), abs(action.challenges)) > LARGEST_FIGURE:
        raise Impossible(f"An adjustment can be {LARGEST_FIGURE:,} at most.", "cp")
    if not reason:
        raise Impossible("An adjustment needs a reason.", "reason")
    if action.challenges < 0 and player.challenges + action.challenges < 0:
        held = counted(player.challenges, "challenge")
        decision.object(f"challenge:{player.id}", f"{player.name} holds only {held}.", "challenges")
    decision.add(Booked(player.id, "adjustment", action.cp, action.challenges, working=reason))
    parts = [f"{signed(action.cp)} CP"] if action.cp else []
    if action.challenges:
        parts.append(f"{'+' if action.challenges > 0 else ''}{counted(action.challenges, 'challenge')}")
    decision.say(f"{player.name} is adjusted by {listed(parts)}")
    decision.tell(f"Reason: {reason}")
    if action.cp < 0 and player.cp + action.cp < 0:
        decision.warn(f"{player.name} will be in debt, at {number(player.cp + action.cp)} CP.")
