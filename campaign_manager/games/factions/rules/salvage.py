"""The winner's first call on what a battle leaves behind."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from msgspec.structs import replace

from campaign_manager.games.common.words import counted
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions import lookup
from campaign_manager.games.factions.clock import span
from campaign_manager.games.factions.effects import FirstCallSet
from campaign_manager.games.factions.rules.checks import amounts
from campaign_manager.games.factions.state import Battle, FirstCall, Galaxy, Hold
from campaign_manager.journal.decision import Decision, Impossible


def calls_on(galaxy: Galaxy, pile: Hold, at: datetime | None) -> dict[str, FirstCall]:
    """The first calls on a pile that have not run out, by battle."""
    calls = galaxy.first_calls.items()
    return {battle: call for battle, call in calls if call.pile == pile and (at is None or at < call.until)}


def give_first_call(
    galaxy: Galaxy,
    battle: Battle,
    faction: str,
    pile: Hold,
    rp: int,
    items: Sequence[str],
    decision: Decision,
) -> None:
    if galaxy.settings.salvage == "winner" and (rp or items):
        hours = galaxy.settings.salvage_hours
        call = FirstCall(faction, pile, decision.at + timedelta(hours=hours), rp, tuple(items))
        decision.add(FirstCallSet(battle.id, call))
        decision.tell(f"{galaxy.name_of(faction)} has first call on the drops for {counted(hours, 'hour')}.")


def take_from(
    galaxy: Galaxy, pile: Hold, faction: str, rp: int, items: Sequence[str], decision: Decision
) -> None:
    """Objects to taking what another faction has first call on, and counts down the calls."""
    calls = calls_on(galaxy, pile, decision.at)
    own = {battle: call for battle, call in calls.items() if call.faction == faction}
    others = {battle: call for battle, call in calls.items() if call.faction != faction}
    free = max(0, galaxy.stock(pile).rp - sum(call.rp for call in others.values()))
    # The taker's own calls pay first, then what nobody has a call on, and only then the others' calls.
    for due, group in ((rp, own), (max(0, rp - free), others)):
        for battle, call in group.items():
            paid = min(due, call.rp)
            due -= paid
            left = replace(call, rp=call.rp - paid, items=tuple(i for i in call.items if i not in items))
            if left == call:
                continue
            decision.add(FirstCallSet(battle, left if left.rp or left.items else None))
            if call.faction != faction:
                goods = amounts(call.rp, 0, *map(galaxy.name_of, call.items))
                decision.object(
                    "first-call",
                    f"{galaxy.name_of(call.faction)} has first call on {goods} from "
                    f"{galaxy.battles[battle].code}, for {span(call.until - decision.at)} more.",
                    "source",
                )


def pass_salvage(galaxy: Galaxy, action: do.PassSalvage, decision: Decision) -> None:
    battle = lookup.battle(galaxy, action.battle)
    if (call := galaxy.first_calls.get(battle.id)) is None:
        raise Impossible(f"Nobody has first call on the drops of {battle.code}.", "battle")
    decision.add(FirstCallSet(battle.id))
    decision.say(f"{battle.code}: {galaxy.name_of(call.faction)} passes on the drops")
    decision.tell("Anyone who can reach them may take them.")
