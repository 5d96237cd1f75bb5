"""What a scorekeeper can enter. Players, battles and resources are given by name and stored by id."""

from typing import Any

from msgspec import field

from campaign_manager.games.silent_death.pack import Resource, Ship, Terrain, Tier, Weapon
from campaign_manager.journal.records import Action


class Name(Action, tag="name"):
    """Names the league."""

    name: str


class ChangeSettings(Action, tag="settings"):
    """Changes some numbers or rulings, from now on."""

    changes: dict[str, Any]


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

    player: str
    name: str | None = None
    house: str | None = None


class Withdraw(Action, tag="withdraw"):
    """A player drops out. Their results stand, and their unplayed battles are cancelled."""

    player: str


class Reinstate(Action, tag="reinstate"):
    """A player who dropped out comes back."""

    player: str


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


class Challenge(Action, tag="challenge"):
    """One player challenges another, reserving one of their challenges."""

    by: str
    to: str
    battle: str = ""
    multiplayer: bool = False


class Accept(Action, tag="accept"):
    """The challenged player agrees to fight, and the challenge is spent."""

    battle: str


class Decline(Action, tag="decline"):
    """The challenged player refuses, at a cost unless their week is full."""

    battle: str


class Ally(Action, tag="ally"):
    """A player spends a challenge to join one side of a multiplayer battle."""

    battle: str
    player: str
    with_: str = field(name="with")


class Leave(Action, tag="leave"):
    """An ally pulls out before the battle, and has the challenge back."""

    battle: str
    player: str


class Arrange(Action, tag="arrange"):
    """Two players pay to fight without a challenge. The first named rolls terrain."""

    players: tuple[str, str]
    battle: str = ""


class Cancel(Action, tag="cancel"):
    """Calls off an unplayed battle or an unanswered challenge, and returns what was paid."""

    battle: str


class Postpone(Action, tag="postpone"):
    """Notes that an accepted battle will be fought later. It still belongs to its own week."""

    battle: str
    note: str = ""


class Result(Action, tag="result"):
    """A battle's outcome: any player of the winning side (null for a draw), and each closing TPV."""

    battle: str
    winner: str | None
    tpv: dict[str, int]
    bonus_cp: dict[str, int] | None = None


class NoShow(Action, tag="no-show"):
    """That player's side did not come or, with forfeit, loses by the scorekeeper's ruling."""

    battle: str
    player: str
    forfeit: bool = False


class NoResult(Action, tag="no-result"):
    """Closes an accepted battle without a result. It is what a void leaves in the result's place."""

    battle: str


class Refund(Action, tag="refund"):
    """Returns the challenges and fees of a battle closed without a result."""

    battle: str


class Correct(Action, tag="correct"):
    """Replaces a battle's result where it stood. keep lets conflicting later entries stand."""

    battle: str
    winner: str | None
    tpv: dict[str, int]
    reason: str
    bonus_cp: dict[str, int] | None = None
    keep: bool = False


class Void(Action, tag="void"):
    """Takes back a battle's result and its rewards, and returns its challenges and fees."""

    battle: str
    reason: str
    keep: bool = False


class BuyChallenge(Action, tag="buy-challenge"):
    """Buys a challenge. The weekly limit stays as it is."""

    player: str


class Adjust(Action, tag="adjust"):
    """The scorekeeper gives or takes CP or challenges, with a reason."""

    player: str
    cp: int
    reason: str
    challenges: int = 0


class Choose(Action, tag="choose"):
    """Chooses a starting minor resource that was left open on joining."""

    player: str
    resource: str


class Claim(Action, tag="claim"):
    """Takes the reward after a battle, which opens a draw. boost is extra CP spent on the roll."""

    battle: str
    player: str
    tier: Tier
    boost: int = 0


class PassReward(Action, tag="pass"):
    """A player wants no reward from a battle, so it stops waiting on Game night."""

    battle: str
    player: str
    won: bool | None = None  # filled in, so that a loser's pass does not cost a corrected winner's reward


class RollDraw(Action, tag="roll"):
    """Rolls on a draw, by default the player's oldest. With d100 null, the app rolls."""

    dice_fields = ("d100",)

    player: str
    d100: int | None = None
    witness: str = ""
    modifier: int = 0
    draw: str = ""


class Pick(Action, tag="pick"):
    """Takes one of the choices that a roll left."""

    player: str
    resource: str
    draw: str = ""


class PayToRoll(Action, tag="pay-to-roll"):
    """Over 100, moves the draw a tier up. Under 0, lets it be rolled again."""

    player: str
    draw: str = ""


class Forgo(Action, tag="forgo"):
    """Gives a draw up."""

    player: str
    draw: str = ""


class Share(Action, tag="share"):
    """Names the other holder of a shared resource."""

    player: str
    resource: str
    with_: str = field(name="with")


class Used(Action, tag="used"):
    """Settles a temporary resource used in a finished battle: lost, or kept for CP."""

    battle: str
    player: str
    resource: str
    keep: bool = False


class Upgrade(Action, tag="upgrade"):
    """Gives up two resources of one tier for a draw on the next."""

    player: str
    tier: Tier
    resources: tuple[str, str]


class Trade(Action, tag="trade"):
    """Gives up the lowest of a duplicated name for a draw of its tier or, with up, of the next."""

    player: str
    resource: str
    up: bool = False
