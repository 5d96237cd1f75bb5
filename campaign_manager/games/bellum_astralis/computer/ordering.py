"""The computer's order: it prices each in the VP that it should bring by the end, and gives the best."""

from collections.abc import Iterator

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import charting, economy, forces, odds
from campaign_manager.games.bellum_astralis.computer.building import danger
from campaign_manager.games.bellum_astralis.state import Fleet, Galaxy, World, link
from campaign_manager.games.bellum_astralis.trails import longest_trail
from campaign_manager.journal.decision import DieSource
from campaign_manager.journal.records import Action

_Priced = Iterator[tuple[float, Action]]
_WORTH_TRYING = 0.6


def best_order(galaxy: Galaxy, empire: str, die: DieSource) -> Action:
    plan = _Plan(galaxy, empire)
    options = [
        *plan.at_home(),
        *plan.trading(),
        *(o for f in galaxy.fleets_of(empire) for o in plan.sailing(f)),
    ]
    best = sorted(options, key=lambda option: -option[0])[:3]
    # A little chance between near equals keeps it from being predictable.
    return max(best, key=lambda option: option[0] * (1 + die(20) / 100))[1]


class _Plan:
    def __init__(self, galaxy: Galaxy, empire: str) -> None:
        self.galaxy, self.empire, self.settings = galaxy, empire, galaxy.settings
        self.worlds = galaxy.worlds_of(empire)
        self.turns = self.settings.turns - galaxy.turn + 1

    def over(self, vp: float, delay: int = 0) -> float:
        """What so many VP a turn come to, starting after a delay."""
        turns = max(0, self.turns - delay)
        return vp * (turns if self.settings.scoring == "every-turn" else min(1, turns))

    def prize(self, world: World) -> float:
        """A world's VP a turn, with a little for what it may grow into."""
        return forces.worth(self.settings, world.kind) + {"agricultural": 1, "industrial": 0.8}.get(
            world.kind, 0
        )

    def at_home(self) -> _Priced:
        galaxy, settings = self.galaxy, self.settings
        yield settings.imperial_vp + 0.01, do.Imperial(self.empire)
        to_core = settings.core_vp - settings.industrial_vp
        for world in self.worlds:
            safety = 1 - danger(galaxy, world) / 2
            if world.kind != "core" and galaxy.purses[self.empire].pp >= settings.promotion_cost:
                # An agricultural world takes two orders to become a core, so each counts for half the gain.
                by_farm = (
                    self.over(settings.industrial_vp - settings.agricultural_vp) + self.over(to_core, 1)
                ) / 2
                gain = self.over(to_core) if world.kind == "industrial" else by_farm
                yield gain * safety, do.Promote(self.empire, world.id)
            aboard = sum(len(fleet.troops) for fleet in galaxy.fleets_of(self.empire, world.id))
            can_settle = settings.settling == "at-once" and len(world.troops) + aboard > 2
            if can_settle and len(galaxy.routes[world.id]) < charting.MOST_ROUTES:
                yield self.over(1.7 * safety + aboard / 100), do.Discover(self.empire, world.id)

    def trading(self) -> _Priced:
        galaxy, live = self.galaxy, economy.live_trade(self.galaxy, self.empire)
        rivals = max([0, *(n for e, n in economy.route_lengths(galaxy).items() if e != self.empire)])
        holds = self.empire in economy.route_holders(galaxy)
        for world in self.worlds:
            for other in galaxy.neighbours(world.id):
                ends = link(world.id, other.id)
                if other.owner == self.empire and ends[0] == world.id and ends not in live:
                    lead = longest_trail((*live, ends)) - rivals
                    # Drawing level scores nothing, but takes the points from a rival.
                    wins = 0 if holds or lead < 0 else 1 if lead else 0.8
                    yields = (world.kind == "core") != (other.kind == "core")
                    yield (
                        self.over(self.settings.route_vp * wins + yields),
                        do.Trade(self.empire, *ends),
                    )

    def sailing(self, fleet: Fleet) -> _Priced:
        galaxy = self.galaxy
        if not fleet.troops:
            return
        reach, striking = forces.allowance(self.settings, fleet), forces.attack_range(self.settings)
        for key, path in forces.paths(galaxy, fleet).items():
            world = galaxy.worlds[key]
            if world.owner == self.empire or len(path) > reach + striking:
                continue
            if (chance := float(odds.of_taking(galaxy, fleet, world) or 0)) < _WORTH_TRYING:
                continue
            gain = chance * self.prize(world) * (1.2 if world.owner else 1)
            if len(path) <= striking:
                yield self.over(gain), do.Attack(self.empire, fleet.id, key)
            else:
                yield self.over(gain, 1) / 2, do.Move(self.empire, fleet.id, path[-1 - striking])
