"""Who may send, confirm and see what from a phone."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from campaign_manager.games.common.access import SCOREKEEPER, Access, Permit, Telling, as_named
from campaign_manager.games.common.words import normalised
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import secrecy
from campaign_manager.games.silent_death.choosers import CHOOSERS
from campaign_manager.games.silent_death.inspection import catalogue_of
from campaign_manager.games.silent_death.mounts import parse_mounts
from campaign_manager.games.silent_death.resolve import with_named_ids
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.fleets import FleetRow, fleet_row
from campaign_manager.journal.records import Action

_OWN = as_named("player")


def _fighters(league: League, action: Any) -> Collection[str]:
    return league.battles[action.battle].players


def _challenger(league: League, action: Any) -> Collection[str]:
    return (league.battles[action.battle].challenger,)


def _chooser(league: League, action: Any) -> Collection[str]:
    return CHOOSERS.of(league, action)[:1] or _fighters(league, action)


def _other_side(league: League, action: Any, sender: str) -> Collection[str]:
    sides = league.battles[action.battle].sides
    return sides[0] if sender in sides[1] else sides[1]


def _witnesses(league: League, action: do.RollDraw, sender: str) -> Collection[str] | None:
    """Whoever is named, or else the opponent of the battle that gave the draw, or else the scorekeeper."""
    if action.d100 is None:
        return None
    named = (
        each.id for each in league.active_players() if normalised(each.name) == normalised(action.witness)
    )
    draw = league.draws.get(action.draw)
    usual = _other_side(league, draw, sender) if draw and draw.battle else SCOREKEEPER
    return [each for each in named if each != sender] or usual


def _seen_by(action: do.RollDraw | do.WeeklyRoll, name: str) -> Action:
    typed = action.d100 if isinstance(action, do.RollDraw) else action.dice
    return replace(action, witness="" if typed is None else name)


def _same_result(league: League, first: do.Result, second: do.Result) -> Action | None:
    battle = league.battles[first.battle]

    def figures(result: do.Result) -> object:
        kills = {player: count for player, count in (result.kills or {}).items() if count}
        used = [
            set(map(normalised, (result.used or {}).get(player, league.played_in(battle, player))))
            for player in battle.players
        ]
        return battle.side_of(result.winner or ""), result.tpv, kills, used

    if figures(first) != figures(second):
        return None
    fates = (second.fates or {}) | (first.fates or {})
    return replace(first, fates=fates or None, report=first.report or second.report)


def _hides(league: League, owners: Collection[str], viewer: str) -> bool:
    return not all(secrecy.may_see_latest(league, owner, viewer) for owner in owners)


def _others_fates(league: League, action: do.Result, viewer: str) -> str:
    hidden = _hides(league, action.fates or (), viewer)
    return f"{secrecy.HIDDEN} Give the other players' closing TPV as a figure." if hidden else ""


def _about_fleets(league: League, action: do.Result, viewer: str) -> Collection[Telling]:
    return ["warnings"] if _hides(league, _fighters(league, action), viewer) else []


def _about_own_fleet(league: League, action: do.HandIn, viewer: str) -> Collection[Telling]:
    return ("details", "warnings") if _hides(league, (action.player,), viewer) else ()


def _with_mounts(line: dict[str, Any]) -> dict[str, Any]:
    """Lets a ship's weapons be typed as in the ship table."""

    def parsed(ship: Any) -> Any:
        if isinstance(ship, dict) and isinstance(typed := ship.get("weapons"), str):
            return ship | {
                "weapons": [{"weapon": m.weapon, "arcs": list(m.arcs)} for m in parse_mounts(typed)]
            }
        return ship

    return line | {"ships": list(map(parsed, line["ships"]))} if isinstance(line.get("ships"), list) else line


def _fleets(league: League, viewer: str) -> list[FleetRow]:
    catalogue = catalogue_of(league)
    shown = (each for each in league.active_players() if secrecy.may_see_latest(league, each.id, viewer))
    return [fleet_row(league, catalogue, player, player.fleet) for player in shown]


_PERMITS: dict[type[Action], Permit[League]] = {
    do.Challenge: Permit(as_named("by")),
    do.Accept: Permit(_chooser),
    do.Decline: Permit(_chooser),
    do.Arrange: Permit(
        lambda league, action: action.players,
        lambda league, action, sender: [each for each in action.players if each != sender],
        question=lambda action: frozenset(action.players),
        agreed=lambda league, first, second: first,
    ),
    # A challenger takes back a challenge alone. Calling off a battle takes both sides.
    do.Cancel: Permit(
        lambda league, action: (
            _challenger if league.battles[action.battle].status == "issued" else _fighters
        )(league, action),
        lambda league, action, sender: (
            None if league.battles[action.battle].status == "issued" else _other_side(league, action, sender)
        ),
        agreed=lambda league, first, second: first,
    ),
    do.Result: Permit(
        _fighters,
        _other_side,
        deputy_fields=("bonus_cp",),
        agreed=_same_result,
        barred=_others_fates,
        withheld=_about_fleets,
    ),
    do.Report: Permit(_fighters),
    do.HandIn: Permit(
        _OWN, closed_fields=("exception",), file_fields=("fleet", "roster"), withheld=_about_own_fleet
    ),
    do.UseFleet: Permit(
        _OWN, barred=lambda league, action, viewer: secrecy.HIDDEN * _hides(league, (action.player,), viewer)
    ),
    do.AddShips: Permit(_OWN, approved=True, file_fields=("fleet",), parsed=_with_mounts),
    do.RollDraw: Permit(_OWN, _witnesses, deputy_fields=("modifier",), witnessed=_seen_by),
    do.WeeklyRoll: Permit(
        _OWN,
        lambda league, action, sender: None if action.dice is None else SCOREKEEPER,
        witnessed=_seen_by,
    ),
    do.RollTerrain: Permit(
        _challenger,
        lambda league, action, sender: None if action.d100 is None else _other_side(league, action, sender),
    ),
    do.CountPieces: Permit(
        _fighters,
        lambda league, action, sender: None if action.pieces is None else _other_side(league, action, sender),
    ),
    do.ChooseTerrain: Permit(_chooser),
    do.RollTwice: Permit(_chooser),
    do.ChooseEdges: Permit(_chooser),
    **dict.fromkeys(
        (do.Ally, do.Leave, do.BuyChallenge, do.Attend, do.Choose, do.Claim, do.PassReward, do.Pick),
        Permit(_OWN),
    ),
    **dict.fromkeys(
        (do.PayToRoll, do.Forgo, do.Share, do.Used, do.Upgrade, do.Trade, do.Declare), Permit(_OWN)
    ),
    # A deputy's alone.
    **dict.fromkeys((do.NoShow, do.Postpone, do.Book, do.Unbook), Permit()),
}
_NEWS = (*_PERMITS, do.Join, do.Withdraw, do.Reinstate, do.Start, do.CloseWeek, do.SkipWeek, do.Adjust)

ACCESS = Access[League](
    _PERMITS,
    public=(
        *("standings", "titles", "progress", "ledger", "battles", "to-do", "nights", "games", "coming"),
        *("opponents", "challenges", "resources", "odds", "terrain", "title-race", "paid-pairs"),
        *("ships", "rules"),
    ),
    filtered={"fleets": _fleets},
    may_read=lambda league, action, viewer: (
        type(action) in _NEWS and secrecy.may_read(league, action, viewer)
    ),
    identify=with_named_ids,
)
