"""One ship's line as a person types it, such as `2x Night Hawk (P6 G5) - 84`."""

import re
from collections.abc import Sequence

from msgspec import Struct

from campaign_manager.games.common.cells import BadCell, name_key, tidy
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue
from campaign_manager.games.silent_death.fleets.fleet import HIGHEST_SKILL
from campaign_manager.games.silent_death.mounts import parse_mounts
from campaign_manager.games.silent_death.pack import Mount

_COUNT_WORDS = {"a": 1, "an": 1} | {
    word: number for number, word in enumerate(("one", "two", "three", "four", "five", "six", "seven"), 1)
}
_MOST_WORDS = 8  # in a ship's name
POINTS = r"(?:pts?|points?|tpv)\b\.?"
_IS = r" ?[:=]? ?"
_SKILL = rf"(\d\d?)(?!\d| ?{POINTS}| ?(?:each|ea)\b)"
_PILOTING, _GUNNERY = r"(?:piloting|pilot|plt|pil|ps|p)", r"(?:gunnery|gnry|gun|gnr|gs|g)"
_EACH = r"(?:each|ea|apiece|a piece|per ship)\b\.?"


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_TIMES_BEFORE = _pattern(r"(?:(\d{1,4}) ?(?:[×*]|x(?![a-z-])|x(?=(?-i:[A-Z])))|[x×] ?(\d{1,2})\b) ?")
_COUNT_BEFORE = _pattern(rf"(\d\d?|{'|'.join(_COUNT_WORDS)}) (?:of )?(?!{POINTS})(?=[^\W\d])")
_POINTS_BEFORE = _pattern(rf"(?:\[(\d{{1,6}})\]|(\d{{1,6}}) ?{POINTS})[ :-]*(?=\w)")
_TIMES_AFTER = _pattern(r"(?<![a-z])[x×] ?(\d\d?)\b|\((\d\d?) ?[x×]\)|\bqty:? ?(\d\d?)\b")
_PRODUCT = _pattern(r"\b\d\d? ?[x×*] ?(\d{2,6})\b(?= ?[=)\]])")
_OWN_NAME = _pattern(r"[\"“]([^\"“”]{1,100})[\"”]|(#\d\d?)\b")
_BEAM = r"(?:tractor(?: ?beams?)?|tb|beam)\b"
_REMOVED = _pattern(rf"\b(?:(?:no|without|minus|w/o|removed?) {_BEAM}|{_BEAM} (?:removed|off)|refit:? none)")
_REFIT = _pattern(
    rf"\b(?:(?:swap|replace|refit)\w* (?:the )?{_BEAM} (?:for|with|to)|{_BEAM} ?(?:-+>|=>|→|"
    r"(?:swapped|replaced) (?:for|with|by))|refit(?:ted)?:?(?: with)?) ?(?:an? )?"
    r"([^\W\d][^,()\[\]|=@\t\d]*(?:\([a-z/, ]+\))?)"
)
_BPV = _pattern(rf"\bbpv{_IS}(\d{{1,6}})\b|\b(\d{{1,6}}) ?bpv\b")
_GUNNERS = _pattern(
    rf"\b(?:gunners?|gnrs)(?: ?g(?:unnery)?)?{_IS}(\d\d?(?:(?: ?[,/+&] ?| and | )g?(?:10|\d)\b)*)(?!\d)"
)
_PILOT = _pattern(rf"(?<![a-z]){_PILOTING}{_IS}{_SKILL}(?!/\d)")
_GUNNER = _pattern(rf"(?<![a-z]){_GUNNERY}{_IS}(\d\d?(?: ?[/+,] ?(?:10|\d)\b)*)(?!\d)")
_LIKE_GUNNERS = _pattern(rf"(?:[,(+] ?|\b(?:and|with) )(\d) ?[x×]? ?gunners?(?: at| of)?{_IS}g?(\d\d?)\b")
_LETTERS_AFTER = _pattern(rf"\b(\d\d?) ?{_PILOTING}[ ,/]*(\d\d?) ?{_GUNNERY}\b(?!{_IS}\d\d?\b(?<!\d\d))")
_SLASHED = _pattern(
    rf"(?:\b(?:{_PILOTING}(?:/g)?|skills?|crew){_IS})?"
    r"(?:(?<![\d/])(\d\d?(?: ?[/+] ?\d\d?)+|\d{3}(?: ?\+ ?\d\d?){2,})(?![\d/])"
    r"|[(\[](\d\d?(?: ?[,-] ?\d\d?)+)[)\]])"
)
_EACH_PRICE = _pattern(rf"@ ?(\d{{1,6}})(?: ?{POINTS})?|\b(\d{{1,6}}) ?(?:{POINTS} ?)?/?{_EACH}")
_ONE_TPV = _pattern(rf"\btpv{_IS}(\d{{1,6}})\b")
_NUMBER = _pattern(r"(?<![\w.])(\d{1,6})(?![\d.]\d)")
# A ship's name ends at a mark, or before its skills or its price.
_END_OF_NAME = _pattern(
    rf"[(\[{{|,:;=@\t\0]| -+ |-+ ?\d{{2,}}\b ?(?:{POINTS})?$| \d+ ?{POINTS}| \d{{2,}}(?: \d+)*$"
    r"| (?:with|w/|at|for) "
)
_FILLER = _pattern(
    rf"\bw/|\b(?:with|at|for|and|all|both|total|skills?|crew|pilot|cost)\b|{POINTS}|{_EACH}|[\W\d_]"
)


