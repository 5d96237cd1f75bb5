"""Checks that a season's totals add up."""

from campaign_manager.games.billion_suns.state import BEACONS, Season
from campaign_manager.games.common.fixtures.audit import audit as audit_club


def audit(season: Season) -> list[str]:
    faults = audit_club(season.club)
    if season.club.playing != {battle.fixture for battle in season.live_battles()}:
        faults.append("The fixtures and the companion disagree on which games are being played.")
    for battle in season.battles.values():
        for player in battle.players:
            name = season.club.name_of(player)
            booked = sum(line.credits for line in battle.ledger if line.player == player)
            if booked != battle.credits[player]:
                faults.append(
                    f"{name}'s credits in {battle.code} add up to {booked}, not {battle.credits[player]}."
                )
            if battle.spent(player) != sum(s.kind.cost for s in battle.ships.values() if s.owner == player):
                faults.append(f"What {name} spent in {battle.code} is not what their ships cost.")
        for ship in battle.ships.values():
            if ship.hull < 0 or ship.destroyed != (ship.hull == 0):
                faults.append(f"In {battle.code}, the damage of {ship.label} does not fit its fate.")
            if any(BEACONS[beacon] != ship.sector for beacon in ship.beacons):
                faults.append(f"In {battle.code}, {ship.label} is marked at a beacon of the other sector.")
    return faults
