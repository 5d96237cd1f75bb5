"""The licence of everything that a build took in, found from the files that it took."""

import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path

from contents import NAME, is_from_linux

_NAMED = ("licen", "copying", "notice")


def gather(sources: Iterable[str], folder: Path) -> list[Path]:
    """Write one text a package into the folder."""
    taken = set(sources)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, text in (_of_python(), *_of_packages(taken), *_of_debian(taken)):
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    return sorted(folder.iterdir())


def _of_python() -> tuple[str, str]:
    places = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt"))
    text = next((_read(place) for place in places if place.exists()), "Python Software Foundation License 2")
    return "Python", f"Python {sys.version.split()[0]}\n\n{text}"


def _of_packages(taken: set[str]) -> Iterator[tuple[str, str]]:
    for package in distributions():
        files = package.files or []
        if package.name == NAME or not any(str(file.locate()) in taken for file in files):
            continue
        texts = [
            _read(Path(file.locate()))
            for file in files
            if file.parts[0].endswith(".dist-info") and any(word in str(file).lower() for word in _NAMED)
        ]
        # Qt's wheels carry no text. Theirs is in resources/licences already.
        declared = package.metadata.get_all("License-Expression") or package.metadata.get_all("License") or []
        yield package.name, "\n\n".join([f"{package.name} {package.version}", *(texts or declared)])


def _of_debian(taken: set[str]) -> Iterator[tuple[str, str]]:
    if not shutil.which("dpkg-query"):
        return
    for source in filter(is_from_linux, taken):
        asking = ["dpkg-query", "--search", f"*/{Path(source).name}"]
        owner = subprocess.run(asking, capture_output=True, text=True, check=False).stdout.partition(":")[0]
        if owner and (text := Path("/usr/share/doc", owner, "copyright")).exists():
            yield owner, _read(text)


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")