class TypedLine(Struct):
    """What a line says, before any figure is worked out from another."""

    ship: str = ""
    known: bool = False  # the pack has a ship of that name
    count: int | None = None
    times: bool = False  # the count has an x, as in 2x
    skills: tuple[int, ...] = ()
    bpv: int | None = None
    each: int | None = None  # one ship's TPV
    points: int | None = None  # the whole line's or one ship's: it does not say which
    name: str = ""
    refit: tuple[Mount, ...] | None = None
    unread: str = ""


class _Rest:
    """The part of a line that is still to be read. What is taken leaves a mark, which ends the name."""

    def __init__(self, text: str) -> None:
        self.text = text

    def take(self, pattern: re.Pattern[str]) -> list[str]:
        """The first match's groups, leaving out those that are empty."""
        if not (found := pattern.search(self.text)):
            return []
        self.text = f"{self.text[: found.start()]}\0{self.text[found.end() :]}"
        return [group for group in found.groups() if group] or [found[0]]

    def take_first(self, pattern: re.Pattern[str]) -> str:
        if not (found := pattern.match(self.text)):
            return ""
        self.text = self.text[found.end() :]
        return next(group for group in found.groups() if group)

    def number(self, pattern: re.Pattern[str]) -> int | None:
        return next(map(int, self.take(pattern)), None)


def read_line(text: str, catalogue: Catalogue) -> TypedLine:
    line, rest = TypedLine(), _Rest(text)
    if points := rest.take_first(_POINTS_BEFORE):
        line.points = int(points)
    if not _known_at_start(rest.text, catalogue)[0]:
        line.times = bool(count := rest.take_first(_TIMES_BEFORE))
        if count := count or rest.take_first(_COUNT_BEFORE):
            line.count = _COUNT_WORDS.get(count.lower()) or int(count)
    known, length = _known_at_start(rest.text, catalogue)
    # A known name is kept from being read as figures: a ship may be called "P38" or "Mk 10".
    known_words, rest.text = rest.text[:length], rest.text[length:]
    _read_figures(line, rest)
    end = _END_OF_NAME.search(rest.text)
    more, rest.text = (rest.text[: end.start()], rest.text[end.start() :]) if end else (rest.text, "")
    if known and re.fullmatch(r"[ \d]+", more) and len(more.strip()) > 1:
        more, rest.text = "", more + rest.text
    name = tidy(known_words + more).strip(" -.!+&")
    ship = known if name_key(name) == name_key(known_words) else ""
    line.ship, line.known = ship or name, bool(ship)
    if not (line.known or line.times) and (line.count or 1) > 1:  # "two Night Hawks"
        line.ship = re.sub("(?<=[^aeious])s$", "", line.ship)
    _read_bare_numbers(line, [int(number) for number in _NUMBER.findall(rest.text)])
    if _FILLER.sub("", rest.text):
        line.unread = tidy(re.sub(rf"[\0()\[\]|=,]| - |\b\d+ ?(?:{POINTS})?", " ", rest.text)).strip(" -")
    return line


