"""Names become ids before deciding, so that no rename or correction can shift what an entry meant."""

from campaign_manager.games.bellum_astralis.lookup import find
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.common.references import with_ids
from campaign_manager.journal.records import Action


def resolve(galaxy: Galaxy, action: Action) -> Action:
    return with_ids(
        action,
        player=lambda name, field: find(galaxy.empires, name, "empire", field),
        world=lambda name, field: find(galaxy.worlds, name, "world", field),
        fleet=lambda name, field: find(galaxy.fleets, name, "fleet", field),
    )
