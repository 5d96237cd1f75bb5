"""Rewards, and the rolls and choices that turn a draw into a resource."""

from itertools import pairwise

from campaign_manager.games.common.words import listed, normalised, number, signed
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.effects import (
    Booked,
    DrawClosed,
    DrawOpened,
    DrawRolled,
    Gained,
    RewardSettled,
)
from campaign_manager.games.silent_death.pack import TIERS, Pack, Resource, Tier
from campaign_manager.games.silent_death.rules.checks import (
    LARGEST_FIGURE,
    afford,
    battle_that_is,
    playing,
    side_of,
)
from campaign_manager.games.silent_death.state import Battle, Draw, League, Player, Stage
from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.records import Record


class Landing(Record):
    """What a total leaves a house. With the stage "choose" and one choice, it is gained at once."""

    stage: Stage
    choices: tuple[Resource, ...]
    row: Resource | None = None


def table(pack: Pack, tier: Tier) -> list[Resource]:
    return sorted((row for row in pack.resources if row.tier == tier), key=lambda row: row.roll)


def names_house(houses: tuple[str, ...], house: str) -> bool:
    return normalised(house) in map(normalised, houses)


def choosable(pack: Pack, tier: Tier | None, house: str) -> tuple[Resource, ...]:
    return tuple(row for row in table(pack, tier) if not names_house(row.reroll, house)) if tier else ()


def tier_above(tier: Tier) -> Tier | None:
    return dict(pairwise(TIERS)).get(tier)


def tier_below(tier: Tier) -> Tier | None:
    return dict(pairwise(reversed(TIERS))).get(tier)


def landing(pack: Pack, tier: Tier, house: str, total: int) -> Landing:
    if total > 100:
        return Landing("over", choosable(pack, tier, house))
    if total < 0:
        return Landing("under", choosable(pack, tier_below(tier), house))
    rows = table(pack, tier)
    # Only a total below 0 is under the table, so 0 itself reads as the first row.
    place = next((n for n, row in enumerate(rows) if row.roll[0] <= max(total, 1) <= row.roll[1]), None)
    if place is None:
        raise Impossible(f"The {tier} resource table has no row for {total}. Mend the table first.")
    row, neighbours = rows[place], rows[max(place - 1, 0) : place] + rows[place + 1 : place + 2]
    preferred = tuple(
        n for n in neighbours if names_house(n.preferred, house) and not names_house(n.reroll, house)
    )
    if names_house(row.reroll, house):
        return Landing("choose-or-roll" if preferred else "roll", preferred, row)
    return Landing("choose", (row, *preferred), row)


def claim(league: League, action: do.Claim, decision: Decision) -> None:
    player, settings = playing(league, action.player, decision), league.settings
    battle = _rewarding_battle(league, action.battle, player)
    if action.tier == "greater":
        raise Impossible("A reward is a minor or a major resource.", "tier")
    if not 0 <= action.boost <= LARGEST_FIGURE or action.boost % settings.boost_price:
        raise Impossible(f"A boost is bought in steps of {settings.boost_price} CP.", "boost")
    won = battle.won_by(player.id)
    if not won and action.tier == "major":
        decision.object("loser-major", f"{player.name} lost {battle.code}, and may only buy a minor.", "tier")
    if not won and action.boost:
        decision.object("loser-boost", f"{player.name} lost {battle.code}; only a winner may boost.", "boost")
    price = (
        settings.major_reward_price if action.tier == "major" else 0 if won else settings.loser_reward_price
    )
    bonus = action.boost // settings.boost_price * settings.boost_bonus
    afford(player, price + action.boost, "this reward", decision)
    if price:
        working = f"A {action.tier} resource costs the {'winner' if won else 'loser'} {price} CP"
        decision.add(Booked(player.id, "reward", -price, 0, battle.id, working))
    if action.boost:
        working = f"Each {settings.boost_price} CP adds {settings.boost_bonus} to the roll: {signed(bonus)}"
        decision.add(Booked(player.id, "boost", -action.boost, 0, battle.id, working))
    decision.add(
        RewardSettled(battle.id, player.id),
        DrawOpened(decision.new_id("draw"), player.id, action.tier, "reward", bonus, battle.id),
    )
    decision.say(
        f"{battle.code}: {player.name} claims a {action.tier} resource{f' at +{bonus}' if bonus else ''}"
    )
    decision.tell(f"It costs {price + action.boost} CP." if price + action.boost else "It is free.")


def pass_reward(league: League, action: do.PassReward, decision: Decision) -> None:
    player = lookup.player(league, action.player)
    battle = _rewarding_battle(league, action.battle, player)
    if action.won != battle.won_by(player.id) or (battle.id, player.id) not in league.unclaimed:
        raise Impossible(f"{player.name} has no such reward waiting from {battle.code}.")
    decision.add(RewardSettled(battle.id, player.id, claimed=False))
    decision.say(f"{battle.code}: {player.name} takes no resource")


