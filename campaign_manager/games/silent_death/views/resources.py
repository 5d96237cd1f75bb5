"""What each player holds, and the pack's ships."""

from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.journal.records import Record


class Held(Record):
    player: str
    resource: str
    tier: str
    active: bool  # of several with one name, only the highest works
    duration: str
    kind: str
    shared_with: str
    effect: str
    player_id: str
    holding_id: str


class ShipRow(Record):
    ship: str
    bpv: int
    houses: tuple[str, ...]
    miniature: str
    gunners: int


def held_by(league: League, player: Player) -> list[Held]:
    rows = []
    for holding in player.holdings.values():
        row = holding.resource
        active = lookup.highest(lookup.namesakes(player, row.name)) is holding
        other = holding.partner if holding.owner == player.id else holding.owner
        about = (row.duration, row.kind, league.name_of(other) if other else "", row.effect)
        rows.append(Held(player.name, row.name, row.tier, active, *about, player.id, holding.id))
    return rows


def resources(league: League) -> list[Held]:
    return [row for player in league.players.values() for row in held_by(league, player)]


def ships(league: League) -> list[ShipRow]:
    return [ShipRow(s.name, s.bpv, s.houses, s.miniature or s.name, s.gunners) for s in league.pack.ships]
