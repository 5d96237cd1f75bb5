"""Set up Campaign Manager in this checkout and run it. Needs only Python 3.11 or later.

python3 packaging/run.py demo      open the demo league
python3 packaging/run.py test      run the tests; further arguments go to pytest
python3 packaging/run.py ...       any other arguments go to campaign-manager; none opens the window
"""

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

CHECKOUT = Path(__file__).resolve().parent.parent
ENVIRONMENT = CHECKOUT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


class SetupError(Exception):
    """The message says what the user can do about it."""


class Library(NamedTuple):
    """A shared library that Qt links to, and its package for each package manager."""

    file: str
    apt: str
    dnf: str
    pacman: str


QT_LIBRARIES = (
    Library("libEGL.so.1", "libegl1", "libglvnd-egl", "libglvnd"),
    Library("libGL.so.1", "libgl1", "libglvnd-glx", "libglvnd"),
    Library("libX11.so.6", "libx11-6", "libX11", "libx11"),
    Library("libdbus-1.so.3", "libdbus-1-3", "dbus-libs", "dbus"),
    Library("libfontconfig.so.1", "libfontconfig1", "fontconfig", "fontconfig"),
    Library("libglib-2.0.so.0", "libglib2.0-0", "glib2", "glib2"),
    Library("libgssapi_krb5.so.2", "libgssapi-krb5-2", "krb5-libs", "krb5"),
    Library("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon", "libxkbcommon"),
)
WINDOW_LIBRARIES = (
    Library("libX11-xcb.so.1", "libx11-xcb1", "libX11-xcb", "libx11"),
    Library("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    Library("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    Library("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    Library("libxcb-image.so.0", "libxcb-image0", "xcb-util-image", "xcb-util-image"),
    Library("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    Library("libxcb-randr.so.0", "libxcb-randr0", "libxcb", "libxcb"),
    Library("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"),
    Library("libxcb-render.so.0", "libxcb-render0", "libxcb", "libxcb"),
    Library("libxcb-shape.so.0", "libxcb-shape0", "libxcb", "libxcb"),
    Library("libxcb-shm.so.0", "libxcb-shm0", "libxcb", "libxcb"),
    Library("libxcb-sync.so.1", "libxcb-sync1", "libxcb", "libxcb"),
    Library("libxcb-util.so.1", "libxcb-util1", "xcb-util", "xcb-util"),
    Library("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb", "libxcb"),
    Library("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb", "libxcb"),
)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str | Path, quietly: bool = False) -> bool:
    """Run a set-up command. Its output stays off stdout, which a script may be reading."""
    output = subprocess.DEVNULL if quietly else sys.stderr
    try:
        return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output) == 0
    except OSError:
        return False


def install_with_apt(packages: list[str]) -> bool:
    """Install Debian packages, if that needs no password."""
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return False
    as_root = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if as_root and not succeeds(*as_root, "true", quietly=True):
        return False
    say(f"Installing system packages: {' '.join(packages)}")
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-oDPkg::Lock::Timeout=120"]
    succeeds(*apt, "update")  # one dead source fails this, though the others may still serve
    return succeeds(*apt, "install", "-y", "--no-install-recommends", *packages)


def libraries_for(arguments: list[str], has_display: bool) -> tuple[Library, ...]:
    command = arguments[0] if arguments else ""
    if command in ("test", "screenshot"):
        return QT_LIBRARIES
    only_writes = any(word.startswith(("--save", "--help", "-h")) for word in arguments)
    opens_window = command in ("", "demo") or command.endswith(".campaign")
    return QT_LIBRARIES + WINDOW_LIBRARIES if has_display and opens_window and not only_writes else ()


def loads(library: Library) -> bool:
    try:
        ctypes.CDLL(library.file)
    except OSError:
        return False
    return True


def install_lines(libraries: list[Library]) -> list[str]:
    """The line for this machine's package manager, or for all three if it has none of them."""
    apt, dnf, pacman = (" ".join(dict.fromkeys(names)) for names in list(zip(*libraries, strict=True))[1:])
    lines = {
        "apt-get": f"sudo apt-get update && sudo apt-get install {apt}",
        "dnf": f"sudo dnf install {dnf}",
        "pacman": f"sudo pacman -S --needed {pacman}",
    }
    return [line for manager, line in lines.items() if shutil.which(manager)] or list(lines.values())


def provide_libraries(libraries: tuple[Library, ...]) -> None:
    missing = [library for library in libraries if not loads(library)]
    if missing and not install_with_apt([library.apt for library in missing]):
        lines = "\n".join(f"    {line}" for line in install_lines(missing))
        raise SetupError(f"Qt needs some system libraries. Install them, then try again:\n\n{lines}\n")


def create_environment() -> None:
    if not succeeds(sys.executable, "-c", "import ensurepip, venv", quietly=True):
        package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
        if not install_with_apt([package]):
            raise SetupError(
                "This Python lacks its venv module. On Debian or Ubuntu, install it, then try again:\n\n"
                f"    sudo apt-get update && sudo apt-get install {package}\n"
            )
    say(f"Creating {ENVIRONMENT}")
    if not succeeds(sys.executable, "-m", "venv", "--clear", ENVIRONMENT):
        raise SetupError(f"Could not create {ENVIRONMENT}. The lines above say why.")


def fingerprint(pins: Path) -> str:
    """Changes when an install is due. An editable install records the checkout's path, so that counts."""
    inputs = (os.fsencode(CHECKOUT), pins.read_bytes(), (CHECKOUT / "pyproject.toml").read_bytes())
    return hashlib.sha256(b"\0".join(inputs)).hexdigest()


def provide_environment(for_tests: bool) -> None:
    pins = CHECKOUT / "packaging" / ("requirements-dev.txt" if for_tests else "requirements.txt")
    stamp = ENVIRONMENT / f"installed-{pins.name}"
    wanted = fingerprint(pins)
    # The import also notices a system Python that was upgraded under the environment.
    is_stamped = stamp.exists() and stamp.read_text(encoding="ascii") == wanted
    if is_stamped and succeeds(PYTHON, "-I", "-c", "import campaign_manager", quietly=True):
        return
    if not succeeds(PYTHON, "-I", "-c", "import pip", quietly=True):
        create_environment()
    say("Installing Python packages. The first time, this takes a minute or two.")
    pip = (PYTHON, "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-input")
    if not (succeeds(*pip, "-r", pins) and succeeds(*pip, "--no-build-isolation", "--editable", CHECKOUT)):
        raise SetupError("pip could not install the packages. Check the connection, then try again.")
    stamp.write_text(wanted, encoding="ascii")


def run_tests(arguments: list[str]) -> int:
    command = [str(PYTHON), "-m", "pytest", *(arguments or ["-n", "auto", "--maxprocesses", "4"])]
    return subprocess.call(command, cwd=CHECKOUT, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})


def run_app(arguments: list[str]) -> int:
    # -P keeps the user's working folder off the import path.
    command = [str(PYTHON), "-P", "-m", "campaign_manager", *arguments]
    if os.name == "posix":
        os.execv(PYTHON, command)  # so that signals reach the app
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    for_tests = arguments[:1] == ["test"]
    try:
        if sys.version_info < (3, 11):  # noqa: UP036 (any Python may start this file)
            raise SetupError(f"Campaign Manager needs Python 3.11 or later, not {sys.version.split()[0]}.")
        if sys.platform == "linux":
            has_display = bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
            provide_libraries(libraries_for(arguments, has_display))
        provide_environment(for_tests)
        return run_tests(arguments[1:]) if for_tests else run_app(arguments)
    except (SetupError, OSError) as error:
        say(str(error))
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
