"""Finding a table's row of headings, and which column each one means."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from campaign_manager.exchange import limits
from campaign_manager.exchange.delimited import IsHeading
from campaign_manager.exchange.sheets import cell_at
from campaign_manager.games.common.cells import BadCell, closest, plain, quoted, says_nothing, tidy
from campaign_manager.games.common.tables import Column, Table, TableProblem

ROLL = "roll"  # a dice table's range, whose two ends may have a column each
_ENDS = ("From", "To", "Min", "Max", "Minimum", "Maximum", "Low", "High", "Lowest", "Highest", "Start", "End")
_FILLER = re.compile(r"^(?:(?:#|no\.?|num\.?|number) of|total|current|base) ", re.IGNORECASE)
_ASKING = re.compile(
    r"^(?:please )?(?:(?:what(?:'s| is)|enter|choose|pick|select) )?(?:your|player's) (?:chosen )?"
    r"|^(?:which|what) (?=\w+ (?:are|will|do|would) you)|(?<=\w) (?:are|will|do|would) you\b.*"
)
# In brackets after a heading, these make it another figure, as in "Wins (%)".
_ANOTHER_FIGURE = re.compile(
    r"[%#±]|\+/-|\b(?:percent\w*|pct|rat(?:e|io)|avg|average|mean|per|last(?!,? first| name)|prev\w*|old|"
    r"spent|against|conceded|diff\w*|change|streak|rank|id|(?:19|20)\d\d)\b"
)
_UNIT = re.compile(r"(?:pts?|points?|cp|bpv|credits?|total|current|now|left|held|base|in|inches|\W)*")
_PIECE = 400  # the rank of a first name's heading, which a whole name's outranks


@lru_cache(maxsize=4096)  # each of the first rows is tried as the headings of each table
def heading_key(text: str) -> str:
    """Case, spaces, punctuation and a plural do not count."""
    return re.sub(r"[^\w%]|_", "", plain(text[:100]).replace("(s)", "")).removesuffix("s")


@lru_cache(maxsize=64)
def _ranks(table: Table) -> dict[str, tuple[Column, int]]:
    ranks: dict[str, tuple[Column, int]] = {}
    for column in table.columns:
        for rank, heading in enumerate((column.title, *column.headings)):
            ranks.setdefault(heading_key(heading), (column, rank))
        for heading in (heading for piece in column.pieces for heading in piece):
            ranks.setdefault(heading_key(heading), (column, _PIECE))
    for end in _ENDS if table.dice else ():
        for heading in (end, f"{end} Roll", f"Roll {end}", f"d100 {end}"):
            ranks.setdefault(heading_key(heading), (table.column(ROLL), 50))
    return ranks


def _meaning(table: Table, heading: str) -> tuple[Column, int] | None:
    """The column that a heading names, and how far down its list of names that one is."""
    ranks, key = _ranks(table), heading_key(heading)
    if heading.rstrip(" .)]").endswith("#") and key in ranks and ranks[key][0].parse is tidy:
        return None  # "Player #" holds no name
    if key in ranks:
        return ranks[key]
    if (found := ranks.get(key.rstrip("0123456789"))) and found[0].many:
        return found
    stem, aside = _stem_and_aside(heading)
    if _ANOTHER_FIGURE.search(aside):
        return None
    if found := ranks.get(heading_key(stem)):  # "Cost (pts)"
        return found[0], found[1] + 100
    if table.people and (found := ranks.get(heading_key(_ASKING.sub("", stem)))):  # "What is your name?"
        return found[0], found[1] + 150
    if (found := ranks.get(heading_key(_FILLER.sub("", heading[:100])))) and not found[0].many:
        return found[0], found[1] + 200
    return None


def _stem_and_aside(heading: str) -> tuple[str, str]:
    """The words before a bracket, and those inside it."""
    stem, *aside = re.split(r"[(\[]", plain(heading[:100]).replace("’", "'").replace("(s)", ""), maxsplit=1)
    return stem.strip(), "".join(aside).rstrip(")] ")


def piece_of(column: Column, heading: str) -> int | None:
    """Which piece of the column a heading names: 0 for a first name, 1 for a last. None for the whole."""
    key = heading_key(_ASKING.sub("", _stem_and_aside(heading)[0]))
    return next((at for at, piece in enumerate(column.pieces) if key in map(heading_key, piece)), None)


def names_a_column(table: Table, heading: str) -> bool:
    guesses = (heading_key(guess) for column in table.columns for guess in column.guesses)
    return _meaning(table, heading) is not None or heading_key(heading) in guesses


def is_derived(table: Table, heading: str) -> bool:
    return bool(heading) and heading_key(heading) in map(heading_key, table.derived)


def knows_headings(tables: Iterable[Table]) -> IsHeading:
    keys = {key for table in tables for key in _ranks(table)}
    return lambda text: heading_key(text) in keys


def map_headings(table: Table, headings: Sequence[str]) -> tuple[str, ...]:
    """The field that each heading fills, or "". Of two names for one column, the likelier wins."""
    if table.classify:
        return tuple(table.classify(headings))
    meanings = [_meaning(table, heading) if heading else None for heading in headings]
    best: dict[str, int] = {}
    for column, rank in filter(None, meanings):
        best[column.field] = min(rank, best.get(column.field, rank))
    fields = [found[0].field if found and found[1] == best[found[0].field] else "" for found in meanings]
    for column in table.columns:
        if column.pieces and column.field in fields:
            for at in _pieces_to_join(column, headings, fields.index(column.field)):
                fields[at] = column.field
    return tuple(fields)


def _pieces_to_join(column: Column, headings: Sequence[str], best: int) -> list[int]:
    """The columns of a name's pieces, if there is no whole name. Beside "Surname", "Name" is a piece."""
    places: dict[int, int] = {}
    for at, heading in enumerate(headings):
        if (piece := piece_of(column, heading)) is not None:
            places.setdefault(piece, at)
    first_name_only = heading_key(headings[best]) == "name" and 0 not in places
    return list(places.values()) if best in places.values() or first_name_only else []


