"""What a faction's leader may send and see from a phone. Factions has no secrets."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from campaign_manager.games.common.access import Access, Permit, as_named
from campaign_manager.games.common.words import normalised
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.choosers import CHOOSERS
from campaign_manager.games.factions.resolve import resolve
from campaign_manager.games.factions.rules.goods import holds_of
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.journal.records import Action


def _identify(galaxy: Galaxy, action: Action) -> Action:
    """A leader picks every item that is dropped, so the app picks none for them."""
    return resolve(galaxy, replace(action, exact=True) if isinstance(action, do.DropLosses) else action)


def _owner(galaxy: Galaxy, action: Any) -> Collection[str]:
    return (galaxy.fleets[action.fleet].faction,)


def _in_the_role(galaxy: Galaxy, action: Action) -> Collection[str]:
    return CHOOSERS.of(galaxy, action)[:1]


def _taker(galaxy: Galaxy, action: do.Transfer) -> Collection[str]:
    """A leader moves goods only to their own faction. The rules say when a fleet may plunder a store."""
    source, target = holds_of(galaxy, action)
    plunders = bool(source.system and target.fleet)
    return (galaxy.owner(target),) if plunders or galaxy.owner(source) in ("", galaxy.owner(target)) else ()


# No phone gives `posted`: what it sends is posted when it arrives.
_PERMITS: dict[type[Action], Permit[Galaxy]] = {
    do.Move: Permit(_owner, closed_fields=("posted",)),
    do.Declare: Permit(_owner, closed_fields=("posted", "battle", "system")),
    **dict.fromkeys((do.Stand, do.Retreat, do.Aftermath), Permit(_in_the_role, closed_fields=("posted",))),
    do.PostLog: Permit(_in_the_role, deputy_fields=("d4", "total"), closed_fields=("modifier", "note")),
    **dict.fromkeys((do.DropLosses, do.PassSalvage, do.Subjugate, do.LiftSiege), Permit(_in_the_role)),
    **dict.fromkeys((do.Repair, do.Blockade), Permit(_owner)),
    do.Transfer: Permit(_taker),
    do.SendIn: Permit(
        as_named("faction"),
        approved=True,
        closed_fields=("score", "average", "xp", "entry"),
        question=lambda action: (action.faction, normalised(action.name)),
        unfinished=lambda action: "" if action.score or action.average else "Give the Score",
    ),
}

ACCESS = Access[Galaxy](
    _PERMITS,
    public=(
        *("standings", "desk", "battles", "sieges", "piles", "immunities", "systems", "control", "fleets"),
        *("entries", "goods", "ledger", "permissions", "rules"),
    ),
    may_read=lambda galaxy, action, viewer: type(action) in _PERMITS or isinstance(action, do.Enter),
    identify=_identify,
)
