"""Resources that a player holds: the starting picks, sharing, using, upgrading and trading."""

from collections.abc import Iterable

from campaign_manager.games.common.words import normalised
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.effects import (
    Booked,
    DrawOpened,
    Gained,
    Lost,
    PicksChanged,
    Shared,
    TemporarySettled,
)
from campaign_manager.games.silent_death.pack import Tier
from campaign_manager.games.silent_death.rules.checks import afford, battle_that_is, playing, side_of
from campaign_manager.games.silent_death.rules.draws import names_house, table, tier_above, tier_below
from campaign_manager.games.silent_death.rules.terrain import check_unspent
from campaign_manager.games.silent_death.settings import Settings
from campaign_manager.games.silent_death.state import Holding, League, Player
from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.errors import did_you_mean


def choose(league: League, action: do.Choose, decision: Decision) -> None:
    player = playing(league, action.player, decision)
    if player.starting_picks <= 0:
        decision.object("picks", f"{player.name} has chosen every starting resource already.", "resource")
    held = (holding.resource.name for holding in player.holdings.values())
    name = gain_starting(
        league, player.id, player.house, action.resource, held, decision.new_id("resource"), decision
    )
    decision.say(f"{player.name} chooses {name} to start with")


def gain_starting(
    league: League,
    player_id: str,
    house: str,
    named: str,
    held: Iterable[str],
    holding_id: str,
    decision: Decision,
) -> str:
    """Gives a player the minor resource that they named, and returns its name as the table has it."""
    minors = table(league.pack, "minor")
    rows = [row for row in minors if normalised(row.name) == normalised(named)]
    if not rows:
        hint = did_you_mean(named, (row.name for row in minors))
        raise Impossible(f"There is no minor resource called “{named.strip()}”.{hint}", "resource")
    row = next((row for row in rows if not names_house(row.reroll, house)), rows[0])
    if names_house(row.reroll, house):
        decision.object(
            f"reroll:{normalised(named)}",
            f"{row.name} is a reroll for {house}, and cannot be chosen.",
            "resource",
        )
    if normalised(named) in map(normalised, held):
        decision.warn(f"Two of {row.name} do not add up: only one of them works.")
    decision.add(PicksChanged(player_id, -1), Gained(holding_id, player_id, row))
    decision.tell(f"Takes {row.name}.")
    return row.name


def share(league: League, action: do.Share, decision: Decision) -> None:
    player = playing(league, action.player, decision)
    partner = playing(league, action.with_, decision, "with_")
    holding = _own(league, player, action.resource, "name its partner")
    name = holding.resource.name
    if holding.resource.kind != "shared":
        raise Impossible(f"{name} is not a shared resource.", "resource")
    if partner is player:
        raise Impossible(f"{name} is shared with another player.", "with_")
    if holding.partner:
        decision.object(
            "shared", f"{player.name} shares {name} with {league.name_of(holding.partner)} already."
        )
    decision.add(Shared(holding.id, partner.id))
    decision.say(f"{player.name} shares {name} with {partner.name}")


def used(league: League, action: do.Used, decision: Decision) -> None:
    battle, player = battle_that_is(league, action.battle, "played"), playing(league, action.player, decision)
    side_of(battle, player)
    holding = lookup.holdings(player, action.resource)[0]
    name, tier = holding.resource.name, holding.resource.tier
    if holding.resource.duration != "temporary":
        raise Impossible(f"{player.name}'s {tier} {name} is permanent, and is not used up.", "resource")
    if (player.id, normalised(name)) in battle.settled:
        raise Impossible(f"{player.name}'s {name} is settled for {battle.code} already.", "resource")
    decision.add(TemporarySettled(battle.id, player.id, name))
    decision.say(f"{battle.code}: {player.name} used {name}{' and keeps it' if action.keep else ''}")
    pays = holding.resource.cp_per_kill or holding.resource.cp_per_win
    if pays and normalised(name) not in map(normalised, league.played_in(battle, player.id)):
        decision.warn(
            f"{name} was not entered with the result, so it paid no CP. Correct the result for that."
        )
    if action.keep:
        price = keep_price(league.settings, tier)
        afford(player, price, f"keeping a {tier} resource", decision)
        decision.add(
            Booked(player.id, "keep", -price, 0, battle.id, f"Keeping {name}, a {tier}, costs {price} CP")
        )
        decision.tell(f"It costs {price} CP.")
        return
    decision.add(Lost(holding.id))
    decision.tell("It is lost.")
    if below := tier_below(tier):
        decision.add(DrawOpened(decision.new_id("draw"), holding.owner, below, "used", battle=battle.id))
        decision.tell(f"{league.name_of(holding.owner)} draws a {below} resource in its place.")


def upgrade(league: League, action: do.Upgrade, decision: Decision) -> None:
    player, above = playing(league, action.player, decision), tier_above(action.tier)
    if above is None:
        raise Impossible("No tier is above greater, so greater resources cannot be upgraded.", "tier")
    given = [_own(league, player, named, "upgrade it") for named in action.resources]
    if given[0] is given[1] or any(holding.resource.tier != action.tier for holding in given):
        raise Impossible(f"An upgrade takes two {action.tier} resources.", "resources")
    for name in dict.fromkeys(holding.resource.name for holding in given):
        check_unspent(league, player.id, name, None, decision)
    decision.add(*(Lost(holding.id) for holding in given))
    decision.add(DrawOpened(decision.new_id("draw"), player.id, above, "upgrade"))
    decision.say(f"{player.name} upgrades {given[0].resource.name} and {given[1].resource.name}")
    decision.tell(f"Both are given up for a draw on the {above} table.")


def trade(league: League, action: do.Trade, decision: Decision) -> None:
    player = playing(league, action.player, decision)
    holding = _own(league, player, action.resource, "trade it")
    name, tier = holding.resource.name, holding.resource.tier
    namesakes = lookup.namesakes(player, name)
    if len(namesakes) < 2:
        decision.object(
            "duplicate", f"{player.name} holds only one {name}; a trade needs a duplicate.", "resource"
        )
    elif namesakes[0].resource.tier != tier:
        decision.object("duplicate", f"Only the lowest {name} can be traded.", "resource")
    wanted = tier_above(tier) if action.up else tier
    if wanted is None:
        raise Impossible("No tier is above greater, so a greater resource cannot be traded up.", "up")
    decision.say(f"{player.name} trades a {tier} {name} for a {wanted} draw")
    if action.up:
        price = trade_price(league.settings, tier)
        afford(player, price, "trading up", decision)
        decision.add(
            Booked(player.id, "trade", -price, working=f"Trading {name}, a {tier}, up costs {price} CP")
        )
        decision.tell(f"It costs {price} CP.")
    decision.add(Lost(holding.id), DrawOpened(decision.new_id("draw"), player.id, wanted, "trade"))


def trade_price(settings: Settings, tier: Tier) -> int:
    return settings.trade_minor_price if tier == "minor" else settings.trade_major_price


def keep_price(settings: Settings, tier: Tier) -> int:
    return {"minor": settings.keep_minor_price, "major": settings.keep_major_price}.get(
        tier, settings.keep_greater_price
    )


def _own(league: League, player: Player, holding_id: str, verb: str) -> Holding:
    holding = lookup.holdings(player, holding_id)[0]
    if holding.owner != player.id:
        owner = league.name_of(holding.owner)
        raise Impossible(f"Only {owner}, who gained {holding.resource.name}, may {verb}.", "resource")
    return holding
