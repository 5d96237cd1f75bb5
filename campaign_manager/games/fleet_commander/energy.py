"""Energy dice. A rolled die is its colour and its face in words, such as "red diagonal"."""

from collections.abc import Iterable

from campaign_manager.games.common.words import listed, normalised
from campaign_manager.journal.decision import Impossible

COLOURS = ("red", "blue", "green")
USES = {"red": "attack", "blue": "move", "green": "shield"}
SIDES = ("diagonal", "diagonal", "orthogonal", "orthogonal", "multi", "special")
FACES = tuple(dict.fromkeys(SIDES))
DIRECTIONAL = ("diagonal", "orthogonal")
ROLLED_A_TURN = 3


def colour_of(die: str) -> str:
    return die.partition(" ")[0]


def face_of(die: str) -> str:
    return die.partition(" ")[2]


def specials(dice: Iterable[str]) -> list[str]:
    return [die for die in dice if face_of(die) == "special"]


def points_along(face: str, heading: str) -> bool:
    """Whether a die allows that direction. A multi or a special face allows any."""
    return face not in DIRECTIONAL or face == heading


def face_named(text: str, field: str = "face") -> str:
    face = normalised(text).removesuffix("-directional")
    if face not in FACES:
        raise Impossible(f"An energy die shows {listed(FACES, 'or')}, not “{text}”.", field)
    return face


def colour_named(text: str, field: str = "colours") -> str:
    if (colour := normalised(text)) not in COLOURS:
        raise Impossible(f"An energy die is {listed(COLOURS, 'or')}, not “{text}”.", field)
    return colour


def die_named(text: str, field: str = "dice") -> str:
    colour, _, face = normalised(text).partition(" ")
    if not face:
        raise Impossible(f"A die is a colour and a face, such as “red diagonal”, not “{text}”.", field)
    return f"{colour_named(colour, field)} {face_named(face, field)}"


def pips(face: str) -> int:
    """The side of an ordinary die that stands for the face in the journal."""
    return SIDES.index(face) + 1
