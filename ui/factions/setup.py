"""The new campaign's factions, and whether it keeps the invented sector."""

from campaign_manager.games.common.words import counted, normalised
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.journal.records import Action
from ui.tables.players_page import PlayerListPage
from ui.widgets.fields import Tick


class FactionsPage(PlayerListPage):
    side_is_person = True

    def __init__(self, galaxy: Galaxy) -> None:
        self._galaxy = galaxy
        super().__init__(
            "leader", [(faction.name, "") for faction in galaxy.factions.values()], what="faction"
        )
        self._invented = tuple(s.name for s in galaxy.systems.values() if s.invented and not galaxy.builds)
        self.empty_map = Tick(
            f"Start with an empty map, in place of the {len(self._invented)} invented systems"
        )
        if self._invented:
            self.below.addWidget(self.empty_map)

    def first_actions(self) -> list[Action]:
        known = self._galaxy.by_name
        actions: list[Action] = [
            do.SetFaction(each.name, each.side, known.get(("force", normalised(each.name)), ""))
            for each in self.entrants
        ]
        return actions + ([do.SetTables(removed_systems=self._invented)] if self.empty_map.value() else [])

    def tally(self) -> str:
        return (
            f"{counted(len(self.entrants), 'faction')}. A leader is optional, and more can be founded later."
        )
