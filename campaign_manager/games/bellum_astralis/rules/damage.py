"""Which ships a beaten side may give up. As much damage as can be must be soaked up."""

from collections.abc import Mapping, Sequence

from campaign_manager.games.bellum_astralis import forces
from campaign_manager.games.bellum_astralis.state import Engagement, Fleet, Galaxy, Ships

NONE: Ships = (0, 0, 0)


def losers(galaxy: Galaxy, engagement: Engagement) -> list[Fleet]:
    if engagement.won:
        return galaxy.hostile_fleets(engagement.empire, engagement.world)
    return [galaxy.fleets[engagement.fleet]]


def ways(galaxy: Galaxy, engagement: Engagement) -> list[Ships]:
    """Every legal choice of ships for the side to lose, the cheapest to do without first."""
    fleets, costs, damage = losers(galaxy, engagement), forces.soaks(galaxy.settings), engagement.damage
    pool = total([fleet.ships for fleet in fleets])
    options = []
    for cruisers in range(min(pool[0], damage // costs[0]) + 1):
        for frigates in range(min(pool[1], (damage - cruisers * costs[0]) // costs[1]) + 1):
            rest = damage - cruisers * costs[0] - frigates * costs[1]
            options.append((cruisers, frigates, min(pool[2], rest // costs[2])))
    most = max(forces.weighed(option, costs) for option in options)
    cargo = sum(len(fleet.troops) for fleet in fleets)

    def regret(lost: Ships) -> tuple[int, int]:
        drowned = max(0, cargo - (pool[2] - lost[2]) * galaxy.settings.freighter_space)
        return 4 * lost[0] + drowned, lost[2]

    return sorted((option for option in options if forces.weighed(option, costs) == most), key=regret)


def suggested(galaxy: Galaxy, engagement: Engagement) -> Mapping[str, Ships]:
    """The loss that costs the side least."""
    return shared_out(galaxy, engagement, ways(galaxy, engagement)[0])


def shared_out(galaxy: Galaxy, engagement: Engagement, owed: Ships) -> Mapping[str, Ships]:
    """Those ships by fleet, taken from the emptiest fleets first."""
    losses = {}
    for fleet in sorted(losers(galaxy, engagement), key=lambda fleet: len(fleet.troops)):
        lost = min(owed[0], fleet.ships[0]), min(owed[1], fleet.ships[1]), min(owed[2], fleet.ships[2])
        losses[fleet.id], owed = lost, forces.plus(owed, lost, -1)
    return losses


def is_forced(galaxy: Galaxy, engagement: Engagement) -> bool:
    options, fleets = ways(galaxy, engagement), losers(galaxy, engagement)
    return len(options) == 1 and (len(fleets) == 1 or options[0] in (NONE, total([f.ships for f in fleets])))


def total(ships: Sequence[Ships]) -> Ships:
    return sum(each[0] for each in ships), sum(each[1] for each in ships), sum(each[2] for each in ships)
