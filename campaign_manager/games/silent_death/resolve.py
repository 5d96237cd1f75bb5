"""Names and shorthands become ids before deciding, so that no rename or correction can shift them."""

from functools import partial

from msgspec.structs import replace

from campaign_manager.games.common.references import with_ids
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.rules.benefits import weeks_owed
from campaign_manager.games.silent_death.rules.fleets import fleet_called, tpv_from_fates
from campaign_manager.games.silent_death.state import Holding, League, Player
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.records import Action


def with_named_ids(league: League, action: Action) -> Action:
    return with_ids(
        action, player=partial(lookup.player, league), battle=lambda code, _: lookup.battle(league, code)
    )


def resolve(league: League, action: Action) -> Action:
    match action := with_named_ids(league, action):
        case do.Challenge() | do.Arrange():
            return replace(action, battle=action.battle.strip() or lookup.next_code(league))
        case do.RollDraw() | do.Pick() | do.PayToRoll() | do.Forgo():
            return replace(action, draw=lookup.draw(league, league.players[action.player], action.draw).id)
        case do.Start(weeks=None):
            return do.Start(len(league.active_players()) - 1)
        case do.PassReward(won=None):
            return replace(action, won=league.battles[action.battle].won_by(action.player))
        case do.CountPieces(terrain=""):
            waiting = (each.name for each in league.battles[action.battle].terrain if each.pieces is None)
            return replace(action, terrain=next(waiting, ""))
        case do.WeeklyRoll(week=0):
            owner = league.players[action.player]
            owed = weeks_owed(league, owner, lookup.highest(lookup.holdings(owner, action.resource)))
            return replace(action, week=owed[0] if owed else league.week)
        case do.Result() if action.fates:
            return replace(action, tpv=action.tpv | tpv_from_fates(league, action))
        case do.AddShips() if action.fleet is not None:
            from campaign_manager.games.silent_death.offers import rows_in_place_of_fleet

            return rows_in_place_of_fleet(league, action)
        case do.UseFleet() if action.fleet:
            return replace(action, fleet=fleet_called(league.players[action.player], action.fleet).id)
        case do.Used():
            held = lookup.holdings(league.players[action.player], action.resource)
            return replace(action, resource=lookup.highest(held).id)
        case do.Trade():
            return replace(
                action, resource=lookup.holdings(league.players[action.player], action.resource)[0].id
            )
        case do.Share():
            held = lookup.holdings(league.players[action.player], action.resource)
            free = [each for each in held if each.owner == action.player and not each.partner]
            free = [each for each in free if each.resource.kind == "shared"] or free
            return replace(action, resource=lookup.highest(free or held).id)
        case do.Upgrade():
            owner = league.players[action.player]
            first = _to_give_up(owner, action.resources[0], action.tier, None)
            return replace(
                action, resources=(first.id, _to_give_up(owner, action.resources[1], action.tier, first).id)
            )
    return action


def _to_give_up(owner: Player, named: str, tier: str, taken: Holding | None) -> Holding:
    held = lookup.holdings(owner, named)
    name = held[0].resource.name
    of_tier = [holding for holding in held if holding.resource.tier == tier]
    if not of_tier:
        raise Impossible(f"{owner.name} holds no {tier} {name}.", "resources")
    found = next((holding for holding in of_tier if holding is not taken), None)
    if found is None:
        raise Impossible(f"{owner.name} holds only one {tier} {name}, and an upgrade takes two.", "resources")
    return found
