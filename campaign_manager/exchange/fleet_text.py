"""A fleet as text to paste into a chat, and back again."""

import re
from typing import Any

import msgspec
from msgspec.structs import replace

from campaign_manager.exchange.fleet_files import fleet_from, parse_fleet_or_roster
from campaign_manager.games.common.cells import name_key, quoted, tidy
from campaign_manager.games.common.fleets import AnyFleet, Chat, ChatLine, ChatRow, ReadList, paper_list
from campaign_manager.games.fleets import FLEET_GAMES
from campaign_manager.journal.errors import BadInput

_PLACE = "The pasted text"
_LONGEST = 200_000
_LONGEST_TYPED = 8000  # a list in a person's own words is slower to read
_FENCE = "```"  # inside it, a chat shows names as they are
_TITLE = re.compile(r"([^:]+) fleet:(.*)", re.IGNORECASE)
_FACT = re.compile(r"([A-Za-z][A-Za-z' ]{0,40}):(.*)")
_SHIP = re.compile(r"(?:[-*•] )?(\d{1,4}) ?[x×] (.+)", re.IGNORECASE)
_ON_PAPER = re.compile(r"\b(?:paper|hand-?written|printed|printout)\b", re.IGNORECASE)
_PAPER_POINTS = re.compile(r"(\d{1,6})(?: ?(?:/|of|out of) ?\d+)?( ?(?:pts?|points?|tpv)\b)?", re.IGNORECASE)


def fleet_as_text(fleet: AnyFleet, catalogue: Any) -> str:
    game = FLEET_GAMES[fleet.game]
    rules = game.load()
    fleet = rules.for_sending(fleet, catalogue)
    catalogue = rules.supplied(fleet, catalogue)
    chat, verdict = rules.to_chat(fleet, catalogue), rules.check(fleet, catalogue, {})
    facts = {"Player": fleet.player, **chat.facts, "Pack": fleet.pack}
    lines = [f"{game.title} fleet: {tidy(fleet.name)}"]
    lines += [f"{title}: {tidy(fact)}" for title, fact in facts.items() if tidy(fact)]
    lines += [f"{line.count}x " + " | ".join(map(_escaped, (line.ship, *line.notes))) for line in chat.lines]
    lines += [f"{row.kind}: " + " | ".join(map(_escaped, (row.name, *row.notes))) for row in chat.rows]
    lines.append(f"Total: {verdict.total} of {verdict.budget} points. {verdict.summary}.")
    # A space of no width keeps a name from closing the fence or calling everybody.
    return "\n".join((_FENCE, re.sub("([`@])", "\\1\u200b", "\n".join(lines)), _FENCE))


def fleet_from_text(text: str) -> AnyFleet:
    """Talk before and after the list is passed over. The contents of a fleet file will do too."""
    fleet = read_text(text).fleet
    if not isinstance(fleet, AnyFleet):
        raise BadInput(f"{_PLACE} has a total, but no ships to build with. Hand it in to a league.")
    return fleet


def read_text(text: str, game: str = "", catalogue: Any = None) -> ReadList:
    """Reads what `fleet_as_text` wrote, a list in a person's own words, or a note of a paper list.

    With a `game` and its `catalogue`, known ships are recognised however little is said of them.
    """
    if len(text) > _LONGEST:
        raise BadInput(f"{_PLACE} is far too long to be a fleet.")
    if (bare := text.strip().strip("`").strip()).startswith("{"):
        return ReadList(parse_fleet_or_roster(bare.encode(errors="replace"), _PLACE))
    lines = [line.strip().lstrip("> ") for line in text.splitlines()]
    titled, name, number = _title(lines)
    if not titled and (points := _paper_points(bare)) is not None:
        return ReadList(paper_list(points))
    if not (titled and "|" in text) and len(text) <= _LONGEST_TYPED:
        for key in [titled or game] if titled or game else FLEET_GAMES:
            if read := FLEET_GAMES[key].load().read_list(text, catalogue if key == game else None):
                return replace(read, fleet=_bounded(read.fleet))
    if not titled and len(text) > _LONGEST_TYPED:
        raise BadInput(f"{_PLACE} is too long to be a typed list. Copy only the list.")
    if not titled:
        raise BadInput(f"{_PLACE} holds no fleet. Give each ship a line, as in “2x Night Hawk (P6 G5) - 84”.")
    chat = _chat(lines[number:], number + 1)
    about = {"name": name, "player": chat.facts.get("Player", ""), "pack": chat.facts.get("Pack", "")}
    return ReadList(_bounded(replace(FLEET_GAMES[titled].load().from_chat(chat), **about)))


def _bounded(fleet: object) -> AnyFleet:
    """Held to the same bounds as a file."""
    return fleet_from(msgspec.to_builtins(fleet), _PLACE)


def _title(lines: list[str]) -> tuple[str, str, int]:
    """The game and the name in a line of the form "GAME fleet: NAME", and that line's number."""
    keys = {name_key(game.title): key for key, game in FLEET_GAMES.items()}
    for number, line in enumerate(lines, 1):
        title = _TITLE.fullmatch(tidy(line.removeprefix(_FENCE)))
        if title and name_key(title[1]) in keys:
            return keys[name_key(title[1])], title[2].strip(), number
    return "", "", 0


def _paper_points(text: str) -> int | None:
    """The points in a note such as "paper list, checked, 298 points"."""
    if not _ON_PAPER.search(text) or len(text.splitlines()) > 2 or _SHIP.search(text):
        return None
    figures = _PAPER_POINTS.findall(text)
    points = [figure for figure, unit in figures if unit] or [figure for figure, _ in figures]
    if len(points) != 1:
        raise BadInput("Give a paper list one total, as in “paper list, checked, 298 points”.")
    return int(points[0])


def _chat(lines: list[str], first: int) -> Chat:
    facts, ships, rows = {}, [], []
    for number, whole in enumerate(lines, first):
        line = tidy(whole.partition(_FENCE)[0])
        if ship := _SHIP.fullmatch(line):
            name, *notes = _cells(ship[2])
            ships.append(ChatLine(int(ship[1]), name, tuple(filter(None, notes))))
        elif fact := _FACT.fullmatch(line):
            if fact[1].lower() == "total":
                break
            facts[fact[1].capitalize()] = fact[2].strip()
            name, *notes = _cells(fact[2])
            if notes:
                rows.append(ChatRow(fact[1].capitalize(), name, tuple(filter(None, notes))))
        elif line:
            raise BadInput(f"{_PLACE}, line {number}: {quoted(line)} should start with a count, as in “2x”.")
        if _FENCE in whole:
            break
    return Chat(facts, ships, rows)


def _escaped(cell: str) -> str:
    return re.sub(r"([\\|])", r"\\\1", tidy(cell))


def _cells(text: str) -> list[str]:
    cells = [""]
    for piece in re.findall(r"\\[\\|]|.", text):
        if piece == "|":
            cells.append("")
        else:
            cells[-1] += piece[-1]
    return [cell.strip() for cell in cells]
