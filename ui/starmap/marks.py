"""What a game puts on a map. Places are in map units, where neighbours lie about SPACING apart."""

from collections.abc import Callable, Hashable
from typing import Any

from PySide6.QtGui import QPainter

from campaign_manager.games.common.labels import Box
from campaign_manager.journal.records import Record

SPACING = 100

Glyph = Callable[[QPainter, Any], None]
"""Paints a star's `look` around the origin, in pixels. It is called once for each different look."""


class Star(Record):
    id: str
    name: str
    x: float
    y: float
    look: Hashable
    boxes: tuple[Box, ...] = ((-10, -10, 10, 10),)  # where the glyph paints, the star itself first
    weight: int = 0  # the heavier is named first, and in bold; on a crowded map, weight 0 is not named
    glow: str = ""  # a colour such as "#3b8fd9" that tints the space around it
    words: str = ""  # what else a search finds it by


class Lane(Record):
    """A line between two stars. It is plain unless it has a colour."""

    start: str
    end: str
    colour: str = ""
    width: float = 1.2
    dash: tuple[float, ...] = ()
    offset: float = 0  # sideways, so that several can share a way
    arrow: bool = False
