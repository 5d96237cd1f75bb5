"""The names that a file may have on every system, and whether two names are of one file."""

import os
import re
import sys
from pathlib import Path

from campaign_manager.journal.errors import BadInput

_FORBIDDEN = r'[\x00-\x1f<>:"/\\|?*]'
# Windows takes these for devices, in any case and whatever follows a dot.
_DEVICE = r"(?i)^(con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³]) *(?=\.|$)"
_LONGEST_STEM = 60


def safe_stem(name: str) -> str:
    """Anything that a user typed, as the start of a file's name that every system allows. It may be empty."""
    stem = " ".join(re.sub(_FORBIDDEN, " ", name).split())[:_LONGEST_STEM].strip(". ")
    return re.sub(_DEVICE, r"\1_", stem)


def fault_in_name(path: Path) -> str:
    """Why this system cannot give a file that name, if it cannot.

    Windows would not always refuse: it may write to a device, to a hidden stream or to another name.
    """
    if sys.platform != "win32":
        return ""
    if device := re.match(_DEVICE, path.name):
        return f"Windows keeps the name “{device[1]}” for itself. Choose another."
    if sign := re.search(_FORBIDDEN, path.name):
        return f"Windows allows no “{sign[0]}” in a file's name. Choose another."
    if path.name.endswith((".", " ")):
        return "Windows allows no dot or space at the end of a file's name. Choose another."
    return ""


def check_name(path: Path) -> None:
    if fault := fault_in_name(path):
        raise BadInput(f"Cannot write {path}: {fault}")


def same_file(one: Path, other: Path) -> bool:
    """Whether both lead to one file, as two spellings do on a Mac. Neither need exist."""
    if Path(os.path.realpath(one)) == Path(os.path.realpath(other)):
        return True
    try:
        first, second = one.stat(), other.stat()
    except (OSError, ValueError):
        return False
    # Some network and cloud drives give every file the number 0.
    return first.st_ino != 0 and os.path.samestat(first, second)
