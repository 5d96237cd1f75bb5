"""Which font prints which character. reportlab has no fallback of its own."""

from functools import cache
from itertools import groupby

from reportlab.pdfbase.pdfmetrics import registerFont, registerFontFamily
from reportlab.pdfbase.ttfonts import TTFont

from campaign_manager.documents.styles import Face
from resources import FOLDER

_FILES: dict[Face, tuple[str, ...]] = {
    "regular": ("InterTabular-Regular.ttf",),
    "bold": ("InterTabular-Bold.ttf",),
    "display": ("Play-Bold.ttf", "InterTabular-Bold.ttf"),
}
# Each is loaded only when a character gets that far. The last one is slow.
_FALLBACKS = ("DejaVuSans.ttf", "wqy-microhei.ttc")


@cache
def _load(file: str) -> TTFont:
    font = TTFont(file.lower(), str(FOLDER / "fonts" / file))
    registerFont(font)
    registerFontFamily(font.fontName)
    return font


def font_of(face: Face) -> str:
    return _load(_FILES[face][0]).fontName


@cache
def font_with(character: str, face: Face) -> str:
    """The first font that has the character, or "" if none does."""
    for file in _FILES[face] + _FALLBACKS:
        font = _load(file)
        if font.face.charToGlyph.get(ord(character)):
            return font.fontName
    return ""


def runs(words: str, face: Face) -> list[tuple[str, str]]:
    """Split a line into (font, characters)."""
    if words.isascii():
        return [(font_of(face), words)]
    return [(font, "".join(run)) for font, run in groupby(words, lambda each: font_with(each, face))]
