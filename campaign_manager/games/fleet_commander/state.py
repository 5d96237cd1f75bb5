"""A club's season: its league, and the board of every game that was played in the app."""

from campaign_manager.games.common.fixtures.state import Club, Format
from campaign_manager.games.common.members import Details
from campaign_manager.games.fleet_commander.battle import Battle
from campaign_manager.games.fleet_commander.pack import Pack
from campaign_manager.games.fleet_commander.settings import Settings

FORMAT = Format(traits=("faction", "commander"), spare_score="VP")


class Season:
    def __init__(self) -> None:
        self.name = ""
        self.settings = Settings()
        self.pack = Pack()
        self.club = Club(FORMAT, self.settings)
        self.details: dict[str, Details] = {}  # private, by player
        self.battles: dict[str, Battle] = {}  # by game, the latest set up last

    def running(self) -> list[Battle]:
        return [battle for battle in self.battles.values() if not battle.ending]

    def latest(self) -> Battle | None:
        """The board that somebody opening the campaign wants to see."""
        return next(reversed(self.running() or self.battles.values()), None)
