"""Whether a fleet may be flown. Every problem says what would fix it."""

from collections.abc import Iterator

from campaign_manager.games.common.cells import closest, name_key, quoted
from campaign_manager.games.common.fleets import FleetProblem, Owned, Verdict
from campaign_manager.games.common.words import capitalised, counted, listed, number
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue, Limits, miniature_of
from campaign_manager.games.silent_death.fleets.fleet import (
    HIGHEST_SKILL,
    LOWEST_SKILL,
    Fleet,
    Line,
    seat_name,
)
from campaign_manager.games.silent_death.fleets.priced import PricedFleet
from campaign_manager.games.silent_death.fleets.prices import price, price_differences
from campaign_manager.games.silent_death.fleets.refits import refit_faults
from campaign_manager.journal.records import Record


class MiniatureUse(Record):
    name: str
    count: int
    lines: tuple[int, ...]


def limits_of(fleet: Fleet, catalogue: Catalogue) -> Limits:
    return catalogue.limits if fleet.budget is None else Limits(fleet.budget, catalogue.limits.miniatures)


def check(
    fleet: Fleet, catalogue: Catalogue, limits: Limits | None = None, owned: Owned | None = None
) -> Verdict:
    """Checks a fleet. Where a league gives its own `limits`, the fleet's own budget is ignored."""
    warnings = [FleetProblem("price", sentence) for sentence in price_differences(fleet, catalogue)]
    if limits is None:
        limits = limits_of(fleet, catalogue)
        if limits.budget != (usual := catalogue.limits.budget):
            wrong = f"This fleet sets its own budget of {limits.budget}. The pack's is {usual}."
            warnings.append(FleetProblem("own-budget", wrong))
    priced, uses = price(fleet, catalogue), miniatures_used(fleet, catalogue)
    problems = [*_house(fleet, catalogue), *_budget(priced, limits.budget), *_too_many(uses, limits)]
    for index, line in enumerate(fleet.ships):
        for code, wrong, fix in _line_faults(line, fleet.house, catalogue):
            problems.append(FleetProblem(code, f"{line.label} {wrong}", fix, (index,)))
    if not fleet.ships:
        problems.append(FleetProblem("empty", "The fleet has no ships.", "Add at least one."))
    warnings += _not_owned(uses, owned or {})
    return Verdict(priced.total, limits.budget, tuple(problems), tuple(warnings))


def miniatures_used(fleet: Fleet, catalogue: Catalogue) -> dict[str, MiniatureUse]:
    """How many of each miniature a fleet uses, by `name_key`, across variants and lines."""
    uses: dict[str, MiniatureUse] = {}
    for index, line in enumerate(fleet.ships):
        if ship := catalogue.ship(line.ship):
            key = catalogue.miniature_key(ship)
            use = uses.get(key, MiniatureUse(miniature_of(ship), 0, ()))
            uses[key] = MiniatureUse(use.name, use.count + line.count, (*use.lines, index))
    return uses


def _house(fleet: Fleet, catalogue: Catalogue) -> Iterator[FleetProblem]:
    if not catalogue.pack.houses or catalogue.house(fleet.house):
        return
    if not fleet.house.strip():
        line = f"House: {next(iter(catalogue.pack.houses))}"
        fix = f"Choose one, or begin a typed list with a line such as {quoted(line)}."
        yield FleetProblem("house", "The fleet has no house.", fix)
        return
    meant = closest(fleet.house, catalogue.pack.houses)
    fix = f"Did you mean {quoted(meant)}?" if meant else "Choose another house, or another pack."
    yield FleetProblem("house", f"The pack has no house called {quoted(fleet.house)}.", fix)


def _budget(priced: PricedFleet, budget: int) -> Iterator[FleetProblem]:
    over = priced.total - budget
    if over <= 0:
        return
    known = [line for line in priced.lines if not line.unknown]
    levels = sum(line.count * max(skill - LOWEST_SKILL, 0) for line in known for skill in line.skills)
    fixes = [f"lower skills by {counted(over, 'level')}"] if levels >= over else []
    if enough := [line for line in known if line.tpv >= over]:
        cheapest = min(enough, key=lambda line: line.tpv)
        fixes.append(f"remove one {cheapest.ship} ({cheapest.tpv})")
    fix = listed(fixes or [f"remove ships worth {over}"], "or")
    wrong = f"The fleet is {counted(over, 'point')} over the budget of {budget}."
    yield FleetProblem("budget", wrong, f"{capitalised(fix)}.", excess=over)


def _too_many(uses: dict[str, MiniatureUse], limits: Limits) -> Iterator[FleetProblem]:
    for use in uses.values():
        if (excess := use.count - limits.miniatures) > 0:
            wrong = f"{use.count} ships use the {use.name} miniature, and {limits.miniatures} is the most."
            yield FleetProblem("miniatures", wrong, f"Remove {excess}.", use.lines, excess)


def _not_owned(uses: dict[str, MiniatureUse], owned: Owned) -> Iterator[FleetProblem]:
    have = {name_key(name): count for name, count in owned.items()}
    for key, use in uses.items() if have else ():
        if (short := use.count - have.get(key, 0)) > 0:
            needed = counted(use.count, f"{use.name} miniature")
            wrong = f"The fleet needs {needed}, and you own {have.get(key) or 'none'}."
            yield FleetProblem("owned", wrong, f"Borrow {short}, or fly something else.", use.lines)


def _line_faults(line: Line, house: str, catalogue: Catalogue) -> Iterator[tuple[str, str, str]]:
    for seat, skill in enumerate(line.skills):
        if not LOWEST_SKILL <= skill <= HIGHEST_SKILL:
            wrong = f"has {seat_name(seat)} at {number(skill)}; skills run {LOWEST_SKILL} to {HIGHEST_SKILL}."
            fix = f"Lower it to {HIGHEST_SKILL}." if skill > HIGHEST_SKILL else f"Raise it to {LOWEST_SKILL}."
            yield "skill", wrong, fix
    ship = catalogue.ship(line.ship)
    if ship is None:
        meant = catalogue.ship_meant_by(line.ship)
        fix = f"Did you mean {quoted(meant)}?" if meant else "Add it to the pack, or remove it."
        yield "unknown-ship", "is not in the pack, so it counts as 0.", fix
        return
    if catalogue.house(house) and not catalogue.flies(house, ship):
        fix = f"Remove it, or fly for {listed(ship.houses[:4], 'or')}."
        yield "roster", f"is not on the roster of {catalogue.house(house)}.", fix
    if lacking := ship.gunners - len(line.gunners):
        wrong = f"seats {counted(ship.gunners, 'gunner')}, and has {len(line.gunners) or 'none'}."
        yield "gunners", wrong, f"{'Add' if lacking > 0 else 'Remove'} {counted(abs(lacking), 'gunner')}."
    yield from refit_faults(ship, house, line.refit, catalogue)
