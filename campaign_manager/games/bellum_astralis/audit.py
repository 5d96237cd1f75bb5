"""What must always hold, checked against the state."""

from msgspec.structs import astuple

from campaign_manager.games.bellum_astralis import forces
from campaign_manager.games.bellum_astralis.state import Galaxy


def audit(galaxy: Galaxy) -> list[str]:
    faults = []
    for empire in galaxy.empires.values():
        held = astuple(galaxy.purses[empire.id])
        lines = [astuple(line.change) for line in galaxy.ledger if line.empire == empire.id]
        if held != tuple(sum(line[n] for line in lines) for n in range(len(held))):
            faults.append(f"{empire.name}'s ledger does not add up to what it holds.")
        if min(held) < 0:
            faults.append(f"{empire.name} holds less than nothing of something.")
    for fleet in galaxy.fleets.values():
        if len(fleet.troops) > forces.space(galaxy.settings, fleet):
            faults.append(f"{fleet.name} carries more troops than its freighters hold.")
        if min(fleet.ships) < 0 or not any(fleet.ships) or fleet.at not in galaxy.worlds:
            faults.append(f"{fleet.name} has no ships, or is off the map.")
    for world in galaxy.worlds.values():
        if bool(world.owner) != bool(world.troops) or (world.troops and world.bugs) or world.bugs < 0:
            faults.append(f"The owner, troops and bugs of {world.name} do not agree.")
    return faults
