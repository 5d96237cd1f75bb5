"""The Debian package: the app in /opt, with its menu entry, icons and file types."""

import csv
import os
import re
import shutil
import subprocess
from collections.abc import Iterable
from email.utils import parseaddr
from pathlib import Path

from contents import AUTHORS, CHECKOUT, NAME, SUMMARY, VERSION

_LINUX = CHECKOUT / "packaging" / "linux"
_NO_ADDRESS = "nobody@example.invalid"
_GLIBC = re.compile(r"ld-linux|lib(c|m|dl|rt|pthread|util|resolv)\.so")


class UnlistedLibrary(Exception):
    """The app links to a library that its package would not ask for."""


def build(app: Path, icons: Path, root: Path, out: Path) -> Path:
    shutil.rmtree(root, ignore_errors=True)
    lay_out(app, icons, root)
    architecture = _output("dpkg", "--print-architecture").strip()
    size = sum(file.lstat().st_size for file in root.rglob("*")) // 1024
    fields = {
        "Package": NAME,
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": maintainer(),
        "Installed-Size": str(size),
        **relations(*_links(app)),
        "Section": "games",
        "Priority": "optional",
        "Description": f"{SUMMARY}\n It keeps a club's leagues and campaigns, and builds and prints fleets.",
    }
    (root / "DEBIAN").mkdir()
    control = "".join(f"{name}: {value}\n" for name, value in fields.items())
    (root / "DEBIAN" / "control").write_text(control, encoding="utf-8")
    for path in (root, *root.rglob("*")):  # whatever the builder's umask
        if not path.is_symlink():
            path.chmod(0o755 if path.stat().st_mode & 0o100 else 0o644)
    package = out / f"{NAME}_{VERSION}_{architecture}.deb"
    _output("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", root, package)
    return package


def maintainer() -> str:
    """From the variables that Debian's own tools read. An address may come with its name."""
    name, address = parseaddr(os.environ.get("DEBEMAIL") or os.environ.get("EMAIL") or "")
    name = " ".join(os.environ.get("DEBFULLNAME", "").split()) or name or AUTHORS
    return f"{name} <{address if '@' in address else _NO_ADDRESS}>"


def lay_out(app: Path, icons: Path, root: Path) -> None:
    """dpkg's triggers refresh the menus, icons and file types, so the package needs no scripts."""
    shutil.copytree(app, root / "opt" / NAME, symlinks=True)
    shared = {
        f"applications/{NAME}.desktop": _LINUX / f"{NAME}.desktop",
        f"mime/packages/{NAME}.xml": _LINUX / f"{NAME}.xml",
        f"doc/{NAME}/copyright": CHECKOUT / "LICENSE",
        f"doc/{NAME}/notices.md": CHECKOUT / "docs" / "notices.md",
        f"icons/hicolor/scalable/apps/{NAME}.svg": CHECKOUT / "resources" / "icons" / "app.svg",
        **{f"icons/hicolor/{icon.stem}x{icon.stem}/apps/{NAME}.png": icon for icon in icons.glob("*.png")},
    }
    for place, source in shared.items():
        (target := root / "usr" / "share" / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    (root / "usr" / "share" / "doc" / NAME / "licences").symlink_to(
        f"/opt/{NAME}/_internal/resources/licences"
    )
    (root / "usr" / "bin").mkdir()
    (root / "usr" / "bin" / NAME).symlink_to(f"/opt/{NAME}/{NAME}")


def relations(linked: Iterable[str], glibc: str) -> dict[str, str]:
    """Depends and Recommends, given the system libraries that the app links to."""
    with (CHECKOUT / "resources" / "linux-libraries.csv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table))
    listed = {row["file"] for row in rows}
    if unlisted := sorted(file for file in linked if file not in listed and not _GLIBC.match(file)):
        raise UnlistedLibrary(f"Add these to resources/linux-libraries.csv: {', '.join(unlisted)}.")
    needed = sorted({row["apt"] for row in rows if row["need"] != "optional"})
    optional = sorted({row["apt"] for row in rows if row["need"] == "optional"})
    return {
        "Depends": ", ".join([f"libc6 (>= {glibc})", *needed, "shared-mime-info", "hicolor-icon-theme"]),
        "Recommends": ", ".join([*optional, "desktop-file-utils", "xdg-utils"]),
    }


def _links(app: Path) -> tuple[set[str], str]:
    """The libraries that the app asks the system for, and the oldest glibc that will do."""
    files = [file for file in app.rglob("*") if file.is_file()]
    headers = _output("objdump", "-p", *filter(_is_binary, files))
    linked = set(re.findall(r"NEEDED\s+(\S+)", headers)) - {file.name for file in files}
    return linked, f"2.{max(map(int, re.findall(r'GLIBC_2[.]([0-9]+)', headers)))}"


def _is_binary(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(4) == b"\x7fELF"


def _output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
