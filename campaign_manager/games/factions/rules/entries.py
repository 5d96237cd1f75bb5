"""Scored entries, and what each earns on its system."""

import math

from msgspec.structs import replace

from campaign_manager.games.common.words import listed
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions import lookup
from campaign_manager.games.factions.effects import Booked, BuildRemoved, BuildSet, ItemMade, ItemSpent
from campaign_manager.games.factions.influence import why_no_access
from campaign_manager.games.factions.rules.checks import amounts, can_pay, free_fleet, within
from campaign_manager.games.factions.rules.fleets import check_grid_is_open, check_make_up
from campaign_manager.games.factions.state import Build, Galaxy, Hold, Item
from campaign_manager.games.factions.strength import SPEEDS, dice_of, shortfall, why_unfit
from campaign_manager.journal.decision import Decision, Impossible

HIGHEST_SCORE = 999
KINDS = {"starship": "Starship", "ip": "Build for IP", "rp": "Build for RP", "ground": "Ground unit"}


_LONGEST_LINK = 300


def rounded(average: float) -> int:
    """The Score for the judges' average. A half rounds up."""
    return math.floor(average + 0.5)


def described(build: Build) -> str:
    return (
        f"{build.size.capitalize()} {build.role} starship" if build.kind == "starship" else KINDS[build.kind]
    )


def row_of(galaxy: Galaxy, build: Build) -> do.EntryRow:
    """An entry as a table's row. XP is left out while it equals the Score, so it follows a rescoring."""
    xp = build.xp if build.kind in ("starship", "ground") and build.xp != build.score else None
    common = build.name, galaxy.name_of(build.faction), galaxy.name_of(build.system)
    if build.kind != "starship":
        return do.EntryRow(*common, build.kind, build.score, xp)
    return do.EntryRow(
        *common,
        build.kind,
        build.score,
        xp,
        build.role,
        build.size,
        build.bays,
        build.hangar,
        build.hyperdrive,
    )


def enter(
    galaxy: Galaxy, action: do.Enter, decision: Decision, role: str = "entry", *, from_table: bool = False
) -> None:
    """Books an entry. A table's rows record what has happened, so they are not checked for access."""
    old = lookup.build(galaxy, action.entry) if action.entry else None
    build = _read(galaxy, action, old, old.id if old else decision.new_id(role), decision)
    system = galaxy.systems[build.system]
    if old is None and build.kind != "starship" and not from_table:
        if closed := why_no_access(galaxy, system, build.faction):
            decision.object("no-access", closed, "system")
        check_grid_is_open(galaxy, system.grid, build.faction, decision, "system")
    if old and (old.faction, old.system, old.kind) == (build.faction, build.system, build.kind):
        _revise(galaxy, old, build, decision)
    else:
        if old:
            _take_back(galaxy, old, decision)
        decision.add(BuildSet(build), *_earnings(build, None, f"{build.name}, Score {build.score}"))
        if build.kind == "ground":
            unit = Item(build.id, build.name, "ground", Hold(system=build.system, faction=build.faction))
            decision.add(ItemMade(unit, f"{build.name}, a ground unit of {build.score} IP"))
    whose = galaxy.name_of(build.faction)
    decision.say(f"{build.name} {'is revised: Score' if old else 'scores'} {build.score} for {whose}")
    if action.average not in (None, build.score):
        decision.tell(f"The judges' average of {action.average} is rounded to {build.score}.")
    decision.tell(f"{described(build)} on {system.name}: {earns(build)}.")
    if build.kind == "starship" and build.role == "military":
        decision.tell(f"It adds {dice_of(galaxy.settings, build)}d4 in battle.")


def send_in(galaxy: Galaxy, action: do.SendIn, decision: Decision) -> None:
    """Books a leader's entry once it has a Score. Until then it is only checked."""
    if len(link := " ".join(action.link.split())) > _LONGEST_LINK:
        raise Impossible(f"The link has {len(link)} letters, and {_LONGEST_LINK} is the most.", "link")
    if action.score or action.average is not None:
        enter(galaxy, action, decision)
    else:
        tried = Decision(decision.entry_id, decision.at)
        enter(galaxy, replace(action, score=1), tried)
        decision.problems += tried.problems
        decision.warnings += tried.warnings
        build = next(effect.build for effect in tried.effects if isinstance(effect, BuildSet))
        decision.say(f"{galaxy.name_of(build.faction)} sends in {build.name} to be scored")
        decision.tell(f"{described(build)} on {galaxy.name_of(build.system)}.")
    if link:
        decision.tell(f"It can be seen at: {link}")