def roll(league: League, action: do.RollDraw, decision: Decision) -> None:
    player, draw = _open_draw(league, action.player, action.draw, decision)
    if draw.stage not in ("roll", "choose-or-roll"):
        raise Impossible(
            f"{player.name} has rolled {number(draw.total or 0)} already. {what_next(league, draw)}"
        )
    if not choosable(league.pack, draw.tier, player.house):
        raise Impossible(f"The {draw.tier} resource table has no row that {player.house} may take.")
    if abs(action.modifier) > LARGEST_FIGURE:
        raise Impossible(f"A modifier can be {LARGEST_FIGURE:,} at most.", "modifier")
    typed = None if action.d100 is None else [action.d100]
    (face,) = decision.roll("resource", 100, typed=typed, by=player.name, witness=action.witness.strip())
    total = face + draw.boost + action.modifier
    extras = "".join(f" {'+' if n > 0 else '−'} {abs(n)}" for n in (draw.boost, action.modifier) if n)
    rolled = f"{face}{extras} = {number(total)}" if extras else str(face)
    decision.say(f"{player.name} rolls {rolled} for a {draw.tier} resource")
    if normalised(action.witness) == normalised(player.name):
        decision.warn("A roll needs a witness other than the player who makes it.")
    found = landing(league.pack, draw.tier, player.house, total)
    if found.stage == "choose" and len(found.choices) == 1:
        _gain(player, draw, found.choices[0], decision)
        return
    decision.add(DrawRolled(draw.id, total, found.stage, found.choices))
    if found.row and found.stage != "choose":
        decision.tell(f"{found.row.name} is a reroll for {player.house}.")
    decision.tell(_options(league, draw.tier, found.stage, found.choices))


def pick(league: League, action: do.Pick, decision: Decision) -> None:
    player, draw = _open_draw(league, action.player, action.draw, decision)
    chosen = next((row for row in draw.choices if normalised(row.name) == normalised(action.resource)), None)
    if chosen is None:
        raise Impossible(
            f"“{action.resource.strip()}” is not on offer. {what_next(league, draw)}", "resource"
        )
    decision.say(f"{player.name} picks {chosen.name}")
    _gain(player, draw, chosen, decision)


def pay_to_roll(league: League, action: do.PayToRoll, decision: Decision) -> None:
    player, draw = _open_draw(league, action.player, action.draw, decision)
    if draw.stage not in ("over", "under"):
        raise Impossible(f"Only a total over 100 or under 0 can be paid on. {what_next(league, draw)}")
    tier, price = draw.tier if draw.stage == "under" else tier_above(draw.tier), league.settings.roll_price
    if tier is None:
        raise Impossible(f"No table is above the greater one. {what_next(league, draw)}")
    afford(player, price, "rolling on", decision)
    working = f"After a total of {number(draw.total or 0)}, a roll on the {tier} table costs {price} CP"
    # A boost was bought for one table, and does not climb to the next.
    boost = draw.boost if tier == draw.tier else 0
    decision.add(
        Booked(player.id, "roll", -price, 0, draw.battle, working),
        DrawOpened(draw.id, player.id, tier, draw.source, boost, draw.battle),
    )
    decision.say(f"{player.name} pays to roll {'again' if tier == draw.tier else f'for a {tier} resource'}")
    decision.tell(f"It costs {price} CP.")


def forgo(league: League, action: do.Forgo, decision: Decision) -> None:
    player = lookup.player(league, action.player)
    draw = lookup.draw(league, player, action.draw)
    decision.add(DrawClosed(draw.id))
    decision.say(f"{player.name} gives up a {draw.tier} resource")


def what_next(league: League, draw: Draw) -> str:
    return _options(league, draw.tier, draw.stage, draw.choices)


def _options(league: League, tier: Tier, stage: Stage, choices: tuple[Resource, ...]) -> str:
    names, price = listed((row.name for row in choices), "or"), league.settings.roll_price
    if stage == "over":
        above = tier_above(tier)
        return f"Over 100: choose any {tier}{f', or pay {price} CP to roll a {above}' if above else ''}."
    if stage == "under":
        below = tier_below(tier)
        return (
            f"Under 0: {f'choose any {below}' if below else 'take nothing'}, or pay {price} CP to roll again."
        )
    return {
        "roll": "Roll a d100.",
        "choose": f"Choose {names}.",
        "choose-or-roll": f"Take {names}, or roll again.",
    }[stage]


def _rewarding_battle(league: League, named: str, player: Player) -> Battle:
    battle = battle_that_is(league, named, "played")
    side_of(battle, player)
    assert battle.outcome
    if battle.outcome.winners is None or battle.outcome.ending != "fought":
        ending = "draw" if battle.outcome.winners is None else battle.outcome.ending
        raise Impossible(f"{battle.code} was a {ending}, which has no reward.", "battle")
    if player.id in battle.claimed:
        raise Impossible(f"{player.name} has claimed the reward of {battle.code} already.")
    return battle


def _open_draw(league: League, named: str, draw_id: str, decision: Decision) -> tuple[Player, Draw]:
    player = playing(league, named, decision)
    return player, lookup.draw(league, player, draw_id)


def _gain(player: Player, draw: Draw, resource: Resource, decision: Decision) -> None:
    # Named after the draw, so that it is the same holding whichever roll or pick ends it.
    decision.add(DrawClosed(draw.id), Gained(f"{draw.id}.resource", player.id, resource))
    decision.tell(f"{player.name} gains {resource.name} ({resource.tier}).")
