"""How a battle comes about: a challenge and its answer, allies, or two fees."""

from datetime import datetime, timedelta

from campaign_manager.games.common.names import check_unlike
from campaign_manager.games.common.words import counted, normalised, number, typed_name
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.effects import (
    AllyJoined,
    AllyLeft,
    BattleMoved,
    BattleOpened,
    Booked,
    Postponed,
)
from campaign_manager.games.silent_death.rules.checks import (
    afford,
    battle_that_is,
    call_off,
    playing,
    return_stake,
    side_of,
)
from campaign_manager.games.silent_death.state import Battle, League, Player
from campaign_manager.journal.decision import Decision, Impossible

_LONGEST_CODE = 60


def issue(league: League, action: do.Challenge, decision: Decision) -> None:
    by, to = playing(league, action.by, decision, "by"), playing(league, action.to, decision, "to")
    if by is to:
        raise Impossible("Nobody can challenge themselves.", "to")
    code = _free_code(league, action.battle, decision)
    _check_weekly_issue(league, by, decision, "by")
    _check_spare_challenge(league, by, decision, "by")
    issued = [b for b in by.battles_of(league.week) if b.challenger == by.id and not b.paid]
    if earlier := next((b for b in issued if b.defender == to.id and b.status != "cancelled"), None):
        message = f"{by.name} has challenged {to.name} this week already ({earlier.code})."
        decision.object("again", message, "to")
    if league.settings.retries == "one" and sum(battle.status == "declined" for battle in issued) > 1:
        decision.object(
            "retries", f"{by.name} has been declined twice this week, and has no retry left.", "by"
        )
    decision.add(BattleOpened(decision.new_id("battle"), code, by.id, to.id, multiplayer=action.multiplayer))
    decision.say(
        f"{code}: {by.name} challenges {to.name}{' to a multiplayer battle' if action.multiplayer else ''}"
    )


def accept(league: League, action: do.Accept, decision: Decision) -> None:
    battle = battle_that_is(league, action.battle, "issued")
    challenger = league.name_of(battle.challenger)
    decision.add(
        BattleMoved(battle.id, "accepted"),
        Booked(battle.challenger, "challenge", 0, -1, battle.id, stake=True),
    )
    decision.say(f"{battle.code}: {league.name_of(battle.defender)} accepts {challenger}'s challenge")
    decision.tell(f"{challenger} spends a challenge.")
    if battle.multiplayer:
        decision.tell(
            f"Both sides have {counted(league.settings.recruiting_hours, 'hour')} to recruit allies."
        )


def decline(league: League, action: do.Decline, decision: Decision) -> None:
    battle = battle_that_is(league, action.battle, "issued")
    player, challenger = league.players[battle.defender], league.name_of(battle.challenger)
    cost, working = cost_of_declining(league, player)
    if league.settings.short_decline == "must-accept":
        afford(player, cost, "declining", decision)
    decision.add(
        BattleMoved(battle.id, "declined"), Booked(player.id, "decline", -cost, 0, battle.id, working)
    )
    decision.say(f"{battle.code}: {player.name} declines {challenger}'s challenge")
    decision.tell(f"It costs {player.name} {cost} CP." if cost else f"{working}.")
    decision.tell(f"{challenger} keeps the challenge.")
    if cost > max(player.cp, 0):
        decision.warn(f"{player.name} is in debt at {number(player.cp - cost)} CP, and can buy nothing.")


def cost_of_declining(league: League, player: Player) -> tuple[int, str]:
    """The CP it would cost now, and why."""
    settings, battles = league.settings, len(scheduled(league, player))
    week = f"{counted(battles, 'battle')} scheduled that week"
    if battles >= settings.free_decline_battles:
        return 0, f"Free with {week}"
    working = (
        f"Declining costs {settings.decline_cost} CP with {week}; {settings.free_decline_battles} make it "
        "free"
    )
    if settings.short_decline == "floor" and player.cp < settings.decline_cost:
        return max(player.cp, 0), f"{working}; it stops at 0 CP"
    return settings.decline_cost, working


def scheduled(league: League, player: Player) -> list[Battle]:
    """The player's battles of this week, in any role. One that was later voided was still scheduled."""
    paid_count = league.settings.scheduled == "all"
    return [
        battle
        for battle in player.battles_of(league.week)
        if battle.status in ("accepted", "played", "void") and (paid_count or not battle.paid)
    ]


def ally(league: League, action: do.Ally, decision: Decision) -> None:
    battle = battle_that_is(league, action.battle, "accepted")
    player, friend = playing(league, action.player, decision), lookup.player(league, action.with_, "with_")
    if player.id in battle.players:
        raise Impossible(f"{player.name} is in {battle.code} already.", "player")
    side = side_of(battle, friend, "with_")
    if not battle.multiplayer:
        decision.object("multiplayer", f"{battle.code} was not declared multiplayer when it was issued.")
    _check_spare_challenge(league, player, decision, "player")
    if league.settings.ally_issue == "used" and battle.week == league.week:
        _check_weekly_issue(league, player, decision, "player")
    decision.add(
        AllyJoined(battle.id, player.id, side), Booked(player.id, "ally", 0, -1, battle.id, stake=True)
    )
    decision.say(f"{battle.code}: {player.name} joins {league.name_of(battle.sides[side][0])}'s side")
    decision.tell(f"{player.name} spends a challenge.")


