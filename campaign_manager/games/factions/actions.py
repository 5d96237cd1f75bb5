"""What a referee can enter. Everything is given by name and stored by id."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import field
from msgspec.structs import asdict

from campaign_manager.games.common.choosers import Chooser
from campaign_manager.games.common.references import Names, PlayerName
from campaign_manager.games.common.setup import ChangeSettings as ChangeSettings
from campaign_manager.games.common.setup import Name as Name
from campaign_manager.games.factions.state import Kind, Right, Role, Size
from campaign_manager.journal.records import Action, Record

FleetName = Annotated[str, Names("fleet")]
ForceName = Annotated[str, Names("force")]  # a fleet or a faction
HolderName = Annotated[str, Names("holder")]  # a fleet, a faction or "unclaimed"
SystemName = Annotated[str, Names("system")]
PlaceName = Annotated[str, Names("place")]  # a system or a grid
EntryName = Annotated[str, Names("entry")]
ItemName = Annotated[str, Names("item")]
BattleCode = Annotated[str, Names("battle")]


class SystemRow(Record):
    name: str
    grid: str
    notes: str = ""


class EntryRow(Record):
    name: str
    faction: PlayerName
    system: SystemName
    kind: Kind
    score: int
    xp: int | None = None
    role: Role | None = None
    size: Size | None = None
    bays: int = 0
    hangar: int = 0
    hyperdrive: float = 4

    def action(self, revising: str = "") -> "Enter":
        return Enter(**asdict(self), entry=revising)


class SetTables(Action, tag="tables"):
    """Adds or updates systems and entries by name, and takes away those named as removed."""

    systems: tuple[SystemRow, ...] = ()
    entries: tuple[EntryRow, ...] = ()
    removed_systems: tuple[str, ...] = ()
    removed_entries: tuple[str, ...] = ()


class SetFaction(Action, tag="faction"):
    """Founds a faction or, given one, changes its name and leader."""

    name: str
    leader: str = ""
    faction: PlayerName = ""


class Permit(Action, tag="permit"):
    """Sets all that one faction allows another. An alliance includes access and repair."""

    by: PlayerName
    to: PlayerName
    rights: tuple[Right, ...]


class SetSystem(Action, tag="system"):
    """Charts a system in a grid such as C4 or, given one, renames or moves it."""

    name: str
    grid: str
    notes: str = ""
    system: SystemName = ""


class RemoveSystem(Action, tag="remove-system"):
    """Takes a system that holds nothing off the map."""

    system: SystemName


class Enter(Action, tag="entry"):
    """Books a scored entry or, given one, revises it. A starship needs its role and class (size).

    average gives the Score with its decimals, in place of score.
    """

    name: str
    faction: PlayerName
    system: SystemName
    kind: Kind
    score: int
    xp: int | None = None
    role: Role | None = None
    size: Size | None = None
    bays: int = 0
    hangar: int = 0
    hyperdrive: float = 4
    entry: EntryName = ""
    average: float | None = None


class SendIn(Enter, tag="send-in"):
    """An entry from a faction's leader. With a score of 0 it books nothing, and is yet to be scored."""

    link: str = ""  # where the model can be seen


class Withdraw(Action, tag="withdraw-entry"):
    """Takes an entry out of the books, with what it earned."""

    entry: EntryName


class Acquire(Action, tag="asset"):
    """Puts cargo or an upgrade in a faction's store, for a price in all if it has one."""

    name: str
    faction: PlayerName
    system: SystemName
    kind: Literal["goods", "upgrade"] = "goods"
    modifier: int = 0
    count: int = 1
    rp: int = 0
    credits: int = 0


class Expend(Action, tag="use-up"):
    """Takes an asset out of play."""

    item: ItemName
    reason: str


class Adjust(Action, tag="adjust"):
    """The referee's edit of what a fleet has, or of what a faction has on a system."""

    holder: ForceName
    reason: str
    system: SystemName = ""
    ip: int = 0
    rp: int = 0
    credits: int = 0


class Transfer(Action, tag="transfer"):
    """Moves goods between two holders in one place: each a fleet, a faction's store, or "unclaimed"."""

    source: HolderName
    target: HolderName
    rp: int = 0
    credits: int = 0
    cargo: tuple[ItemName, ...] = ()
    system: SystemName = ""  # needed only if neither is a fleet
    ship: EntryName = ""  # whose bays to fill first


