"""A whole list as a person types it in a chat: talk, a heading, a line for each ship, and a total."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from campaign_manager.games.common.cells import name_key, quoted, tidy
from campaign_manager.games.common.fleets import ReadList
from campaign_manager.games.common.words import LONGEST_NAME, some_of
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue
from campaign_manager.games.silent_death.fleets.fleet import (
    HIGHEST_SKILL,
    LOWEST_SKILL,
    USUAL_SKILL,
    Fleet,
    Line,
)
from campaign_manager.games.silent_death.fleets.typed_lines import POINTS, TypedLine, read_line
from campaign_manager.games.silent_death.pack import Pack

_LONGEST_LINE = 600  # longer is talk
_MOST_QUOTED = 3
_MOST_MARKS = 60  # on one line, at which another ship might begin
_SENDER = re.compile(
    r"(?:\[[\d/.:, -]{4,24}(?:[ap]m)?\]|[\d/.]{6,10},? [\d:]+ ?(?:[ap]m)? -) ?([^:]{1,40}): ?", re.I
)
_BULLET = re.compile(r"^(?:[^\w\[(\"“]+|\d\d?[.)] )+")
_FACT = re.compile(r"(house|faction|player|pack|budget|(?:silent death )?fleet|name|list) ?[:=] ?(.+)", re.I)
_TOTAL = re.compile(
    rf"(?:(?:grand |fleet )?(?:total|sum|points|tpv)\b\D{{0,16}}|that'?s )?(\d{{2,6}})"
    rf"(?: ?(?:/|of|out of) ?\d+)? ?(?:{POINTS})?(?: ?(?:in )?total| exactly)?(?:[.!] .*|[.!)\]]*)",
    re.I,
)
_CLOCK = re.compile(r"\b\d\d?:\d\d(?: ?[ap]m)?\b", re.I)
_LEAD_IN = re.compile(r"(\D+ )(?=\d\d? ?[x×] ?[^\W\da-z])")  # I'll bring 2x Heron
_HOUSE = re.compile(r"House(?: [^\W\da-z]\S*){1,3}")
_NEXT_SHIP = re.compile(r"(?:[,;:]| \+| &| and| /|\.) ?(?:and )?(?![^()]*\))", re.I)


def read_list(text: str, catalogue: Catalogue | None) -> ReadList | None:
    """None if no line reads as a ship. The notes say what was guessed, and what was passed over."""
    catalogue = catalogue or Catalogue(Pack())
    facts: dict[str, str] = {}
    typed: list[TypedLine] = []
    talk: list[str] = []
    total = None
    for piece in _pieces(text, catalogue, facts):
        line = read_line(piece, catalogue)
        if fact := _FACT.fullmatch(piece):
            facts[fact[1].lower().split()[-1]] = fact[2].strip()[:LONGEST_NAME]
        elif typed and _continues(line, typed[-1]):
            last = typed[-1]
            last.skills = line.skills
            last.each = line.each or last.each
            last.points = line.points or last.points
        elif stated := _TOTAL.fullmatch(piece):
            total = int(stated[1])
        elif _is_ship(line, first=not typed, budget=catalogue.limits.budget):
            typed.append(line)
        elif not typed and (house := _house_in(piece, catalogue)):
            facts.setdefault("house", house)
        elif not typed and line.points and line.ship:
            facts.setdefault("fleet", line.ship[:LONGEST_NAME])
        else:
            talk.append(piece)
    if not typed:
        return None
    notes: list[str] = []
    each = _prices_are_of_one_ship(typed, total, catalogue)
    budget = facts.get("budget", "")
    fleet = Fleet(
        name=facts.get("fleet") or facts.get("name") or facts.get("list", ""),
        player=facts.get("player") or facts.get("sender", ""),
        pack=facts.get("pack", ""),
        house=facts.get("house") or facts.get("faction", ""),
        budget=int(budget) if re.fullmatch("[0-9]{1,9}", budget) else None,
        ships=tuple(_worked_out(line, each, catalogue, notes) for line in typed),
    )
    if total is not None and (made := _total(typed, each, catalogue)) not in (None, total):
        notes.append(f"The list gives its total as {total}, but its lines make {made}.")
    if talk:
        notes.append(f"Not read as ships: {some_of(map(quoted, talk), _MOST_QUOTED)}.")
    return ReadList(fleet, tuple(dict.fromkeys(notes)))


def _pieces(text: str, catalogue: Catalogue, facts: dict[str, str]) -> Iterator[str]:
    """The lines without a chat's marks, each divided where it holds several ships."""
    for whole in unicodedata.normalize("NFKC", text).splitlines():
        line = "\t".join(map(tidy, re.sub(r"\*\*|__|`|~~|\0", "", whole).split("\t"))).strip()
        line = re.sub("[–—−]", "-", line).replace("’", "'")[:_LONGEST_LINE]
        if sender := _SENDER.match(line):
            facts.setdefault("sender", sender[1].strip())
            line = line[sender.end() :]
        line, start = _BULLET.sub("", _CLOCK.sub("", line)).strip("*_| "), 0
        if _FACT.fullmatch(line):
            yield line
            continue
        if (lead := _LEAD_IN.match(line)) and not (read_line(lead[1], catalogue).known or "refit" in lead[1]):
            yield lead[1].strip(" :,-")
            line = line[lead.end() :]
        marks = list(_NEXT_SHIP.finditer(line))[:_MOST_MARKS]
        for mark in marks:
            before, after = line[start : mark.start()], line[mark.end() :]
            if not start and re.fullmatch(rf"\d+ ?{POINTS}", before, re.I):
                continue  # a price before its ship
            if _starts_a_ship(after, catalogue) or (re.match("total", after, re.I) and start):
                yield before
                start = mark.end()
        if line[start:]:
            yield line[start:]


