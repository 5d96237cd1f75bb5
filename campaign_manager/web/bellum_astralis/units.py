"""Forms that move troops and ships between fleets and worlds."""

from collections import Counter
from itertools import product
from math import prod
from typing import Any

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import forces
from campaign_manager.games.bellum_astralis.state import SHIPS, Fleet, Galaxy, Troops
from campaign_manager.web.parts import Field, Form

_MOST_LISTED = 60


def troops_field(among: Troops, label: str, *, required: bool = True) -> Field:
    """Any of these troops: a list of every choice or, where that would be long, a tick for each."""
    kinds = Counter(among)
    if prod(held + 1 for held in kinds.values()) > _MOST_LISTED:
        return Field("ticks", ("troops",), label, [(t, forces.troop_name(t)) for t in among], ())
    counts = sorted(product(*(range(held + 1) for held in kinds.values())), key=sum)[1:]
    parties = (
        tuple(t for t, count in zip(kinds, each, strict=True) for _ in range(count)) for each in counts
    )
    options = [(party, forces.troops_in_words(party)) for party in parties]
    return Field("list", ("troops",), label, options, required=required)


def units_fields(fleet: Fleet) -> list[Field]:
    ships = [
        Field("number", ("ships", n), f"{ship.capitalize()}s, of {held}", value=0)
        for n, (ship, held) in enumerate(zip(SHIPS, fleet.ships, strict=True))
        if held
    ]
    return [*ships, *([troops_field(fleet.troops, "Troops", required=False)] if fleet.troops else [])]


def handing_over(fleet: Fleet, other_fleet: str = "") -> do.Transfer:
    """A transfer for `units_fields` to fill in, to that fleet or else to a new one.

    Its ships are a list, since a tuple of noughts is the default and would be left out of the page.
    """
    ships: Any = [0, 0, 0]
    return do.Transfer(fleet.owner, fleet.id, ships, other_fleet=other_fleet, split=not other_fleet)


def loading_forms(galaxy: Galaxy, empire: str) -> list[Form]:
    forms = []
    for fleet in galaxy.fleets_of(empire):
        if (world := galaxy.worlds[fleet.at]).owner != empire:
            continue
        if len(fleet.troops) < forces.space(galaxy.settings, fleet):
            lift, fold = do.Embark(empire, fleet.id, ()), f"Load {fleet.name} at {world.name}"
            forms.append(Form("Load them", [troops_field(world.troops, "Troops")], lift, fold=fold))
        if fleet.troops:
            drop, fold = do.Transfer(empire, fleet.id), f"Unload {fleet.name} at {world.name}"
            forms.append(Form("Unload them", [troops_field(fleet.troops, "Troops")], drop, fold=fold))
    return forms
