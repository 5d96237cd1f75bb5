"""What people type into one cell of a table, and the plain way to write it back."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from campaign_manager.games.common.words import listed, visible
from campaign_manager.journal.errors import nearest

T = TypeVar("T")

LARGEST = 999_999_999
UNCALCULATED = "#UNCALCULATED!"  # stands for a formula that was saved without its result

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−﹘﹣－", "-"))
_NOTHING = frozenset({"", "-", "--", "n/a", "none"})
# Patterns stay as text until they are used, since a launch needs none of them.
_INVISIBLE = "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\u00ad\u200b\u200e\u200f\u2060\ufeff]"
_WHOLE = r"([+-]?) ?(\d[\d.,' ’]*?) ?(?:pts?\.?|points?|cp|[bt]pv|vp|cr\.?|credits?)?"
_CURRENCY = r"^([+-]?) ?[$£¥¢¤₠-₿] ?| ?[$£¥¢¤₠-₿]$"
_EMPHASIS = r"(\*{1,3}|__|`)(?=[^\s*_`])(.*[^\s*_`])\1"
_GROUPED = r"([1-9]\d{0,2}([.,' ’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?"
_RANGE = r"(\d{1,4})(?:[.,]0)?|(\d{1,4}) ?(?:-+|to|\.{2,3}|~) ?(\d{1,4})|(\d{1,4}) ?\+"
_MONTH = r"(?:jan|ene|gen|f[eé][bv]|m[aä]r|mrz|a[pbv]r|ma[yi]|ju[nil]|a[uog]|se[pt]|o[ckut]t|nov|d[eéi][czs])"
_DATE = (
    r"\d{1,4}([-/.])\d{1,2}\1\d{2,4}(?:[ t]\d\d?:.*)?"
    rf"|(?:\d\d?[-/. ]+)?{_MONTH}\w{{0,6}}[-/., ]+\d[\d, ]*"
    rf"|\d\d?[-/. ]+{_MONTH}\w{{0,6}}\.?"
)


class BadCell(ValueError):
    """A cell cannot be read. `suggestion` is a text that could take its place."""

    def __init__(self, message: str, suggestion: str = "") -> None:
        super().__init__(message)
        self.suggestion = suggestion


def tidy(text: str) -> str:
    """One line, without stray spaces or invisible marks."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", re.sub(_INVISIBLE, "", text))
    return " ".join(text.split())


@lru_cache(maxsize=16384)  # an import compares each name several times
def name_key(name: str) -> str:
    """A key for matching cells and headings. Unlike `normalised`, it ignores spaces and letter width."""
    return unicodedata.normalize("NFKC", visible(tidy(name))).casefold().replace(" ", "").replace("’", "'")


def plain(text: str) -> str:
    """Lower case, with ordinary digits and one kind of dash."""
    return unicodedata.normalize("NFKC", tidy(text)).translate(_DASHES).lower()


def quoted(text: str) -> str:
    text = tidy(text)
    return f"“{text}”" if len(text) <= 60 else f"“{text[:57]}…”"


def closest(text: str, known: Iterable[str], cutoff: float = 0.7) -> str:
    """The known text that this one is probably a slip for, or nothing."""
    return nearest(name_key(text)[:100], {name_key(each): each for each in known}, cutoff)


def says_nothing(text: str) -> bool:
    return plain(text) in _NOTHING


def looks_like_date(text: str) -> bool:
    return re.fullmatch(_DATE, plain(text)) is not None


def refuse_date(text: str, example: str) -> None:
    """Refuses a range such as 1-10 that a spreadsheet made a date, since it cannot be sure which."""
    day_number = re.fullmatch(r"[1-6]\d{4}(?:[.,]0+)?", plain(text))
    if day_number or looks_like_date(text):
        raise BadCell(
            f"{quoted(text)} looks like a date. Spreadsheets do that to a range such as {example}: "
            "type it again as text.",
            _range_behind(plain(text)),
        )


def _range_behind(day: str) -> str:
    """The range that a date probably was. It runs upwards, whichever end became the month."""
    found = re.fullmatch(r"\d{4}-(\d\d)-(\d\d)", day)
    return "-".join(map(str, sorted(map(int, found.groups())))) if found else ""


def unemphasised(text: str) -> str:
    """Without the marks that make it bold or italic in a chat, as in `**60**`."""
    found = re.fullmatch(_EMPHASIS, text) if text[:1] in ("*", "_", "`") else None
    return found[2] if found else text


def _bare_number(text: str) -> str:
    """Without emphasis, a footnote's mark or a currency sign. Brackets are an accountant's minus sign."""
    written = unemphasised(plain(text)).rstrip("*†")
    if owed := re.fullmatch(r"\(([^-+()]+)\)", written):
        written = f"-{owed[1].strip()}"
    return re.sub(_CURRENCY, lambda sign: sign[1] or "", written)


