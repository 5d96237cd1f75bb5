"""Text in a table that is no row of it: a total, a remark, a bye, or the title of a division."""

import re

from campaign_manager.games.common.cells import plain
from campaign_manager.games.common.reporting import is_bye

_TOTAL = re.compile(
    r"(?:(?:grand|sub|league|club|group|division|overall)[ -]?)?"
    r"(?:totals?|sum|averages?|avg\.?|mean|median|maximum|minimum|highest|lowest)"
    r"(?: (?:cp|points|pts|scores?|cost|bpv|players|games|credits|of .*|per .*|\(.*\)))?:?"
)
_HEAD_COUNT = re.compile(r"\d+ (?:members|players|entrants|people)(?: in (?:all|total))?\.?")
_REMARK = re.compile(r"[#*]\s|```|(?:notes?|source|(?:last )?updated|exported|generated)\b.", re.IGNORECASE)
_NOBODY = re.compile(
    r"tb[acd]|vacant|n/a|no opponent|"
    r"(?:open|empty|free|spare) (?:slot|seat|spot|place)|(?:ghost|dummy) player|"
)
_SECTION = (
    r"(?:division|div\.?|group|pool|pod|conference|league|bracket|tier|flight|section|table|round|week)"
)
_GROUP = re.compile(
    rf"{_SECTION} ?(?:#?\d+|\b[a-z]|\b[ivx]+)(?: ?[-:(].*)?"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day (?:night|group|club)s?"
    r"|(?:(?:new|active|inactive|former|retired|dropped|withdrawn) )?(?:players|members)"
    r"|reserves|substitutes|wait(?:ing)? ?list|dropped(?: out)?|drop-?outs|withdrawn|inactive|standings"
)
_LOOSE_GROUP = re.compile(rf"{_SECTION} \w+|(?:\w+ ){{1,2}}{_SECTION}|.+:|[-=*~_]{{2,}}.+")
_TRIMMINGS = " -=*~_[]()<>?.:"


def is_total(text: str) -> bool:
    return _TOTAL.fullmatch(text[:100].lower()) is not None


def is_average(text: str) -> bool:
    return is_total(text) and re.search(r"\b(?:av|mean|median)", plain(text)) is not None


def is_head_count(text: str) -> bool:
    return _HEAD_COUNT.fullmatch(plain(text[:100])) is not None


def is_remark(text: str) -> bool:
    return _REMARK.match(text) is not None


def is_nobody(text: str) -> bool:
    """Whether it only holds a player's place, as "BYE", "TBD" or "---" does."""
    return is_bye(text) or _NOBODY.fullmatch(plain(text[:100]).strip(_TRIMMINGS)) is not None


def is_group(text: str, *, alone: bool = False) -> bool:
    """Whether it is the title of some rows, such as "Division A". More passes for one `alone` in its row."""
    written = plain(text[:100])
    return bool(_GROUP.fullmatch(written.strip(" -=*~_[]<>:")) or (alone and _LOOSE_GROUP.fullmatch(written)))
