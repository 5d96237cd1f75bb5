"""Whether a window can open, found out before Qt is asked: Qt aborts the program when it cannot."""

import ctypes
import os
import sys
from importlib.util import find_spec
from pathlib import Path


def why_no_window() -> str:
    """A sentence for the user, or nothing if a window can open."""
    if not sys.platform.startswith("linux"):
        return ""
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    if chosen and chosen != "xcb":
        return missing_libraries()
    if os.environ.get("WAYLAND_DISPLAY") and not chosen:
        return missing_libraries("wayland") and missing_libraries("xcb")
    if not (display := os.environ.get("DISPLAY")):
        return "There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set."
    if missing := missing_libraries("xcb"):
        return missing
    return "" if _display_answers() else f"The display “{display}” does not answer."


def missing_libraries(platform: str = "offscreen") -> str:
    """What Qt lacks for a platform, with the line that installs it. What loads here, Qt would load anyway."""
    if (qt := _qt_folder()) is None:
        return "PySide6 is not installed."
    plugin = qt / "plugins" / "platforms" / f"libq{platform}.so"
    try:
        if plugin.exists():
            ctypes.CDLL(str(plugin))
    except OSError as error:
        said = str(error.__cause__ or error)  # the packaged app wraps the loader's own words
        return (
            f"Qt needs a system library that is missing ({said.partition(':')[0]}). "
            f"On Debian or Ubuntu, install what it needs with:\n  sudo apt-get install {_debian_packages()}"
        )
    return ""


def _qt_folder() -> Path | None:
    spec = find_spec("PySide6")
    return Path(spec.origin).parent / "Qt" if spec and spec.origin else None


def _debian_packages() -> str:
    import csv

    import resources

    with (resources.FOLDER / "linux-libraries.csv").open(encoding="utf-8") as table:
        return " ".join(row["apt"] for row in csv.DictReader(table) if row["need"] in ("qt", "window"))


def _display_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # The connection is left open: an X server may reset itself when its only client leaves.
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))
