"""Build the app in dist/, try it, and wrap it for this system. Run it as: python3 packaging/run.py package"""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import deb
from contents import AUTHORS, CHECKOUT, NAME, TITLE, VERSION

BUILD, DIST, HERE = CHECKOUT / "build", CHECKOUT / "dist", CHECKOUT / "packaging"
ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
APP = DIST / (f"{TITLE}.app" if sys.platform == "darwin" else NAME)
PROGRAM = APP / {"darwin": f"Contents/MacOS/{NAME}", "win32": f"{NAME}.exe"}.get(sys.platform, NAME)


def draw_icons(folder: Path) -> None:
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    folder.mkdir(parents=True, exist_ok=True)
    for size in ICON_SIZES:
        image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            QSvgRenderer(str(CHECKOUT / "resources" / "icons" / "app.svg")).render(painter)
        image.save(str(folder / f"{size}.png"))


def freeze() -> None:
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={BUILD}"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, HERE / f"{NAME}.spec"], check=True)
    if sys.platform == "linux":  # only Python's own: strip can break the libraries that a wheel has patched
        files = [*APP.glob("_internal/libpython*"), *APP.glob("_internal/python3*/lib-dynload/*.so")]
        subprocess.run(["strip", "--strip-debug", *files], check=True)
    if sys.platform != "darwin":  # a bundle is sealed, and shows them in About
        shutil.copy(CHECKOUT / "LICENSE", APP / "LICENSE.txt")
        shutil.copy(CHECKOUT / "docs" / "notices.md", APP / "NOTICES.txt")


def smoke_test() -> None:
    """Away from the checkout, with no Python on the path."""
    with tempfile.TemporaryDirectory() as folder:
        kept = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "QT_"))}
        environment = kept | {"PATH": folder, "QT_QPA_PLATFORM": "offscreen"}
        for option in ("--version", "--smoke-test"):
            subprocess.run([PROGRAM, option], cwd=folder, env=environment, check=True, timeout=900)


def wrap_for_linux(stem: str) -> list[Path]:
    made = [Path(shutil.make_archive(f"{stem}-linux", "gztar", DIST, NAME))]
    if shutil.which("dpkg-deb"):
        return [*made, deb.build(APP, BUILD / "icons", BUILD / "deb", DIST)]
    print("No .deb was made: this system has no dpkg-deb.")
    return made


def wrap_for_windows(stem: str) -> list[Path]:
    made = [Path(shutil.make_archive(f"{stem}-windows", "zip", DIST, NAME))]
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Inno Setup 6")
    if not (compiler := shutil.which("iscc") or shutil.which("iscc", path=usual)):
        print("No installer was made: this system has no Inno Setup 6.")
        return made
    setup = Path(f"{stem}-setup.exe")
    values = [f"/DVersion={VERSION}", f"/DAuthors={AUTHORS}", f"/DApp={APP}", f"/O{DIST}", f"/F{setup.stem}"]
    subprocess.run([compiler, "/Q", *values, HERE / "windows" / "setup.iss"], check=True)
    return [*made, setup]


def wrap_for_macos(stem: str) -> list[Path]:
    image = Path(f"{stem}.dmg")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["ditto", APP, Path(folder, APP.name)], check=True)
        Path(folder, "Applications").symlink_to("/Applications")
        options = ["-volname", TITLE, "-srcfolder", folder, "-format", "UDZO", "-ov"]
        subprocess.run(["hdiutil", "create", *options, image], check=True)
    return [image]


def main() -> int:
    wrap = {"win32": wrap_for_windows, "darwin": wrap_for_macos}.get(sys.platform, wrap_for_linux)
    try:
        print("Building the app. This takes a few minutes.", flush=True)
        draw_icons(BUILD / "icons")
        freeze()
        smoke_test()
        made = wrap(str(DIST / f"{NAME}-{VERSION}-{platform.machine().lower()}"))
    except (subprocess.SubprocessError, deb.UnlistedLibrary) as error:
        print(f"The build stopped. {error}", file=sys.stderr)
        return 1
    print(f"The app is {PROGRAM}")
    for file in made:
        print(f"Made {file} ({file.stat().st_size / 1e6:.0f} MB)")
    return 0


if __name__ == "__main__":
    sys.exit(main())
