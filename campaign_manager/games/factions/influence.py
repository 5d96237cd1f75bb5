"""Who holds a system: IP, outposts, control, access, and the grids that control opens."""

from campaign_manager.games.factions.grids import Grid, around
from campaign_manager.games.factions.settings import Settings
from campaign_manager.games.factions.state import Fleet, Galaxy, Stock, System
from campaign_manager.games.factions.strength import has_heavy_warship, shortfall, why_unfit
from campaign_manager.journal.records import Record


class Claim(Record):
    """One faction's standing on a system."""

    faction: str
    built: int  # IP from entries other than ground units
    ground: int
    opposing: int
    required: int
    reduced: bool = False  # to an outpost, by a blockade

    @property
    def controls(self) -> bool:
        return not (self.lacks or self.reduced)

    def is_outpost(self, settings: Settings) -> bool:
        """Whether it is an outpost and no more."""
        return self.ip >= settings.outpost_ip if self.lacks else self.reduced

    @property
    def ip(self) -> int:
        return self.built + self.ground

    @property
    def required_built(self) -> int:
        return -(-self.required // 3)

    @property
    def lacks_built(self) -> int:
        return max(0, self.required_built - self.built)

    @property
    def lacks(self) -> int:
        """The least IP that would give control, `lacks_built` included."""
        return max(self.required - self.ip, self.lacks_built)


def ground_ip(galaxy: Galaxy, stock: Stock) -> int:
    return sum(galaxy.builds[item].score for item in stock.items if item in galaxy.builds)


def ip_on(galaxy: Galaxy, system: System, faction: str) -> int:
    stock = system.stocks.get(faction)
    return stock.ip + ground_ip(galaxy, stock) if stock else 0


def claims(galaxy: Galaxy, system: System, *, everyone: bool = False) -> list[Claim]:
    """The claims on a system of the factions with IP there, or of all, the strongest first."""
    settings = galaxy.settings
    held = {whose: (s.ip, ground_ip(galaxy, s)) for whose, s in system.stocks.items() if whose}
    totals = {whose: max(0, sum(figures)) for whose, figures in held.items()}
    found = []
    for whose in galaxy.factions if everyone else (whose for whose, total in totals.items() if total):
        others = [total for other, total in totals.items() if other != whose]
        opposing = sum(others) if settings.opposing == "all" else max(others, default=0)
        required = max(opposing + settings.control_margin, settings.control_minimum)
        reduced = settings.blockaded == "outpost" and is_blockaded(galaxy, system.id, whose)
        found.append(Claim(whose, *held.get(whose, (0, 0)), opposing, required, reduced))
    return sorted(found, key=lambda claim: -claim.ip)


def controller(galaxy: Galaxy, system: System) -> str:
    strongest = claims(galaxy, system)[:1]
    return strongest[0].faction if strongest and strongest[0].controls else ""


def is_blockaded(galaxy: Galaxy, system: str, faction: str) -> bool:
    return system in galaxy.sieges and galaxy.sieges[system].against == faction


def ruler(galaxy: Galaxy, system: System) -> str:
    """The controller, unless a blockade has reduced it to an outpost."""
    holder = controller(galaxy, system)
    return "" if is_blockaded(galaxy, system.id, holder) else holder


def has_outpost(galaxy: Galaxy, system: System, faction: str) -> bool:
    return ip_on(galaxy, system, faction) >= galaxy.settings.outpost_ip


def can_repair_at(galaxy: Galaxy, system: System, faction: str) -> bool:
    hosts = (host for host in system.stocks if host and galaxy.grants(host, faction, "repair"))
    return any(has_outpost(galaxy, system, host) for host in hosts)


def stands_against(galaxy: Galaxy, fleet: Fleet, faction: str) -> bool:
    """Whether it is fit, and no ally of that faction."""
    return not galaxy.grants(fleet.faction, faction, "alliance") and not shortfall(galaxy, fleet)


def would_contest(galaxy: Galaxy, fleet: Fleet, rp: int) -> bool:
    """Whether those RP may pass a blockade, because they make a fleet there fit to contest it."""
    siege = galaxy.sieges.get(fleet.system) if galaxy.settings.blockade_repair == "contests" else None
    if siege is None or galaxy.grants(fleet.faction, siege.faction, "alliance"):
        return False
    return 0 < shortfall(galaxy, fleet) <= rp


def why_resisted(galaxy: Galaxy, system: System, faction: str) -> str:
    holder = ruler(galaxy, system)
    if not holder or galaxy.grants(holder, faction, "access"):
        return ""
    for fleet in galaxy.fleets_at(system.id):
        guards = galaxy.grants(fleet.faction, holder, "alliance") and faction not in fleet.beaten_by
        if guards and stands_against(galaxy, fleet, faction):
            return (
                f"{fleet.name} guards {system.name}. {galaxy.name_of(faction)} must defeat it, "
                f"or get access from {galaxy.name_of(holder)}."
            )
    return ""


def why_no_access(galaxy: Galaxy, system: System, faction: str) -> str:
    """Why a faction cannot earn there. A fit fleet that nothing resists breaks a denial."""
    if resisted := why_resisted(galaxy, system, faction):
        return resisted
    holder = ruler(galaxy, system)
    if (holder, faction) not in system.denials:
        return ""
    if any(f.faction == faction and not shortfall(galaxy, f) for f in galaxy.fleets_at(system.id)):
        return ""
    return (
        f"{galaxy.name_of(holder)} denies {galaxy.name_of(faction)} IP, RP and credits on {system.name}. "
        "It takes a fit fleet in orbit, or the denial lifted."
    )


def why_no_blockade(galaxy: Galaxy, fleet: Fleet, system: System) -> str:
    """What stops a blockade from starting, and ends one that has."""
    if fleet.system != system.id:
        return f"{fleet.name} has left."
    if not has_heavy_warship(galaxy, fleet):
        return f"{fleet.name} has no heavy military ship."
    if unfit := why_unfit(galaxy, fleet):
        return unfit
    rivals = (other for other in galaxy.fleets_at(system.id) if stands_against(galaxy, other, fleet.faction))
    if rival := next(rivals, None):
        return f"{rival.name} contests {system.name}."
    return ""


def holds_grid(galaxy: Galaxy, grid: Grid, faction: str) -> bool:
    systems = galaxy.by_grid.get(grid, ())
    ruled = sum(ruler(galaxy, galaxy.systems[system]) == faction for system in systems)
    return bool(systems) and ruled >= min(len(systems), galaxy.settings.systems_to_open)


def is_open(galaxy: Galaxy, grid: Grid, faction: str) -> bool:
    """Whether a faction may enter a grid: it has an outpost there, or holds it or a neighbour."""
    if any(has_outpost(galaxy, galaxy.systems[system], faction) for system in galaxy.by_grid.get(grid, ())):
        return True
    return any(holds_grid(galaxy, near, faction) for near in (grid, *around(grid)))


def open_grids(galaxy: Galaxy, faction: str) -> set[Grid]:
    present = [system for system in galaxy.systems.values() if faction in system.stocks]
    found = {system.grid for system in present if has_outpost(galaxy, system, faction)}
    for grid in {system.grid for system in present}:
        if holds_grid(galaxy, grid, faction):
            found.update((grid, *around(grid)))
    return found
