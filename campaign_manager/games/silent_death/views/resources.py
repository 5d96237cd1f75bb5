"""What each player holds, and the pack's ships."""

from campaign_manager.games.common.words import signed
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.pack import Pack, Resource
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
    pays: str  # the part of its effect that the app reckons
    player_id: str
    holding_id: str


class ShipRow(Record):
    ship: str
    bpv: int
    houses: tuple[str, ...]
    miniature: str
    gunners: int


def pays(row: Resource) -> str:
    parts = (
        row.cp_per_kill and f"{signed(row.cp_per_kill)} CP a kill",
        row.cp_per_win and f"{signed(row.cp_per_win)} CP a win",
        row.weekly_cp and f"{row.weekly_cp} CP a week",
        row.budget and f"{signed(row.budget)} points",
        row.kind == "terrain" and row.pieces and f"{row.pieces} pieces",
    )
    return ", ".join(part for part in parts if isinstance(part, str) and part)


def nature(row: Resource) -> str:
    """A resource's kind in words, such as "Minor, temporary, terrain"."""
    return ", ".join(filter(None, (row.tier.capitalize(), row.duration, row.kind)))


def invented_note(pack: Pack, table: str = "resources") -> str:
    """What to say wherever a user meets that table, if any of it came from the starter pack."""
    verb = "are" if table.endswith("s") else "is"
    return (
        f"The starter pack's {table} {verb} invented."
        if any(part.endswith(table) for part in pack.invented)
        else ""
    )


def held_by(league: League, player: Player) -> list[Held]:
    rows = []
    for holding in player.holdings.values():
        row = holding.resource
        active = lookup.highest(lookup.namesakes(player, row.name)) is holding
        other = holding.partner if holding.owner == player.id else holding.owner
        about = (row.duration, row.kind, league.name_of(other) if other else "", row.effect, pays(row))
        rows.append(Held(player.name, row.name, row.tier, active, *about, player.id, holding.id))
    return rows


def resources(league: League) -> list[Held]:
    return [row for player in league.players.values() for row in held_by(league, player)]


def ships(league: League) -> list[ShipRow]:
    return [ShipRow(s.name, s.bpv, s.houses, s.miniature or s.name, s.gunners) for s in league.pack.ships]
