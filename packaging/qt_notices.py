"""Rewrite the notices of the code that Qt carries, from Qt's own documentation. Its wheels hold none.

python3 packaging/qt_notices.py FOLDER    FOLDER holds qtcore/, qtgui/ and so on, as HTML
"""

import html
import re
import sys
from pathlib import Path

LICENCES = Path(__file__).resolve().parent.parent / "resources" / "licences"
# The modules in the app that carry other people's code.
MODULES = {
    "qtcore": "Core",
    "qtdbus": "DBus",
    "qtgui": "GUI",
    "qtnetwork": "Network",
    "qtpdf": "PDF",
    "qtsvg": "SVG",
}
_FOR_OTHER_SYSTEMS = ("android", "dejayvu")
_PARTS = re.compile(r"<(h1|p|pre)\b[^>]*>(.*?)</\1>", re.S)


def notice_in(page: str) -> str:
    """The page's title, copyright and licence, without the documentation's own head and foot."""
    parts = _PARTS.findall(page[page.index("<h1") : page.index('<div class="footer">')])
    # Some pages escape their text twice.
    texts = (html.unescape(html.unescape(re.sub(r"<[^>]*>", "", text))).strip("\n") for _, text in parts)
    return "\n\n".join(text for text in texts if not text.startswith(("The sources can", "Project Homepage")))


def write(folder: Path, module: str) -> None:
    files = sorted([*folder.glob("*-attribution-*.html"), *folder.glob("*-3rdparty-*.html")])
    wanted = [file for file in files if not any(word in file.name for word in _FOR_OTHER_SYSTEMS)]
    pages = [file.read_text(encoding="utf-8") for file in wanted]
    if not pages or not (version := re.search(r"Qt [\d.]+(?=</title>)", pages[0])):
        sys.exit(f"{folder} holds none of Qt's pages about the code that it carries.")
    head = f"Other people's code in Qt {module}, as the documentation of {version[0]} lists it."
    text = f"\n\n{'=' * 72}\n".join([head, *map(notice_in, pages)])
    (LICENCES / f"Qt-{module}-third-parties.txt").write_text(f"{text}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for name, title in MODULES.items():
        write(Path(sys.argv[1], name), title)
