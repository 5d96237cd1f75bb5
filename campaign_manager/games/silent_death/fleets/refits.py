"""Replacing a banned weapon: no more size, no new arc, and nothing that the house lacks."""

from collections.abc import Iterator, Sequence

from campaign_manager.games.common.words import listed
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue
from campaign_manager.games.silent_death.pack import Mount, Ship, Weapon
from campaign_manager.journal.records import Record

_MOST_TRIES = 2000  # far above a real ship; a made-up file must not stall the builder


class Bay(Record):
    """The room that one banned weapon leaves."""

    weapon: str
    size: int | None  # None if the pack gives none, and then it can only be removed
    arcs: tuple[str, ...]

    def covers(self, arcs: Sequence[str]) -> bool:
        return {arc.strip().upper() for arc in arcs} <= set(self.arcs)


class RefitOption(Record):
    weapon: Weapon
    arcs: tuple[str, ...]  # it may fire in any of these


def bays_of(ship: Ship, catalogue: Catalogue) -> list[Bay]:
    mounts = [(mount, catalogue.weapon(mount.weapon)) for mount in catalogue.banned_mounts(ship)]
    return [Bay(mount.weapon, weapon.size if weapon else None, mount.arcs) for mount, weapon in mounts]


def size_of(refit: Sequence[Mount], catalogue: Catalogue) -> int:
    return sum(weapon.size for mount in refit if (weapon := catalogue.weapon(mount.weapon)))


def fits(bays: Sequence[Bay], refit: Sequence[Mount], catalogue: Catalogue) -> bool:
    """Whether each weapon can be given a bay that has its arcs and room for it."""
    wanted = sorted(((size_of([mount], catalogue), mount.arcs) for mount in refit), reverse=True)
    rooms = {tuple(-1 if bay.size is None else bay.size for bay in bays)}
    for size, arcs in wanted:
        rooms = {
            (*room[:index], room[index] - size, *room[index + 1 :])
            for room in sorted(rooms)[:_MOST_TRIES]
            for index, bay in enumerate(bays)
            if size <= room[index] and bay.covers(arcs)
        }
    return bool(rooms)


def refit_options(ship: Ship, house: str, refit: Sequence[Mount], catalogue: Catalogue) -> list[RefitOption]:
    """Every weapon that could be added to the refit so far, the largest first."""
    bays = bays_of(ship, catalogue)
    return [
        RefitOption(weapon, arcs)
        for weapon in sorted(catalogue.armoury(house), key=lambda weapon: -weapon.size)
        for arcs in dict.fromkeys(bay.arcs for bay in bays)
        if fits(bays, [*refit, Mount(weapon.name, arcs)], catalogue)
    ]


def refit_faults(
    ship: Ship, house: str, refit: Sequence[Mount] | None, catalogue: Catalogue
) -> Iterator[tuple[str, str, str]]:
    """A refit's faults, as (code, what is wrong, what would fix it), to follow the ship's name."""
    bays = bays_of(ship, catalogue)
    banned = listed(dict.fromkeys(bay.weapon for bay in bays))
    if refit is None:
        if bays:
            yield "banned-weapon", f"carries a banned weapon: {banned}.", "Refit the ship, or remove it."
        return
    if refit and not bays:
        yield "refit-needless", "has a refit, but no banned weapon to replace.", "Take the refit out."
        return
    armoury, placeable = catalogue.armoury(house), []
    for mount in refit:
        weapon = catalogue.weapon(mount.weapon)
        if catalogue.is_banned(mount.weapon):
            yield "refit-banned", f"is refitted with {mount.weapon}, which is banned.", "Choose another."
        elif weapon is None:
            wrong = f"is refitted with {mount.weapon}, which is not in the weapons table."
            yield "refit-unknown", wrong, "Choose another, or add it to the pack."
        elif catalogue.house(house) and weapon not in armoury:
            wrong = f"is refitted with {weapon.name}, which no ship of {catalogue.house(house)} carries."
            yield "refit-access", wrong, "Choose a weapon that the house already has."
        if any(bay.covers(mount.arcs) for bay in bays):
            placeable.append(mount)
        else:
            allowed = listed(dict.fromkeys("/".join(bay.arcs) or "no arc" for bay in bays), "or")
            wrong = f"has its {mount.weapon} firing {'/'.join(mount.arcs)}, which adds an arc."
            yield "refit-arc", wrong, f"Keep to what the {banned} had: {allowed}."
    if not fits(bays, placeable, catalogue):
        yield "refit-size", *_too_large(bays, banned, size_of(placeable, catalogue))


def _too_large(bays: Sequence[Bay], banned: str, used: int) -> tuple[str, str]:
    room = sum(bay.size or 0 for bay in bays)
    if any(bay.size is None for bay in bays):
        return f"has a refit, but the pack gives no size for {banned}.", "Add it to the weapons table."
    if used > room:
        wrong = f"has a refit of size {used}, in place of a {banned} of size {room}."
        return wrong, f"Make it smaller by {used - room}."
    return "has a refit that cannot be shared out among its banned weapons.", "Choose smaller weapons."
