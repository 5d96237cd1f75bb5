"""Actions that bring a battle about, and that end it."""

from msgspec import field

from campaign_manager.games.common.choosers import Chooser
from campaign_manager.games.common.references import PlayerName
from campaign_manager.games.silent_death.actions.names import BattleCode
from campaign_manager.games.silent_death.state import Fate
from campaign_manager.journal.records import Action


class Challenge(Action, tag="challenge"):
    """One player challenges another, reserving one of their challenges."""

    by: PlayerName
    to: PlayerName
    battle: str = ""
    multiplayer: bool = False


class Accept(Action, tag="accept"):
    """The challenged player agrees to fight, and the challenge is spent."""

    battle: BattleCode
    chooser: Chooser = ""


class Decline(Action, tag="decline"):
    """The challenged player refuses, at a cost unless their week is full."""

    battle: BattleCode
    chooser: Chooser = ""


class Ally(Action, tag="ally"):
    """A player spends a challenge to join one side of a multiplayer battle."""

    battle: BattleCode
    player: PlayerName
    with_: PlayerName = field(name="with")


class Leave(Action, tag="leave"):
    """An ally pulls out before the battle, and has the challenge back."""

    battle: BattleCode
    player: PlayerName


class Arrange(Action, tag="arrange"):
    """Two players pay to fight without a challenge. The first named rolls terrain."""

    players: tuple[PlayerName, PlayerName]
    battle: str = ""


class Cancel(Action, tag="cancel"):
    """Calls off an unplayed battle or an unanswered challenge, and returns what was paid."""

    battle: BattleCode


class Postpone(Action, tag="postpone"):
    """Notes that an accepted battle will be fought later. It still belongs to its own week."""

    battle: BattleCode
    note: str = ""


class Result(Action, tag="result"):
    """A battle's outcome: any player of the winning side (null for a draw), and each closing TPV.

    kills counts enemy pilots, used names the temporaries played, and fates has a word for each ship of a
    player's list in place of their TPV. bonus_cp replaces what that player's resources would pay. report
    tells the battle in words.
    """

    battle: BattleCode
    winner: PlayerName | None
    tpv: dict[PlayerName, int]
    bonus_cp: dict[PlayerName, int] | None = None
    kills: dict[PlayerName, int] | None = None
    used: dict[PlayerName, tuple[str, ...]] | None = None
    fates: dict[PlayerName, tuple[Fate, ...]] | None = None
    report: str = ""


class NoShow(Action, tag="no-show"):
    """That player's side did not come or, with forfeit, loses by the scorekeeper's ruling."""

    battle: BattleCode
    player: PlayerName
    forfeit: bool = False


class NoResult(Action, tag="no-result"):
    """Closes an accepted battle without a result. It is what a void leaves in the result's place."""

    battle: BattleCode


class Refund(Action, tag="refund"):
    """Returns the challenges and fees of a battle closed without a result."""

    battle: BattleCode


class Correct(Action, tag="correct"):
    """Replaces a battle's result where it stood. keep lets conflicting later entries stand.

    The battle report stays, unless report gives another.
    """

    battle: BattleCode
    winner: PlayerName | None
    tpv: dict[PlayerName, int]
    reason: str
    bonus_cp: dict[PlayerName, int] | None = None
    keep: bool = False
    kills: dict[PlayerName, int] | None = None
    used: dict[PlayerName, tuple[str, ...]] | None = None
    fates: dict[PlayerName, tuple[Fate, ...]] | None = None
    report: str | None = None


class Void(Action, tag="void"):
    """Takes back a battle's result and its rewards, and returns its challenges and fees."""

    battle: BattleCode
    reason: str
    keep: bool = False