def _known_at_start(text: str, catalogue: Catalogue) -> tuple[str, int]:
    """The longest ship's name that the text starts with, in the plural too, and how much text it takes."""
    for word in reversed(list(re.finditer(r"\w+\)?", text[:120]))[:_MOST_WORDS]):
        for end in dict.fromkeys((word.end(), word.start() + len(word[0].rstrip(")")))):
            start = text[:end]
            for name in (start, re.sub("'?s$", "", start), start.removesuffix("es")):
                if ship := catalogue.ship(name):
                    return ship.name, end
    return "", 0


def _read_figures(line: TypedLine, rest: _Rest) -> None:
    line.name = next(iter(rest.take(_OWN_NAME)), "")
    if rest.take(_REMOVED):
        line.refit = ()
    elif found := rest.take(_REFIT):
        try:
            line.refit = parse_mounts(re.split(r" - | (?=[PG]$)", found[0])[0].strip(" -"))
        except BadCell:
            line.unread = found[0]
    alike = _numbers(rest.take(_LIKE_GUNNERS))
    line.bpv, line.each = rest.number(_BPV), rest.number(_PRODUCT)
    if line.count is None and (count := rest.number(_TIMES_AFTER)) is not None:
        line.count, line.times = count, True
    line.each = rest.number(_EACH_PRICE) or rest.number(_ONE_TPV) or line.each
    line.skills = _skills(rest, [alike[1]] * alike[0] if alike else [])
    if len(line.skills) > 2 and line.skills[0] > HIGHEST_SKILL:  # the sum as a roster has it: 31 + 6 + 5
        line.bpv, line.skills = line.skills[0], line.skills[1:]


def _skills(rest: _Rest, gunners: list[int]) -> tuple[int, ...]:
    while found := rest.take(_GUNNERS):
        gunners += _numbers(found)
    pilot = _numbers(rest.take(_LETTERS_AFTER))
    if not pilot and (gunners or _GUNNER.search(rest.text)) and (piloting := rest.take(_PILOT)):
        pilot = _numbers(piloting)
    pilot = pilot or _numbers(rest.take(_SLASHED))
    while pilot and (found := rest.take(_GUNNER)):
        pilot += _numbers(found)
    return (*pilot, *gunners) if pilot and len(pilot + gunners) > 1 else ()


def _numbers(texts: Sequence[str]) -> list[int]:
    return [int(number) for text in texts for number in re.findall(r"\d+", text)]


def _read_bare_numbers(line: TypedLine, numbers: list[int]) -> None:
    """The last is the price. Before it may come a count and skills, as in a spreadsheet's row."""
    if numbers and numbers[-1] > 10:
        line.points = numbers.pop()
    if numbers and numbers[-1] > 10 and line.each is None:
        line.each = numbers.pop()
    is_ship = line.known or line.points or line.skills
    if is_ship and line.count is None and numbers and numbers[0] <= 10 and len(numbers) != 2:
        line.count = numbers.pop(0)
    if not line.skills and len(numbers) > 1 and max(numbers) <= 10:
        line.skills = tuple(numbers)
