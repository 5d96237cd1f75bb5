"""Checks on what the players say of the table."""

import math

from campaign_manager.games.billion_suns.state import SECTORS, Ship
from campaign_manager.journal.decision import Impossible


def check_distance(distance: float | None) -> None:
    if distance is not None and (distance < 0 or not math.isfinite(distance)):
        raise Impossible("A distance is a number of inches, from 0 up.", "distance")


def check_sector(sector: int) -> None:
    if sector not in SECTORS:
        raise Impossible(f"The sectors are 1 and 2, not {sector}.", "sector")


def check_afloat(ship: Ship, field: str = "ship") -> None:
    if ship.destroyed:
        raise Impossible(f"{ship.label} has been destroyed.", field)
