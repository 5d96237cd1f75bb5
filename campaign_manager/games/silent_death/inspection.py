"""Checking a fleet against a league's own pack, for one player's house and budget."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from campaign_manager.games.common.fleets import (
    AnyFleet,
    FleetProblem,
    ForeignRoster,
    Unit,
    Verdict,
    check_roster,
)
from campaign_manager.games.common.words import listed, normalised
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.figures import with_figures
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue, Limits
from campaign_manager.games.silent_death.fleets.fleet import Fleet, Line
from campaign_manager.games.silent_death.fleets.legality import check
from campaign_manager.games.silent_death.fleets.priced import PricedFleet
from campaign_manager.games.silent_death.fleets.prices import price, price_roster, unpriced
from campaign_manager.games.silent_death.pack import Mount
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.errors import plain_words

_MOST_POINTS = 1_000_000
UNPRICED = "unpriced"  # the code of a fleet's problem when its ships reached the league after it did


def catalogue_of(league: League) -> Catalogue:
    return Catalogue(league.pack, Limits(league.settings.budget, league.settings.miniature_limit))


def handing_in(player: str, brought: AnyFleet | ForeignRoster, battle: str = "") -> do.HandIn:
    fields: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(brought))
    if isinstance(brought, ForeignRoster):
        return do.HandIn(player, roster=fields, battle=battle)
    return do.HandIn(player, fields, battle=battle)


def brought_by(action: do.HandIn) -> Fleet | ForeignRoster:
    if (action.fleet is None) == (action.roster is None):
        raise Impossible("Hand in one fleet, or one roster.", "fleet")
    if (
        action.fleet is not None
        and normalised(str(action.fleet.get("game", "silent-death"))) != "silent-death"
    ):
        raise Impossible("That fleet is for another game.", "fleet")
    try:
        if action.fleet is not None:
            return msgspec.convert(action.fleet | {"game": "silent-death"}, Fleet)
        roster = msgspec.convert(action.roster, ForeignRoster)
    except msgspec.ValidationError as error:
        raise Impossible(f"The fleet cannot be read: {plain_words(error)}.", "fleet") from None
    points = [unit.points for unit in roster.units]
    if not all(abs(figure) <= _MOST_POINTS for figure in (roster.total, *points)) or roster.total < 0:
        raise Impossible(f"A roster's points must be from 0 to {_MOST_POINTS:,}.", "fleet")
    if points and abs(sum(points) - roster.total) > 0.01:
        raise Impossible(
            f"The roster's units make {sum(points):g}, not its total of {roster.total:g}.", "fleet"
        )
    return roster


def inspect(
    catalogue: Catalogue, player: Player, brought: Fleet | ForeignRoster, budget: int
) -> tuple[PricedFleet, Verdict]:
    """Checks a fleet for its player's house, whichever house it was built for."""
    if isinstance(brought, ForeignRoster):
        return price_roster(brought), check_roster(brought, budget)
    fleet = replace(brought, house=player.house, player=player.name)
    verdict = check(fleet, catalogue, Limits(budget, catalogue.limits.miniatures))
    notes = []
    if brought.house and normalised(brought.house) != normalised(player.house):
        notes.append(f"It was built for {brought.house}, and is checked as a fleet of {player.house}.")
    if brought.player and normalised(brought.player) != normalised(player.name):
        notes.append(f"It names {brought.player} as its player.")
    warnings = (*(FleetProblem("other", note) for note in notes), *verdict.warnings)
    return price(fleet, catalogue), replace(verdict, warnings=warnings)


def after(league: League, changes: Sequence[do.ChangePack | do.AddShips]) -> League:
    """The league with its tables so changed. It shares the rest with the real one: do not change it."""
    pack = league.pack
    for change in changes:
        if isinstance(change, do.AddShips):
            pack = with_figures(pack, change.ships, change.weapons)
        else:
            pack = replace(pack, **{k: v for k, v in msgspec.structs.asdict(change).items() if v is not None})
    return replace(league, pack=pack)


def recheck(catalogue: Catalogue, player: Player, priced: PricedFleet, budget: int) -> Verdict:
    """How a fleet handed in earlier stands against today's pack, house and budget."""
    if priced.foreign:
        units = tuple(Unit(line.ship, line.total) for line in priced.lines)
        return check_roster(ForeignRoster(priced.name, priced.total, units, paper=priced.paper), budget)
    verdict = inspect(catalogue, player, replace(unpriced(priced), player=""), budget)[1]
    if late := dict.fromkeys(x.ship for x in priced.lines if x.unknown and catalogue.ship(x.ship)):
        wrong = f"{listed(late)} counted as 0 when the fleet was handed in, and the league has a price now."
        problem = FleetProblem(UNPRICED, wrong, "Price the fleet again.")
        return replace(verdict, problems=(problem, *verdict.problems))
    return verdict


def pricing_again(league: League, catalogue: Catalogue, player: Player) -> list[do.HandIn]:
    """Hands in afresh each list still to be flown whose prices or weapons the tables have changed since."""
    named = [(b.id, b.lists.get(player.id)) for b in league.unplayed.values()]
    return [
        handing_in(player.id, replace(fleet, player="", house="", ships=_without_prices(fleet)), battle)
        for battle, kept in (("", player.fleet), *named)
        if kept and not kept.priced.foreign
        if _figures(price(fleet := unpriced(kept.priced), catalogue)) != _figures(kept.priced)
    ]


def _figures(priced: PricedFleet) -> list[tuple[int, tuple[Mount, ...]]]:
    return [(line.tpv, line.weapons) for line in priced.lines]


def _without_prices(fleet: Fleet) -> tuple[Line, ...]:
    return tuple(replace(line, bpv=None) for line in fleet.ships)
