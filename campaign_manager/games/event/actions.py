"""What an event takes besides the fixtures kit's actions."""

from datetime import datetime
from typing import Any

import msgspec

from campaign_manager.games.common.references import PlayerName
from campaign_manager.journal.records import Action


class HandIn(Action, tag="hand-in"):
    """Hands in a list: a fleet, as the object in a .fleet file, or a roster with its name, total and units.

    It holds from that round on, by default the next. exception is a reason to accept an illegal one.
    """

    player: PlayerName
    fleet: dict[str, Any] | None = None
    roster: dict[str, Any] | None = None
    round: int = 0
    exception: str = ""


class UseBuilder(Action, tag="use-builder"):
    """Has that game's builder check fleets, by a pack's tables. With no game, only rosters are taken."""

    game: str = ""
    pack: str = ""
    tables: dict[str, list[dict[str, Any]]] = msgspec.field(default_factory=dict)
    invented: tuple[str, ...] = ()


class ShowLists(Action, tag="show-lists"):
    """Keeps the lists from the other players until then. With no time, it is until their round is posted."""

    when: datetime | None = None
