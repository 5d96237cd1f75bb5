"""The columns that any game's table of players has, under the headings that clubs give them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations
from typing import Any

from campaign_manager.games.common.cells import (
    BadCell,
    format_yes_no,
    looks_like_date,
    one_of,
    parse_yes_no,
    plain,
    quoted,
    tidy,
    whole_between,
)
from campaign_manager.games.common.tables import Column, TableProblem, Tables
from campaign_manager.games.common.words import listed, number

RECORD_FIELDS = ("wins", "losses", "draws")
PERSON: tuple[str, ...] = (
    "Player",
    "Player Name",
    "Full Name",
    "Member",
    "Member Name",
    "Participant",
    "Participant Name",
)
PERSON += ("Competitor", "Entrant", "Attendee", "Player's Name", "Name of Player", "Real Name")
NAME_PIECES = (
    ("First Name", "First", "Given Name", "Forename", "Player First Name"),
    ("Last Name", "Last", "Surname", "Family Name", "Second Name", "Player Last Name"),
)
# What a league table shows and the app works out for itself, and what a form adds to each answer.
DERIVED: tuple[str, ...] = (
    "Rank",
    "Pos",
    "Position",
    "Place",
    "No",
    "Number",
    "P",
    "Pl",
    "Pld",
    "GP",
    "Played",
    "Games",
)
DERIVED += ("Games Played", "Battles", "Titles", "Movement", "Tie Break", "Tied", "Timestamp")

_MOST_GAMES = 1_000_000
_LETTERS = {"w": 0, "l": 1, "d": 2, "t": 2}
_RESULT_WORD = re.compile(
    r"w(?:ins?|on)?|l(?:oss(?:es)?|ost|oses?)?|d(?:raw[sn]?|rew)?|t(?:ie[sd]?)?|p(?:layed)?"
)
_WORDINGS = (("W", "L", "D"), ("W", "L", "T"), ("Win", "Loss", "Draw"), ("Wins", "Losses", "Draws"))
_ORDERS = tuple(
    "-".join(order)
    for words in (*_WORDINGS, ("Won", "Lost", "Drawn"), ("Win", "Loss", "Tie"))
    for order in (*permutations(words), words[:2], ("P", *words), ("P", words[0], words[2], words[1]))
)
_status = one_of(
    {
        True: (
            "withdrawn",
            "withdrew",
            "dropped",
            "dropped out",
            "drop",
            "retired",
            "inactive",
            "left",
            "out",
        ),
        False: ("active", "playing", "in"),
    }
)


def figure(
    field: str,
    title: str,
    *headings: str,
    least: int = 0,
    most: int = _MOST_GAMES,
    guesses: Sequence[str] = (),
) -> Column:
    """A whole number that says how a player stands."""

    def written(value: int | None) -> str:
        return "" if value is None else str(value)

    parse = whole_between(least, most)
    return Column(field, title, headings, parse, written, guesses=tuple(guesses), standing=True)


def record_in(row: Any) -> dict[str, int]:
    """The wins, losses and draws that a row states, in their own columns or in one."""
    apart = {field: value for field in RECORD_FIELDS if (value := getattr(row, field)) is not None}
    return apart | dict(zip(RECORD_FIELDS, row.record, strict=False))


def check_records(rows: Sequence[Any], tables: Tables) -> Iterator[TableProblem]:
    for index, row in enumerate(rows):
        if any(getattr(row, field) not in (None, value) for field, value in record_in(row).items()):
            yield TableProblem("The record disagrees with the wins, losses or draws.", index, field="record")


def taken_back(name: str, now: Mapping[str, int], stated: Mapping[str, int], *, left_out: bool) -> str:
    """Names each figure that a row would change, under the title by which both mappings have it."""
    moves = listed(f"{title} from {number(now[title])} to {number(value)}" for title, value in stated.items())
    if left_out:
        return f"{name}'s row is older than the results here, and is passed over. It would take {moves}."
    return f"{name}'s row undoes what has been recorded here: it takes {moves}."


def _parse_record(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"\d{1,3}(?: ?[-/] ?\d{1,3}){1,2}", plain(text)):
        dated = " A spreadsheet may have turned it into a date: format the column as text."
        raise BadCell(
            f"{quoted(text)} is not a record such as 3-1 or 3-1-2.{dated if looks_like_date(text) else ''}"
        )
    if re.search(r"(?<!\d)0\d", plain(text)) or (re.search(r"\d\d$", text) and text.count("/") == 2):
        raise BadCell(f"{quoted(text)} looks like a date. Format the column as text and type it again.")
    return tuple(map(int, re.findall(r"\d+", plain(text))))


def _order_in(heading: str) -> str:
    """The initials of the figures that a heading lists, such as "wdl", or nothing."""
    words = re.findall(r"[a-z]+", plain(heading))
    joined = next((word for word in words if re.fullmatch("p?[wldt]{2,3}", word)), "")
    order = joined or "".join(word[0] for word in words if _RESULT_WORD.fullmatch(word))
    return order if {"w", "l"} <= set(order) else ""


def _in_usual_order(heading: str, cell: str) -> str:
    """A record as wins, losses and draws, by the cell's own letters ("4W 1D 0L") or the heading's order."""
    text, order = plain(cell), _order_in(heading)
    figures = re.findall(r"\d+", text)
    letters = "".join(word[0] for word in re.findall("[a-z]+", text) if _RESULT_WORD.fullmatch(word))
    if letters and len(letters) == len(figures) == len(re.findall("[a-z]+", text)):
        order = letters
    elif (
        not re.fullmatch(r"\d{1,3}(?: ?[-/] ?(?:0|[1-9]\d{0,2})){1,3}", text)
        or len(order) != len(figures)
        or (text.count("/") == 2 and len(figures[-1]) > 1)
    ):
        return cell
    found = {_LETTERS[letter]: value for letter, value in zip(order, figures, strict=True) if letter != "p"}
    return "-".join(found.get(at, "0") for at in range(3 if 2 in found else 2))


def _doubt_of_order(heading: str, cells: Sequence[str]) -> str:
    if _order_in(heading) not in ("", "wl", "wld", "wlt") and len(_order_in(heading)) > 2:
        short = next((cell for cell in cells if re.fullmatch(r"\d+\W+\d+", cell)), "")
        return short and f"{quoted(short)} has two figures only, and is read as wins and losses."
    figures = (re.fullmatch(r"\d+\W+(\d+)\W+(\d+)", cell) for cell in cells)
    if len(_order_in(heading)) < 3 and any(found and found[1] != found[2] for found in figures):
        return f"{quoted(heading)} is read as wins, losses, draws. If draws come second, head it “W-D-L”."
    return ""


def _parse_withdrawn(text: str) -> bool:
    try:
        return _status(text)
    except BadCell:
        return parse_yes_no(text)


def _as_withdrawn(heading: str, cell: str) -> str:
    """Under "Active" a yes means the opposite, and under "Status" it means nothing."""
    try:
        ticked = parse_yes_no(cell)
    except BadCell:
        return cell
    if "active" in plain(heading):
        return "active" if ticked else "withdrawn"
    return f"{cell}?" if "status" in plain(heading) else cell


def _parse_notes(text: str) -> str:
    return "\n".join(map(tidy, text.splitlines()))


NAME = Column("name", "Name", PERSON, required=True, pieces=NAME_PIECES)
RECORD = (
    figure("wins", "Wins", "W", "Won", "Victories", "Games Won", "Battles Won"),
    figure("losses", "Losses", "L", "Loss", "Lost", "Defeats", "Games Lost", "Battles Lost"),
    figure("draws", "Draws", "D", "Drawn", "Drew", "Ties", "T", "Games Drawn", guesses=("Tied",)),
    Column(
        "record",
        "Record",
        (*_ORDERS, *(f"{order} Record" for order in _ORDERS), *(f"Record {order}" for order in _ORDERS)),
        _parse_record,
        lambda record: "-".join(map(str, record)),
        recast=_in_usual_order,
        doubt=_doubt_of_order,
        standing=True,
    ),
)
WITHDRAWN = Column(
    "withdrawn",
    "Withdrawn",
    ("Dropped Out", "Dropped", "Withdrew", "Retired"),
    _parse_withdrawn,
    format_yes_no,
    guesses=("Status", "Active", "Drop"),
    recast=_as_withdrawn,
)
NOTES = Column("notes", "Notes", ("Comments", "Remarks", "Private Notes"), _parse_notes)