def leave(league: League, action: do.Leave, decision: Decision) -> None:
    battle, player = battle_that_is(league, action.battle, "accepted"), lookup.player(league, action.player)
    side_of(battle, player)
    if player.id in (battle.challenger, battle.defender):
        raise Impossible(f"{player.name} leads a side. Cancel {battle.code}, or enter a no-show.", "player")
    decision.say(f"{battle.code}: {player.name} pulls out")
    return_stake(league, battle, player.id, decision)
    decision.add(AllyLeft(battle.id, player.id))


def recruiting_ends(league: League, battle: Battle) -> datetime | None:
    if battle.multiplayer and battle.status == "accepted":
        return battle.moved_at + timedelta(hours=league.settings.recruiting_hours)
    return None


def arrange(league: League, action: do.Arrange, decision: Decision) -> None:
    first, second = (playing(league, named, decision, "players") for named in action.players)
    if first is second:
        raise Impossible("A battle needs two different players.", "players")
    code = _free_code(league, action.battle, decision)
    fee = league.settings.paid_battle_fee
    battle_id = decision.new_id("battle")
    earlier = [b for b in first.battles if b.paid and b.status != "cancelled" and second.id in b.players]
    if league.settings.paid_pairs == "once-a-week" and any(b.week == league.week for b in earlier):
        decision.object("paid-pair", f"{first.name} and {second.name} have had their paid battle this week.")
    elif earlier:
        decision.warn(
            f"{first.name} and {second.name} have had {counted(len(earlier), 'paid battle')} already."
        )
    decision.add(BattleOpened(battle_id, code, first.id, second.id, "accepted", paid=True))
    for player in (first, second):
        afford(player, fee, "a paid battle", decision)
        working = f"Fighting without a challenge costs each player {fee} CP"
        decision.add(Booked(player.id, "fee", -fee, 0, battle_id, working, stake=True))
    decision.say(f"{code}: {first.name} and {second.name} pay to fight")
    decision.tell(f"Each pays {fee} CP.")


def cancel(league: League, action: do.Cancel, decision: Decision) -> None:
    battle = battle_that_is(league, action.battle, "issued", "accepted")
    decision.say(f"{battle.code}: {league.billing(battle)} is cancelled")
    call_off(league, battle, decision)


def postpone(league: League, action: do.Postpone, decision: Decision) -> None:
    battle, note = battle_that_is(league, action.battle, "accepted"), " ".join(action.note.split())
    decision.add(Postponed(battle.id, f"Postponed: {note}" if note else "Postponed"))
    decision.say(f"{battle.code}: {league.billing(battle)} is postponed{f' ({note})' if note else ''}")
    decision.tell(f"It still belongs to week {battle.week}, and must be settled before the season ends.")


def reserved(league: League, player: Player) -> list[Battle]:
    """The unanswered challenges, each of which holds one of the player's back."""
    return [b for b in player.battles_of(league.week) if b.status == "issued" and b.challenger == player.id]


def issued_this_week(league: League, player: Player) -> list[Battle]:
    """What has used the player's weekly issue. A decline or a cancellation frees it again."""
    allies_too = league.settings.ally_issue == "used"
    return [
        battle
        for battle in player.battles_of(league.week)
        if not battle.paid
        and battle.status not in ("declined", "cancelled")
        and (battle.challenger == player.id or (allies_too and battle.defender != player.id))
    ]


def _check_weekly_issue(league: League, player: Player, decision: Decision, field: str) -> None:
    used, limit = issued_this_week(league, player), league.settings.challenges_a_week
    if len(used) >= limit:
        codes = ", ".join(b.code for b in used)
        allowance = "challenge" if limit == 1 else f"{limit} challenges"
        message = f"{player.name} has issued this week's {allowance} ({codes}). A paid battle needs none."
        decision.object("weekly", message, field)


def _check_spare_challenge(league: League, player: Player, decision: Decision, field: str) -> None:
    waiting = reserved(league, player)
    if player.challenges <= len(waiting):
        lack = f"'s last challenge is reserved for {waiting[0].code}" if waiting else " has no challenge left"
        price = league.settings.challenge_price
        decision.object(f"challenge:{player.id}", f"{player.name}{lack}. Another costs {price} CP.", field)


def _free_code(league: League, typed: str, decision: Decision) -> str:
    code = typed_name(typed, "The battle's code", "battle", _LONGEST_CODE)
    if normalised(code) in league.by_code:
        raise Impossible(f"The code {code} is taken. {lookup.next_code(league)} is free.", "battle")
    if not code.isascii():  # a season has thousands of codes, so plain ones are not compared
        check_unlike(code, (battle.code for battle in league.battles.values()), decision, "battle")
    return code
