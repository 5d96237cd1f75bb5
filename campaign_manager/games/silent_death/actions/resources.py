"""Actions that gain, use and give up resources."""

from msgspec import field

from campaign_manager.games.common.references import PlayerName
from campaign_manager.games.silent_death.actions.names import BattleCode, DrawId
from campaign_manager.games.silent_death.pack import Tier
from campaign_manager.journal.records import Action


class Choose(Action, tag="choose"):
    """Chooses a starting minor resource that was left open on joining."""

    player: PlayerName
    resource: str


class Claim(Action, tag="claim"):
    """Takes the reward after a battle, which opens a draw. boost is extra CP spent on the roll."""

    battle: BattleCode
    player: PlayerName
    tier: Tier
    boost: int = 0


class PassReward(Action, tag="pass"):
    """A player wants no reward from a battle, so it stops waiting on Game night."""

    battle: BattleCode
    player: PlayerName
    won: bool | None = None  # filled in, so that a loser's pass does not cost a corrected winner's reward


class RollDraw(Action, tag="roll"):
    """Rolls on a draw, by default the player's oldest. With d100 null, the app rolls."""

    dice_fields = ("d100",)

    player: PlayerName
    d100: int | None = None
    witness: str = ""
    modifier: int = 0
    draw: DrawId = ""


class Pick(Action, tag="pick"):
    """Takes one of the choices that a roll left."""

    player: PlayerName
    resource: str
    draw: DrawId = ""


class PayToRoll(Action, tag="pay-to-roll"):
    """Over 100, moves the draw a tier up. Under 0, lets it be rolled again."""

    player: PlayerName
    draw: DrawId = ""


class Forgo(Action, tag="forgo"):
    """Gives a draw up."""

    player: PlayerName
    draw: DrawId = ""


class Share(Action, tag="share"):
    """Names the other holder of a shared resource."""

    player: PlayerName
    resource: str
    with_: PlayerName = field(name="with")


class Used(Action, tag="used"):
    """Settles a temporary resource used in a finished battle: lost, or kept for CP."""

    battle: BattleCode
    player: PlayerName
    resource: str
    keep: bool = False


class Upgrade(Action, tag="upgrade"):
    """Gives up two resources of one tier for a draw on the next."""

    player: PlayerName
    tier: Tier
    resources: tuple[str, str]


class Trade(Action, tag="trade"):
    """Gives up the lowest of a duplicated name for a draw of its tier or, with up, of the next."""

    player: PlayerName
    resource: str
    up: bool = False


class Declare(Action, tag="declare"):
    """Plays a temporary or a terrain resource in a battle yet to be fought, or takes it back."""

    battle: BattleCode
    player: PlayerName
    resource: str
    take_back: bool = False


class WeeklyRoll(Action, tag="weekly-roll"):
    """Rolls a resource's weekly CP, by default for the oldest week owed. With dice null, the app rolls."""

    dice_fields = ("dice",)

    player: PlayerName
    resource: str
    dice: tuple[int, ...] | None = None
    witness: str = ""
    week: int = 0