class PassSalvage(Action, tag="pass-salvage"):
    """The winner gives up its first call on what was dropped in a battle."""

    battle: BattleCode
    chooser: Chooser = ""


class FitUpgrade(Action, tag="fit"):
    """Fits an upgrade from the fleet's cargo, or from its faction's store where it is."""

    fleet: FleetName
    item: ItemName


class Muster(Action, tag="fleet"):
    """Forms a fleet or, given one, sets its name and ships. Carried maps a light ship to its carrier."""

    name: str
    ships: tuple[EntryName, ...]
    carried: dict[EntryName, EntryName] = field(default_factory=dict)
    fund: bool = False  # also assign the RP that it lacks
    fleet: FleetName = ""


class Disband(Action, tag="disband"):
    """Docks a fleet's ships at its system, and lands all that it has."""

    fleet: FleetName


class Move(Action, tag="move"):
    """Moves a fleet to a system, or to deep space in a grid."""

    fleet: FleetName
    place: PlaceName = field(name="to")
    posted: datetime | None = None


class Repair(Action, tag="repair"):
    """Tops a fleet's RP up to its total Score, from its faction's store at the outpost where it is."""

    fleet: FleetName


class Declare(Action, tag="declare"):
    """Declares an attack on a fleet or, naming a faction, on its garrison. System says where drops go."""

    fleet: FleetName
    target: ForceName
    message: str = ""
    battle: str = ""
    system: SystemName = ""
    posted: datetime | None = None


class Stand(Action, tag="stand"):
    """The defender stands, or the referee confirms that its time ran out."""

    battle: BattleCode
    posted: datetime | None = None
    chooser: Chooser = ""


class Retreat(Action, tag="retreat"):
    """The defender jumps away. Cargo and ships are its picks: items to drop, and carried ships to pay for."""

    battle: BattleCode
    place: PlaceName = field(name="to")
    cargo: tuple[ItemName, ...] = ()
    ships: tuple[EntryName, ...] = ()
    posted: datetime | None = None
    chooser: Chooser = ""


class PostLog(Action, tag="log"):
    """Posts a BattleLog, the attacker's first. The second one decides the battle.

    total gives the sum of the dice in place of their faces.
    """

    dice_fields = ("d4",)

    battle: BattleCode
    d4: tuple[int, ...] | None = None
    modifier: int = 0
    note: str = ""
    side: Literal["", "attacker", "defender"] = ""
    total: int | None = None
    pool: int = 0  # filled in: how many dice made the total, so that it lapses if a correction changes them
    chooser: Chooser = ""


class DropLosses(Action, tag="losses"):
    """The loser drops half its RP and half its cargo, starting with the items that it picks.

    With exact, too few picks are refused rather than made up.
    """

    battle: BattleCode
    cargo: tuple[ItemName, ...] = ()
    exact: bool = False
    chooser: Chooser = ""


class Aftermath(Action, tag="aftermath"):
    """The loser stays or, given somewhere to go, leaves."""

    battle: BattleCode
    place: PlaceName = field(name="to", default="")
    posted: datetime | None = None
    chooser: Chooser = ""


class CallOff(Action, tag="call-off"):
    """The referee ends an engagement that has no result yet."""

    battle: BattleCode
    reason: str


class SetGarrison(Action, tag="garrison"):
    """Stations or restores a faction's garrison. A Score of 0 removes it."""

    system: SystemName
    faction: PlayerName
    score: int


class Deny(Action, tag="deny"):
    """A system's controller denies a faction IP, RP and credits there, or lifts the denial."""

    system: SystemName
    faction: PlayerName
    lift: bool = False
    chooser: Chooser = ""


class Blockade(Action, tag="blockade"):
    """Blockades the system where a fleet is: against a faction, or else its strongest opponent there."""

    fleet: FleetName
    faction: PlayerName = ""


class Subjugate(Action, tag="subjugate"):
    """Subjugates a blockaded system."""

    system: SystemName
    chooser: Chooser = ""


class LiftSiege(Action, tag="lift"):
    """Gives up a blockade."""

    system: SystemName
    chooser: Chooser = ""
