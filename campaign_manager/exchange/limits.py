"""How much a table may hold: far above real use, so that a wrong file is refused quickly."""

from pathlib import Path

from campaign_manager.journal.errors import BadInput

MOST_MEGABYTES = 20
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
MOST_ROWS = 50_000
ROWS_ABOVE = 100  # room for a title and the headings
MOST_COLUMNS = 200
MOST_LEVELS = 100  # of XML


def check_size(name: str, size: int, state: str = "") -> None:
    if size > MOST_BYTES:
        raise BadInput(f"{name} is larger than {MOST_MEGABYTES} MB{state}, the most that can be read.")


def read_within_limit(path: Path, name: str) -> bytes:
    """A file's content. One that is too large, or has no end, is refused after reading only so much."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise BadInput(f"{path} cannot be read: it does not exist.") from None
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None
    check_size(name, len(data))
    return data


def check_extent(name: str, rows: int, columns: int) -> None:
    if rows > MOST_ROWS + ROWS_ABOVE:
        raise BadInput(f"{name} has more than {MOST_ROWS:,} rows, the most that can be read.")
    if columns > MOST_COLUMNS:
        raise BadInput(f"{name} has more than {MOST_COLUMNS} columns, the most that can be read.")