def parse_whole(text: str) -> int:
    """A whole number as people write it: `24,0`, `1 200`, `24 pts`, `$3`, `**60**`, or `(5)` for -5."""
    if text.isascii() and text.isdigit() and len(text) < 10:
        return int(text)
    written = _bare_number(text)
    # A cell formatted as "scientific" is taken only if it shows every digit.
    scientific = re.fullmatch(r"-?\d(?:[.,]|(?=e))(?P<decimals>\d{0,9})e\+0(?P<power>\d)", written)
    if scientific and len(scientific["decimals"]) >= int(scientific["power"]):
        written = f"{float(written.replace(',', '.')):.9f}"
    found = re.fullmatch(_WHOLE, written) if len(written) < 40 else None
    sign, number = found.groups() if found else ("", "")
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", number):
        thousands = re.sub(r"\D", "", number)
        raise BadCell(
            f"{quoted(text)} could have a decimal mark or a thousands mark. Write it without either.",
            sign + thousands,
        )
    if grouped := re.fullmatch(_GROUPED, number):
        digits, fraction = re.sub(r"\D", "", grouped[1]), grouped[3]
    elif simple := re.fullmatch(r"(\d+)(?:[.,](\d*))?", number):
        digits, fraction = simple.groups()
    else:
        raise BadCell(f"{quoted(text)} is not a number.")
    if fraction and int(fraction):
        raise BadCell(f"{quoted(text)} is not a whole number.")
    return int(sign + digits)


def whole_between(lowest: int, highest: int = LARGEST) -> Callable[[str], int]:
    def parse(text: str) -> int:
        number = parse_whole(text)
        if number < lowest:
            raise BadCell(f"{number} is too low: the least is {lowest}.")
        if number > highest:
            raise BadCell(f"{number} is too high: the most is {highest}.")
        return number

    return parse


def format_unless_zero(number: int) -> str:
    return str(number) if number else ""


def one_of(choices: Mapping[T, Sequence[str]]) -> Callable[[str], T]:
    """A parser for a fixed set of values. Each has its words, the usual one first."""
    values = {name_key(word): value for value, words in choices.items() for word in words}
    usual = [words[0] for words in choices.values()]

    def parse(text: str) -> T:
        key = name_key(text).rstrip(".")
        if key not in values:
            raise BadCell(f"{quoted(text)} is not {listed(usual, 'or')}.", closest(text, usual, 0.6))
        return values[key]

    return parse


parse_yes_no = one_of(
    {
        True: ("yes", "y", "x", "true", "1", "1.0", "1,0", "✓", "✔", "ja", "wahr", "oui", "vrai", "banned"),
        False: ("no", "n", "false", "0", "0.0", "0,0", "nein", "falsch", "non", "faux", "allowed"),
    }
)


def format_yes_no(value: bool) -> str:
    return "yes" if value else ""


def parse_names(text: str) -> tuple[str, ...]:
    """A list of names. Commas and slashes divide it only where no semicolon does."""
    parts = re.split(r"[;\r\n]" if ";" in text else r"[,/|\r\n]", text)
    names: dict[str, str] = {}
    for name in filter(None, map(tidy, parts)):
        names.setdefault(name_key(name), name)
    return tuple(names.values())


def format_names(names: Sequence[str]) -> str:
    text = "; ".join(names)
    # A closing semicolon keeps a lone "Smith, Sons" in one piece.
    return text + ";" if len(names) == 1 and (says_nothing(text) or re.search("[,/|]", text)) else text


def parse_d100_range(text: str) -> tuple[int, int]:
    """The lowest and highest roll of `01-20`, `96–00`, `96+` or `7`."""
    found = re.fullmatch(_RANGE, plain(text))
    if not found:
        refuse_date(text, "1-10")
        raise BadCell(f"{quoted(text)} is not a roll such as 01-20, 96-00 or 7.")
    single, first, last, onward = found.groups()
    # A spreadsheet shortens 00 to 0.
    low, high = int(single or first or onward) or 100, int(single or last or 100) or 100
    if max(low, high) > 100:
        raise BadCell(f"{quoted(text)} goes past 100, the highest roll of a d100.")
    if low > high and not int(first):
        raise BadCell(f"{quoted(text)} starts at 00, which is 100.", format_d100_range((1, high)))
    if low > high:
        raise BadCell(f"{quoted(text)} runs backwards.", format_d100_range((high, low)))
    return low, high


def format_d100_range(roll: tuple[int, int]) -> str:
    return "-".join(f"{face % 100:02}" for face in dict.fromkeys(roll))
