"""The text of a file that does not say how it is encoded."""

import codecs
import re

from campaign_manager.journal.errors import BadInput

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What spreadsheet programs write, commonest first, with the letters that their languages use.
_CODE_PAGES = {
    "cp1252": "àáâãäåæçèéêëìíîïñòóôõöøùúûüßœ",
    "cp1250": "áäăâąćčçďéęěíîĺľłńňóôöőŕřśšşťţúůüűýźżž",
    "cp1251": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґ",
    "mac_roman": "àáâãäåæçèéêëìíîïñòóôõöøùúûüßœ",
    "cp850": "àáâãäåæçèéêëìíîïñòóôõöøùúûüß",
    "cp1254": "âçğıîöşûüİ",
}
_WIDER = ("gb18030", "cp932", "cp949", "big5", "cp1253", "cp1255", "cp1256", "cp1257", "koi8_r")
_PUNCTUATION = frozenset("\u00a0–—‘’“”„«»…°×·•½€£§©®™±")
_SAMPLE = 200_000


def marked_encoding(data: bytes) -> str:
    """The encoding that its first bytes announce, as Notepad's and PowerShell's UTF-16 does, or nothing."""
    return next((encoding for mark, encoding in _MARKS if data.startswith(mark)), "")


def decode_leniently(data: bytes) -> str:
    """For a file that is no table, and whose reader says what is wrong with its text. It never fails."""
    try:
        return data.decode(marked_encoding(data) or "utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def decode(data: bytes, name: str) -> tuple[str, str]:
    """The text, and the name of its encoding where that had to be guessed."""
    encoding = marked_encoding(data)
    if not encoding and data.count(0) > len(data) // 8:
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    guess = ""
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise BadInput(f"{name} is damaged or is not a table. Save it again as CSV UTF-8.") from None
        guess = _guess(data, name)
        text = data.decode(guess)
    text = text.rstrip("\x00\x1a")
    if re.search("[\x00-\x08]", text):
        raise BadInput(f"{name} is not a table. Save it as CSV, xlsx or ods.")
    return text, guess


def _guess(data: bytes, name: str) -> str:
    # A table has too few accented words for statistics, so first look for a reading that spells sensibly.
    for encoding, letters in _CODE_PAGES.items():
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        words = {word for word in re.findall(r"[^\x00-@\[-`{-\x7f]+", text[:_SAMPLE]) if not word.isascii()}
        if all(_is_sensible(word, letters) for word in words):
            return encoding

    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=[*_CODE_PAGES, *_WIDER]).best()
    if best is None:
        raise BadInput(
            f"{name} is not a table, or its encoding is unknown. Save it as CSV UTF-8, xlsx or ods."
        )
    return best.encoding


def _is_sensible(word: str, letters: str) -> bool:
    if re.search(r"[^\W\d][„“‘…°•§©£€±½][^\W\d]|^[£§©±][^\W\d]", word):
        return False
    for piece in "".join(" " if each in _PUNCTUATION else each for each in word).split():
        foreign = [each for each in piece if not each.isascii()]
        if any(each not in letters and each.lower() not in letters for each in foreign):
            return False
        if foreign and not (piece.replace("ß", "").isupper() or piece[1:] == piece[1:].lower()):
            return False
        wholly_foreign = len(foreign) == len(piece)
        if foreign and len(piece) > 2 and wholly_foreign != ("я" in letters):
            return False
    return True
