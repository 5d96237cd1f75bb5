"""Rows of cells from CSV, TSV or pasted text, whatever divides them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

from campaign_manager.exchange import limits
from campaign_manager.journal.errors import BadInput

IsHeading = Callable[[str], bool]

_SEPARATORS = "\t;,|"
_SAMPLE_ROWS = 100


def read_delimited(text: str, name: str, is_heading: IsHeading | None = None) -> list[list[str]]:
    """Every row, empty ones too, so that rows keep the numbers that a spreadsheet shows."""
    text = text.lstrip("\ufeff")
    if hint := re.match(r'"?sep=(.)"?[,;\t]*(?=[\r\n])', text, re.IGNORECASE):
        separator, text = hint[1], text[hint.end() :]
    else:
        separator = _separator(text, is_heading)
    rows: list[list[str]] = []
    for row in _rows(text, separator, name):
        while row and not row[-1]:
            row.pop()
        if row or len(rows) <= limits.MOST_ROWS + limits.ROWS_ABOVE:
            rows.append(row)
            limits.check_extent(name, len(rows) if row else 0, len(row))
    return rows


def _rows(text: str, separator: str, name: str) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    taken: list[str] = []

    def remembered() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield line

    reader = csv.reader(remembered(), delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        taken.clear()
        try:
            yield next(reader)
        except StopIteration:
            return
        except csv.Error:
            place = f"{name}, line {reader.line_num - len(taken) + 1}"
            if len(taken[0]) > csv.field_size_limit():
                raise BadInput(f"{place} is too long for a row of a table.") from None
            # Left alone, an open quote would swallow the rows below it.
            if len(taken) > 1 or taken[0].count('"') % 2:
                raise BadInput(f"{place}: a quotation mark is opened and never closed.") from None
            yield typed_row(taken[0].rstrip("\n"), separator)


def typed_row(line: str, separator: str) -> list[str]:
    """A line that is not strict CSV: a space after a closing quote, or a cell such as `"Ace" Ash`."""
    mark = re.escape(separator)
    cell = rf'{mark}(?: *"((?:[^"]|"")*)" *(?={mark}|$)|([^{mark}]*))'
    return [inside.replace('""', '"') or bare for inside, bare in re.findall(cell, separator + line)]


def _separator(text: str, is_heading: IsHeading | None) -> str:
    """The one that reveals most headings, and failing that divides the rows most evenly."""
    sample = text[:50_000]

    def merit(separator: str) -> tuple[int, bool, bool, bool, int, int]:
        reader = csv.reader(io.StringIO(sample, newline=None), delimiter=separator, skipinitialspace=True)
        rows = list(islice(filter(None, reader), _SAMPLE_ROWS))
        headings = max((sum(map(is_heading, row)) for row in rows), default=0) if is_heading else 0
        widths = Counter(len(row) for row in rows if len(row) > 1)
        width, even = widths.most_common(1)[0] if widths else (0, 0)
        # Nobody types a tab inside a cell, so one tab outweighs any number of commas.
        tabbed = separator == "\t" and any(any(row[1:]) for row in rows)
        # Under one heading, a comma in a few rows is part of a name.
        strays = headings == 1 and 0 < widths.total() < len(rows) / 2
        return headings, tabbed, not strays, bool(widths), widths.total() + even, width

    return max(_SEPARATORS, key=merit)
