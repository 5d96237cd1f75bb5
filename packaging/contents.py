"""What goes into the packaged app. It follows pyproject.toml, so that the app holds what the wheel does."""

import re
import tomllib
from importlib import metadata
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
_PYPROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
_WHEEL = _PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]

TITLE = "Campaign Manager"
AUTHORS = "The Campaign Manager authors"
NAME: str = _PYPROJECT["project"]["name"]
VERSION: str = _PYPROJECT["project"]["version"]
SUMMARY: str = _PYPROJECT["project"]["description"]
OLDEST_MACOS = "14.0"  # that Qt's wheels run on
FILE_TYPES = {"campaign": "Campaign", "club": "Club", "fleet": "Fleet"}

# Libraries import these in case they are wanted. The app is offline, and has no terminal editor.
UNUSED_MODULES = (
    *("ssl", "_ssl", "_hashlib", "readline", "curses", "tkinter", "pydoc", "unittest", "setuptools"),
    *("PIL._avif", "PIL.AvifImagePlugin", "PIL._imagingtk", "PIL.ImageTk", "PIL.ImageQt", "numpy"),
    *("psycopg", "psycopg2", "pymysql", "MySQLdb", "mypy", "pytest", "hypothesis"),
)
_UNUSED_QT = re.compile(
    r"PySide6/(Qt/)?translations/|opengl32sw"
    r"|/plugins/(egldevice|generic|networkinformation|tls|xcbgl|wayland-graphics)"
    r"|/plugins/.*(eglfs|linuxfb|minimal|vnc|vkkhr|direct2d|gtk3|virtualkeyboard|ivi-shell|qt-shell"
    r"|fullscreen-shell|wl-shell|qtga|qtiff|qwbmp|qwebp|qpdf)"
    r"|Qt6?(Qml|Quick|VirtualKeyboard|EglFS|EglFs|WlShell)"
)
# Python's own modules link to these, and their versions differ from one Linux to the next.
_CARRIED = ("libpython", "libsqlite3", "libffi", "libbz2", "liblzma", "libuuid", "libmpdec")


def modules() -> list[str]:
    """Every one, however lazily it is imported."""
    paths = (file.relative_to(CHECKOUT) for file in _package_files() if file.suffix == ".py")
    ours = [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]
    # reportlab imports its accelerator by a name that it builds, and openskill's imports are compiled.
    compiled = (
        file.as_posix() for file in metadata.files("openskill") or () if file.suffix in (".so", ".pyd")
    )
    return [
        *ours,
        "_rl_accel",
        "statistics",
        "uuid",
        *(path.partition(".")[0].replace("/", ".") for path in compiled),
    ]


def data() -> list[tuple[str, str]]:
    """Each file or folder, and the folder of the app that takes it."""
    found = [
        (str(file), file.parent.relative_to(CHECKOUT).as_posix())
        for file in _package_files()
        if file.suffix != ".py"
    ]
    for source, target in _WHEEL["force-include"].items():
        folder = target if (CHECKOUT / source).is_dir() else target.rpartition("/")[0]
        found.append((str(CHECKOUT / source), folder))
    return found


def is_unused_qt(target: str) -> bool:
    return bool(_UNUSED_QT.search(target.replace("\\", "/")))


def is_from_linux(source: str) -> bool:
    return source.startswith(("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/")) and "/python3" not in source


def is_left_to_linux(source: str) -> bool:
    """A copy of the builder's graphics or font libraries would clash with the user's drivers and settings."""
    return is_from_linux(source) and not Path(source).name.startswith(_CARRIED)


def _package_files() -> list[Path]:
    files = (file for package in _WHEEL["packages"] for file in (CHECKOUT / package).rglob("*"))
    return sorted(file for file in files if file.is_file() and "__pycache__" not in file.parts)
