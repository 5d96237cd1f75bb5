"""Set up Campaign Manager in this checkout and run it. Needs only Python 3.11 or later.

python3 packaging/run.py demo      open the demo league
python3 packaging/run.py test      run the tests; further arguments go to pytest
python3 packaging/run.py package   build the app and its installer in dist/, and try the app
python3 packaging/run.py ...       any other arguments go to campaign-manager; none opens the window

On Windows the command is py, not python3.
"""

import sys

# Before anything that an older Python would stumble over. The file keeps to the grammar of 3.6 for this.
if sys.version_info < (3, 11):  # noqa: UP036
    print(f"Campaign Manager needs Python 3.11 or later, not {sys.version.split()[0]}.", file=sys.stderr)
    sys.exit(2)

import csv
import ctypes
import hashlib
import os
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

CHECKOUT = Path(__file__).resolve().parent.parent
ENVIRONMENT = CHECKOUT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SOURCES = ("campaign_manager", "ui", "resources")
PINS = {"test": "requirements-dev.txt", "package": "requirements-package.txt"}


class SetupError(Exception):
    """The message says what the user can do about it."""


class Library(NamedTuple):
    """A shared library that Qt links to, and its package for each package manager."""

    file: str
    apt: str
    dnf: str
    pacman: str


def libraries_needed_by(need: str) -> tuple[Library, ...]:
    with (CHECKOUT / "resources" / "linux-libraries.csv").open(encoding="utf-8") as table:
        return tuple(Library(*row[1:]) for row in csv.reader(table) if row[0] == need)


QT_LIBRARIES, WINDOW_LIBRARIES = libraries_needed_by("qt"), libraries_needed_by("window")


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
    if command == "package":
        return QT_LIBRARIES + WINDOW_LIBRARIES
    only_writes = any(word.startswith(("--save", "--help", "-h")) for word in arguments)
    opens_window = command in ("", "demo") or command.endswith((".campaign", ".club"))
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


def provide_build_tools() -> None:
    missing = [] if shutil.which("objdump") else ["binutils"]
    shared = f"libpython{sys.version_info.major}.{sys.version_info.minor}"
    # Debian's Python comes without the library form of itself, which the app is built on.
    if sys.base_prefix == "/usr" and not loads(Library(f"{shared}.so.1.0", shared, "", "")):
        missing.append(shared)
    if missing and not install_with_apt(missing):
        raise SetupError(f"Packaging needs system packages. Install {' and '.join(missing)}, then try again.")


def provide_browser() -> None:
    """The tests of the phones' pages need it. Without it they fail and say so, and the others still run."""
    if not any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome", "chrome"))):
        install_with_apt(["chromium", "fonts-dejavu-core"])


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


def provide_environment(command: str = "") -> None:
    pins = CHECKOUT / "packaging" / PINS.get(command, "requirements.txt")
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


def provide_bytecode() -> None:
    """Without it a launch takes twice as long, and PYTHONDONTWRITEBYTECODE stops Python from keeping any."""
    stamp, folders = ENVIRONMENT / "compiled", [CHECKOUT / name for name in SOURCES]
    newest = str(max(file.stat().st_mtime_ns for folder in folders for file in folder.rglob("*.py")))
    if not stamp.exists() or stamp.read_text(encoding="ascii") != newest:
        succeeds(PYTHON, "-I", "-m", "compileall", "-q", *folders, quietly=True)  # the app runs without it
        stamp.write_text(newest, encoding="ascii")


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
    command = arguments[0] if arguments else ""
    try:
        if sys.platform == "linux":
            has_display = bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
            provide_libraries(libraries_for(arguments, has_display))
            if command == "package":
                provide_build_tools()
            if command == "test":
                provide_browser()
        provide_environment(command)
        provide_bytecode()
        if command == "package":
            return subprocess.call([PYTHON, CHECKOUT / "packaging" / "build.py", *arguments[1:]])
        return run_tests(arguments[1:]) if command == "test" else run_app(arguments)
    except (SetupError, OSError) as error:
        say(str(error))
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
