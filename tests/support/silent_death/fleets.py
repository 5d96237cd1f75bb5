"""Fleets of the small test pack, in a player's words."""

import functools

from campaign_manager.exchange.packs import read_pack, write_pack
from campaign_manager.games.silent_death.editing import held_pack
from campaign_manager.games.silent_death.fleets.fleet import Fleet, Line
from campaign_manager.games.silent_death.fleets.plug import FLEET_RULES
from campaign_manager.games.silent_death.mounts import parse_mounts
from campaign_manager.games.silent_death.tables import TABLES
from tests.support.silent_death.league import PACK


@functools.cache
def held():
    return read_pack("silent-death", FLEET_RULES.tables, PACK)


@functools.cache
def catalogue():
    return FLEET_RULES.catalogue(held())


def ship(kind, count=1, skills=(5, 5), refit=None, **more):
    piloting, gunnery, *gunners = skills
    refit = None if refit is None else parse_mounts(refit)
    return Line(kind, piloting, gunnery, count, tuple(gunners), refit, **more)


def heron(refit=None, **more):
    return ship("Heron", skills=(5, 5, 4), refit=refit, **more)


def fleet(*ships, house="Vey", name="Night Wing", **more):
    return Fleet(name=name, house=house, ships=ships, **more)


def full_fleet(**more):
    """Exactly 300 points."""
    return fleet(ship("Condor", skills=(5, 5, 5, 5)), ship("Kestrel", 4), **more)


def write_league_pack(pack, budget, path):
    write_pack("silent-death", TABLES, held_pack(pack, budget), path)