def with_guesses(
    table: Table, headings: Sequence[str], fields: Sequence[str], below: Sequence[Sequence[str]]
) -> tuple[str, ...]:
    """Gives each column that is still missing the first of its `guesses` whose cells it can read."""
    found, keys = list(fields), [heading_key(heading) for heading in headings]
    for column in table.columns:
        for key in map(heading_key, column.guesses):
            if column.field not in found and key in keys and not found[at := keys.index(key)]:
                cells = {tidy(cell_at(row, at)) for row in below} - {"", headings[at]}
                if cells and all(_can_read(column, headings[at], cell) for cell in cells):
                    found[at] = column.field
    return tuple(found)


def _can_read(column: Column, heading: str, cell: str) -> bool:
    try:
        return (
            says_nothing(cell) or column.parse(column.recast(heading, cell) if column.recast else cell) != ""
        )
    except BadCell:
        return False


def with_roll_end(
    table: Table, headings: Sequence[str], fields: Sequence[str], below: Sequence[Sequence[str]]
) -> tuple[str, ...]:
    """One heading may be merged over the two columns of a range."""
    if table.dice and fields.count(ROLL) == 1 and (end := fields.index(ROLL) + 1) < len(fields):
        pairs = [row[end - 1 : end + 1] for row in below if len(row) > end and row[end].strip()]
        if pairs and not headings[end] and all(cell.strip().isdigit() for pair in pairs for cell in pair):
            return (*fields[:end], ROLL, *fields[end + 1 :])
    return tuple(fields)


def missing_columns(table: Table, fields: Sequence[str]) -> list[Column]:
    """The part of a table may come from a sheet's name or a subtitle, and so may its rows' owner."""
    there = (*fields, table.part, table.owner)
    return [each for each in table.columns if each.required and each.field not in there]


def find_headings(table: Table, rows: Sequence[Sequence[str]]) -> int | None:
    """The index of the row that names most of the table's columns."""
    best, found = (False, 0), None
    for index, row in enumerate(rows[: limits.ROWS_ABOVE]):
        fields = map_headings(table, row)
        merit = (not missing_columns(table, fields), len(set(fields) - {""}))
        if merit[1] and merit > best:
            best, found = merit, index
    return found


def heading_problems(table: Table, headings: Sequence[str], fields: Sequence[str]) -> Iterator[TableProblem]:
    unread = (heading for heading, field in zip(headings, fields, strict=True) if not field and heading)
    spare = [tidy(heading) for heading in unread if not is_derived(table, heading)]
    missing = missing_columns(table, fields)
    for column in table.columns:
        count = fields.count(column.field)
        own = {heading_key(h) for h, field in zip(headings, fields, strict=True) if field == column.field}
        two_ends = table.dice and column.field == ROLL and count == 2 and (len(own) == 2 or own == {""})
        spread = len(own) == count and _is_spread(table, column, headings, fields)
        if count > 1 and not (column.many or two_ends or spread):
            message = f"{count} columns could be {column.title}. Rename or remove all but one."
            yield column.problem(message)
        elif not count:
            names = (column.title, *column.headings)
            slip = next((heading for heading in spare if closest(heading, names[:2], 0.8)), "")
            if column in missing:
                slip = slip or next((heading for heading in spare if closest(heading, names, 0.65)), "")
                message = f"There is no {column.title} column. {column.needed_because}".strip()
                yield TableProblem(message, None, slip, slip and column.title)
            elif slip and not table.classify and not _ANOTHER_FIGURE.search(plain(slip)):
                yield TableProblem(f"{quoted(slip)} is not a known heading.", None, slip, column.title, True)
    for heading, field in zip(headings, fields, strict=True):
        if field and _is_doubtful(table.column(field), heading):
            message = f"{quoted(heading)} is read as {table.column(field).title}."
            yield table.column(field).problem(message, warning=True)
    for heading in () if table.classify else spare:
        if (found := _meaning(table, heading)) and found[0].required and found[0].field in fields:
            used = quoted(headings[fields.index(found[0].field)])
            message = f"{found[0].title} is read from {used}, not from {quoted(heading)}."
            yield TableProblem(message, column=heading, warning=True)


def _is_spread(table: Table, column: Column, headings: Sequence[str], fields: Sequence[str]) -> bool:
    """Whether several columns rightly fill it: the pieces of a name, or ticks under each owner's name."""
    own = [heading for heading, field in zip(headings, fields, strict=True) if field == column.field]
    if column.field == table.owner:
        return not any(names_a_column(table, heading) for heading in own)
    return len({piece_of(column, heading) for heading in own}) == len(own)


def _is_doubtful(column: Column, heading: str) -> bool:
    """A guess is, and so is a player's figure with more than a unit in brackets, as "Wins (home)"."""
    if heading_key(heading) in map(heading_key, column.guesses):
        return True
    return column.standing and not column.recast and not _UNIT.fullmatch(_stem_and_aside(heading)[1])