def earns(build: Build) -> str:
    ip = build.score if build.kind in ("ip", "ground") else 0
    rp = build.score if build.kind == "rp" else 0
    xp = [f"{build.xp} XP"] if build.kind in ("starship", "ground") else []
    return amounts(rp, build.credits, *xp, ip=ip)


def withdraw(galaxy: Galaxy, action: do.Withdraw, decision: Decision) -> None:
    build = lookup.build(galaxy, action.entry)
    _take_back(galaxy, build, decision)
    decision.say(f"{build.name} is withdrawn")
    decision.tell(f"{galaxy.name_of(build.faction)} gives back {earns(build)}.")


def _read(galaxy: Galaxy, action: do.Enter, old: Build | None, id_: str, decision: Decision) -> Build:
    name = lookup.unused_name(galaxy, "thing", action.name, id_, decision)
    home = lookup.faction(galaxy, action.faction).id, lookup.system(galaxy, action.system).id
    score = within(action.score, 1, HIGHEST_SCORE, "The Score", "score")
    xp = within(score if action.xp is None else action.xp, 0, HIGHEST_SCORE, "The XP", "xp")
    if action.kind != "starship":
        # A revision keeps the rate that the entry was booked at.
        rate = old.credits // old.score if old and old.kind != "starship" else galaxy.settings.credits_a_point
        return Build(
            id_, name, *home, action.kind, score, xp if action.kind == "ground" else 0, credits=score * rate
        )
    if action.role is None or action.size is None:
        raise Impossible(
            "A starship needs a role (military or commercial) and a class (light, medium or heavy)."
        )
    if action.hyperdrive not in SPEEDS:
        raise Impossible(f"A hyperdrive is of class {listed(map(str, SPEEDS), 'or')}.", "hyperdrive")
    bays = within(action.bays, 0, 99, "Bays", "bays")
    hangar = within(action.hangar, 0, 99, "Hangar", "hangar")
    if action.size == "light" and bays:
        raise Impossible("A light ship carries no cargo, so it has no bays.", "bays")
    if hangar and (action.size == "light" or action.role == "commercial"):
        raise Impossible("Only a medium or heavy military ship carries light ships.", "hangar")
    return Build(
        id_, name, *home, "starship", score, xp, action.role, action.size, bays, hangar, action.hyperdrive
    )


def _figures(build: Build | None) -> tuple[int, int, int]:
    if build is None:
        return 0, 0, 0
    ip = build.score if build.kind == "ip" else 0
    rp = build.score if build.kind == "rp" else 0
    return ip, rp, build.credits


def _earnings(new: Build | None, old: Build | None, why: str) -> list[Booked]:
    ip, rp, credits = (now - was for now, was in zip(_figures(new), _figures(old), strict=True))
    build = new or old
    assert build
    return (
        [Booked(Hold(system=build.system, faction=build.faction), why, ip, rp, credits)]
        if any((ip, rp, credits))
        else []
    )


def _give_back(galaxy: Galaxy, bookings: list[Booked], decision: Decision) -> None:
    for booked in bookings:
        can_pay(galaxy, booked.hold, -booked.rp, -booked.credits, decision)
        decision.add(booked)


def _fleet_with(galaxy: Galaxy, build: Build) -> str:
    if unit := galaxy.items.get(build.id):
        return unit.hold.fleet
    return berth if (berth := galaxy.berths.get(build.id, "")) in galaxy.fleets else ""


def _revise(galaxy: Galaxy, old: Build, build: Build, decision: Decision) -> None:
    aboard = _fleet_with(galaxy, old)
    if aboard and old != build:
        free_fleet(galaxy, aboard, "")
    why = f"{build.name} rescored from {old.score} to {build.score}"
    decision.add(BuildSet(build))
    _give_back(galaxy, _earnings(build, old, why), decision)
    unit = galaxy.items.get(build.id)
    if unit and unit.hold.faction and old.score != build.score:
        decision.add(Booked(unit.hold, f"{why}, and its IP with it"))
    if aboard and build.kind == "starship":
        after = galaxy.scratch()
        after.builds[build.id] = build
        check_make_up(after, after.fleets[aboard], decision)
        if shortfall(after, after.fleets[aboard]) > shortfall(galaxy, galaxy.fleets[aboard]):
            decision.warn(f"{why_unfit(after, after.fleets[aboard])} It is unfit until it is repaired.")


def _take_back(galaxy: Galaxy, build: Build, decision: Decision) -> None:
    if aboard := _fleet_with(galaxy, build):
        raise Impossible(f"{build.name} is with {galaxy.name_of(aboard)}. Take it out of that fleet first.")
    why = f"{build.name} withdrawn"
    _give_back(galaxy, _earnings(None, build, why), decision)
    if build.id in galaxy.items:
        decision.add(ItemSpent(build.id, why))
    decision.add(BuildRemoved(build.id))
