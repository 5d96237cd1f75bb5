"""The symbols of the printed map and its chits. Shape and letters tell them apart without colour."""

import cmath
import math

from campaign_manager.documents.bellum_astralis.shapes import Disc, Path, Shape, Words, rectangle
from campaign_manager.documents.drawing import Point
from campaign_manager.documents.styles import INK, RULE, WHITE, Style
from campaign_manager.games.bellum_astralis.state import Kind
from campaign_manager.games.bellum_astralis.views.board import dash_of
from campaign_manager.games.common.labels import Box


def world(at: Point, kind: Kind, size: float, ink: str = INK) -> list[Shape]:
    ring = [Disc(at, 7.5 * size, stroke=ink, weight=1.2 * size)] if kind == "industrial" else []
    return [Disc(at, 10 * size, WHITE), *ring, Disc(at, (8.5 if kind == "core" else 3.5) * size, ink)]


def garrison(box: Box, words: str, ink: str) -> list[Shape]:
    height = box[3] - box[1]
    return [Path(rectangle(*box), WHITE, ink, height / 14), _inside(box, words, ink)]


def fleet(box: Box, words: str, ink: str) -> list[Shape]:
    left, top, right, bottom = box
    nose = right - (bottom - top) / 2.5
    body = (left, top), (nose, top), (right, (top + bottom) / 2), (nose, bottom), (left, bottom)
    return [Path(body, ink), _inside((left, top, (nose + right) / 2, bottom), words, WHITE)]


def bugs(at: Point, words: str, radius: float) -> list[Shape]:
    spikes = [complex(*at) + cmath.rect(radius * (0.72 if n % 2 else 1), n * math.pi / 9) for n in range(18)]
    box = at[0] - radius * 0.7, at[1] - radius * 0.66, at[0] + radius * 0.7, at[1] + radius * 0.66
    return [Path(tuple((spike.real, spike.imag) for spike in spikes), INK), _inside(box, words, WHITE)]


def trade(start: Point, end: Point, seat: int, ink: str, size: float, *, live: bool = True) -> Path:
    dash = tuple(length * 1.8 * size for length in dash_of(seat))
    return Path((start, end), stroke=ink if live else RULE, weight=(2 if live else 1.4) * size, dash=dash)


def _inside(box: Box, words: str, ink: str) -> Words:
    height = box[3] - box[1]
    at = (box[0] + box[2]) / 2, box[1] + height * 0.75
    return Words(at, words, Style("bold", height * 0.68, ink), within=box[2] - box[0])