def _starts_a_ship(text: str, catalogue: Catalogue) -> bool:
    first = _NEXT_SHIP.split(text, maxsplit=1)[0]
    if sum(map(str.isalpha, first)) < 2:
        return False
    line = read_line(first, catalogue)
    named = line.ship[:1].isupper() and bool(line.skills or line.count)
    return line.known or (bool(line.ship) and line.times and text[:1].isdecimal()) or named


def _continues(line: TypedLine, last: TypedLine) -> bool:
    """Some people put the crew on a line of its own, under its ship."""
    return bool(line.skills) and not last.skills and name_key(line.ship) in ("", "crew", "skills", "pilot")


def _is_ship(line: TypedLine, first: bool, budget: int) -> bool:
    if not any(map(str.isalpha, line.ship)) or len(line.ship) > LONGEST_NAME:
        return False
    short, price = len(line.ship.split()) <= 4, line.each or line.points
    if line.known or line.times or line.bpv is not None:
        return True
    if line.skills:  # a date has slashes too
        return short and (bool(price) or max(line.skills) <= HIGHEST_SKILL)
    if line.count:
        return short and (bool(price) or line.ship[0].isupper())
    # "Night Wing, 300 pts" above the ships is a heading.
    short = short and not line.ship[0].islower()
    return short and bool(price) and not (first and (price or 0) > budget * 0.8)


def _house_in(text: str, catalogue: Catalogue) -> str:
    words = " ".join(["", *re.findall(r"\w+", text.casefold()), ""])
    named = (house for house in catalogue.pack.houses if f" {house.casefold()} " in words)
    return max(named, key=len, default=text if _HOUSE.fullmatch(text) else "")


def _prices_are_of_one_ship(typed: Sequence[TypedLine], total: int | None, catalogue: Catalogue) -> bool:
    """In `2x Night Hawk - 84`, 84 is for both ships, unless the rest of the list shows otherwise."""
    if total is not None and total in (sums := [_total(typed, each, catalogue) for each in (False, True)]):
        return sums[0] != total
    votes = 0
    for line in typed:
        if line.points is None or line.each or (count := line.count or 1) == 1:
            continue
        if (tpv := _tpv_by_pack(line, catalogue)) is not None:
            votes += (tpv == line.points) - (tpv * count == line.points)
        if line.points % count or line.points // count <= sum(line.skills):
            votes += 1
    if votes:
        return votes > 0
    whole = _total(typed, False, catalogue)
    each = _total(typed, True, catalogue)
    budget = catalogue.limits.budget
    return bool(whole and each and whole < budget * 0.9 <= each <= budget)


def _tpv_by_pack(line: TypedLine, catalogue: Catalogue) -> int | None:
    ship = catalogue.ship(line.ship)
    bpv = ship.bpv if ship and line.bpv is None else line.bpv
    return None if bpv is None or not line.skills else bpv + sum(line.skills)


def _stated_tpv(line: TypedLine, each: bool) -> int | None:
    """Of one ship. A price that the ships cannot share equally is each one's."""
    count = line.count or 1
    if line.each or line.points is None:
        return line.each
    return line.points if each or line.points % count else line.points // count


def _total(typed: Sequence[TypedLine], each: bool, catalogue: Catalogue) -> int | None:
    tpvs = [_stated_tpv(line, each) or _tpv_by_pack(line, catalogue) for line in typed]
    if None in tpvs:
        return None
    return sum((tpv or 0) * (line.count or 1) for tpv, line in zip(tpvs, typed, strict=True))


def _worked_out(line: TypedLine, each: bool, catalogue: Catalogue, notes: list[str]) -> Line:
    """The BPV is what is left of a ship's price after its crew."""
    ship, tpv, bpv, skills = catalogue.ship(line.ship), _stated_tpv(line, each), line.bpv, line.skills
    if skills and bpv is None and tpv is not None and tpv > sum(skills):
        bpv = tpv - sum(skills)
        if ship is None or ship.bpv != bpv:
            shared = f"{line.points} for {line.count} is " if tpv != line.points and not line.each else ""
            each_one = f"{tpv} each" if (line.count or 1) > 1 else f"it costs {tpv}"
            notes.append(
                f"{line.ship}: {shared}{each_one}, less {sum(skills)} for the crew, so its BPV is {bpv}."
            )
    if not skills:
        base = ship.bpv if ship and bpv is None else bpv
        skills = _spread(
            None if tpv is None or base is None else tpv - base, 2 + (ship.gunners if ship else 0)
        )
        if base is not None:
            notes.append(f"{line.ship} has no skills given, so {'/'.join(map(str, skills))} is assumed.")
    if ship is None and bpv is None:
        notes.append(f"{line.ship} is new. Give its skills and price, as in “P6 G5 - 42 each”, or “BPV 31”.")
    if line.unread:
        notes.append(f"{line.ship}: {quoted(line.unread)} was not understood.")
    piloting, gunnery, *gunners = skills
    count = 1 if line.count is None else line.count
    return Line(line.ship, piloting, gunnery, count, tuple(gunners), line.refit, line.name, bpv=bpv)


def _spread(levels: int | None, seats: int) -> tuple[int, ...]:
    """Skills that add up to so many levels, as evenly as can be."""
    if levels is None or not seats * LOWEST_SKILL <= levels <= seats * HIGHEST_SKILL:
        return (USUAL_SKILL,) * seats
    return tuple(levels // seats + (seat < levels % seats) for seat in range(seats))
