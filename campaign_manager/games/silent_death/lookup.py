"""Finding a player, a battle, a draw or a held resource, by id or by what people call it."""

from collections.abc import Iterable

from campaign_manager.games.common.words import normalised
from campaign_manager.games.silent_death.pack import TIERS
from campaign_manager.games.silent_death.state import Battle, Draw, Holding, League, Player
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.errors import did_you_mean


def player(league: League, named: str, field: str = "player") -> Player:
    if found := league.players.get(named) or league.player_named(named):
        return found
    if named.endswith(".player"):
        raise Impossible("One of its players is not in the league at that point.", field)
    hint = did_you_mean(named.strip(), (other.name for other in league.players.values()))
    raise Impossible(f"Nobody called “{named.strip()}” is in the league.{hint}", field)


def battle(league: League, named: str) -> Battle:
    if found := league.battles.get(named) or league.battle_coded(named):
        return found
    if named.endswith(".battle"):
        raise Impossible("Its battle does not exist at that point.", "battle")
    raise Impossible(f"There is no battle “{named.strip()}”.", "battle")


def next_code(league: League) -> str:
    number = len(league.battles) + 1
    while f"b{number}" in league.by_code:
        number += 1
    return f"B{number}"


def draw(league: League, owner: Player, draw_id: str) -> Draw:
    """That draw, or with no id the player's oldest."""
    candidates = [league.draws.get(draw_id)] if draw_id else league.draws.values()
    found = next((each for each in candidates if each and each.player == owner.id), None)
    if found is None:
        raise Impossible(f"{owner.name} has no {'such ' if draw_id else ''}resource waiting to be drawn.")
    return found


def holdings(owner: Player, named: str) -> list[Holding]:
    """A player's resources by id or name: the lowest tier first, and within a tier their own first."""
    if named in owner.holdings:
        return [owner.holdings[named]]
    if named.endswith(".resource"):
        raise Impossible(f"{owner.name} does not hold that resource at that point.", "resource")
    found = namesakes(owner, named)
    if not found:
        hint = did_you_mean(named, (holding.resource.name for holding in owner.holdings.values()))
        raise Impossible(f"{owner.name} holds no resource called “{named.strip()}”.{hint}", "resource")
    return found


def namesakes(owner: Player, name: str) -> list[Holding]:
    found = [
        holding
        for holding in owner.holdings.values()
        if normalised(holding.resource.name) == normalised(name)
    ]
    return sorted(found, key=lambda holding: (TIERS.index(holding.resource.tier), holding.owner != owner.id))


def highest(found: Iterable[Holding]) -> Holding:
    """The resource of the highest tier, which is the one that works among several of one name."""
    return max(found, key=lambda holding: TIERS.index(holding.resource.tier))
