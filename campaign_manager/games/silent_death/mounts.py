"""A ship's weapons as one cell: `Pulse Laser (F); Tractor Beam (F/L/R)`."""

import re
from collections.abc import Sequence
from functools import lru_cache

from campaign_manager.games.common.cells import BadCell, quoted, says_nothing, tidy
from campaign_manager.games.silent_death.pack import Mount

_ARC_WORDS = {
    **dict.fromkeys(("FRONT", "FORE", "FORWARD", "FWD"), "F"),
    **dict.fromkeys(("LEFT", "PORT"), "L"),
    **dict.fromkeys(("RIGHT", "STARBOARD"), "R"),
    **dict.fromkeys(("AFT", "REAR", "BACK"), "A"),
    **dict.fromkeys(("ALL", "360", "360°", "TURRET"), "FLRA"),
}
_BRACKETS = r"(.*)[(\[]([^()\[\]]*)[)\]]"
_COUNT = r"([1-9]\d?) ?(?:[xX] |× ?)(.+)"
_COUNT_AFTER = r"(.+?)(?: x|(?<=\))x|× ?)([1-9]\d?)( ?[(\[].*|)"


def parse_mounts(text: str) -> tuple[Mount, ...]:
    """Reads a list of mounts, divided by semicolons or else commas. `2x Laser (F)` is two."""
    dividers = ";\r\n" if ";" in text else ",\r\n"
    parts = re.findall(rf"(?:\([^()]*\)|\[[^\[\]]*\]|[^{dividers}])+", text)
    return tuple(mount for part in parts for mount in _mounts(tidy(part)))


def format_mounts(mounts: Sequence[Mount]) -> str:
    # Empty brackets keep the end of "Laser (Mk)" from being read as arcs.
    text = "; ".join(
        f"{mount.weapon} ({'/'.join(mount.arcs)})"
        if mount.arcs or mount.weapon[-1:] in ")]"
        else mount.weapon
        for mount in mounts
    )
    return text + ";" if len(mounts) == 1 and ("," in text or says_nothing(text)) else text


@lru_cache(maxsize=1024)
def _mounts(text: str) -> tuple[Mount, ...]:
    if not text:
        return ()
    if text.count("(") != text.count(")") or text.count("[") != text.count("]"):
        raise BadCell(f"{quoted(text)} has a bracket without its partner. Write Pulse Laser (F/L).")
    count, weapon = 1, text
    arcs: tuple[str, ...] = ()
    if counted := re.fullmatch(_COUNT, weapon):
        count, weapon = int(counted[1]), counted[2]
    elif counted := re.fullmatch(_COUNT_AFTER, weapon):
        count, weapon = int(counted[2]), counted[1].strip() + counted[3]
    if (bracketed := re.fullmatch(_BRACKETS, weapon)) and (found := _arcs(bracketed[2])) is not None:
        weapon, arcs = bracketed[1].strip(), found
    if not weapon:
        raise BadCell(f"{quoted(text)} gives arcs but no weapon.")
    if re.search(r"\([FLRA](?:/[FLRA])*\) ?\S", weapon):
        raise BadCell(f"{quoted(text)} goes on after its arcs. Put a semicolon between weapons.")
    return (Mount(weapon, arcs),) * count


def _arcs(text: str) -> tuple[str, ...] | None:
    """Reads the arcs in brackets, keeping a club's own codes. None if they are part of the name."""
    arcs: list[str] = []
    for word in re.findall(r"[^\s/,;+&|-]+", text.upper()):
        letters = _ARC_WORDS.get(word, word)
        if set(letters) <= set("FLRA") and len(set(letters)) == len(letters):
            arcs += letters
        elif re.fullmatch("[A-Z]{1,3}", word):
            arcs.append(word)
        else:
            return None
    return tuple(dict.fromkeys(arcs))
