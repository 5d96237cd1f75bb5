"""Actions on the league itself: its settings, its players and its weeks."""

from campaign_manager.games.common.references import PlayerName
from campaign_manager.games.common.setup import ChangeSettings as ChangeSettings
from campaign_manager.games.common.setup import Name as Name
from campaign_manager.games.silent_death.pack import Resource, Ship, Terrain, Weapon
from campaign_manager.journal.records import Action


class ChangePack(Action, tag="pack"):
    """Replaces the tables that are given."""

    name: str | None = None
    houses: tuple[str, ...] | None = None
    ships: tuple[Ship, ...] | None = None
    weapons: tuple[Weapon, ...] | None = None
    resources: tuple[Resource, ...] | None = None
    terrain: tuple[Terrain, ...] | None = None
    invented: tuple[str, ...] | None = None


class AddHouse(Action, tag="add-house"):
    """Adds a house that the pack's tables don't name."""

    house: str


class Join(Action, tag="join"):
    """A player enters with the starting kit, before the league starts or late."""

    player: str
    house: str
    resources: tuple[str, ...] = ()


class Rename(Action, tag="rename"):
    """Changes a player's name or house."""

    player: PlayerName
    name: str | None = None
    house: str | None = None


class Withdraw(Action, tag="withdraw"):
    """A player drops out. Their results stand, and their unplayed battles are cancelled."""

    player: PlayerName


class Reinstate(Action, tag="reinstate"):
    """A player who dropped out comes back."""

    player: PlayerName


class Start(Action, tag="start"):
    """Week 1 begins. The length defaults to one week fewer than there are players."""

    weeks: int | None = None


class SetLength(Action, tag="length"):
    """Makes the season longer or shorter."""

    weeks: int


class CloseWeek(Action, tag="close-week"):
    """Ends the week. Ending the last one crowns the Emperor."""


class SkipWeek(Action, tag="skip-week"):
    """Ends the week as a holiday, and makes the season one week longer."""


class BuyChallenge(Action, tag="buy-challenge"):
    """Buys a challenge. The weekly limit stays as it is."""

    player: PlayerName


class Adjust(Action, tag="adjust"):
    """The scorekeeper gives or takes CP or challenges, with a reason."""

    player: PlayerName
    cp: int
    reason: str
    challenges: int = 0


class RenameHouse(Action, tag="rename-house"):
    """Renames a house in every table and for every player. Another house's name merges the two."""

    house: str
    name: str


class Resume(Action, tag="resume"):
    """Moves a started league, with no battle yet, to the week that it had reached on paper."""

    week: int


class CarryOver(Action, tag="carry-over"):
    """Sets a player's totals to those kept elsewhere. A resource is "Name" or "Name (major)"."""

    player: PlayerName
    cp: int | None = None
    challenges: int | None = None
    wins: int | None = None
    losses: int | None = None
    draws: int | None = None
    resources: tuple[str, ...] = ()
