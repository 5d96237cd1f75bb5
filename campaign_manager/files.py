"""Writing a file whole or not at all."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from campaign_manager.file_names import check_name, same_file
from campaign_manager.journal.errors import BadInput

T = TypeVar("T")

_DENIED, _IN_USE, _PARTLY_LOCKED = 5, 32, 33  # Windows's own numbers for these errors
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.6)  # about two seconds in all


def patiently(use_file: Callable[[], T]) -> T:
    """Try again while another program holds a file, as Windows's antivirus, indexer and OneDrive do."""
    pauses = iter(_PAUSES)
    while True:
        try:
            return use_file()
        except PermissionError as error:
            # Python's open() gives no Windows number.
            number = getattr(error, "winerror", None) or (_DENIED if sys.platform == "win32" else None)
            if number not in (_DENIED, _IN_USE, _PARTLY_LOCKED):
                raise
            if (pause := next(pauses, None)) is None:
                cause = "another program has it open" + (", or it is read-only" if number == _DENIED else "")
                advice = "Close it in the other program, and try again"
                raise PermissionError(errno.EACCES, f"{cause}. {advice}", error.filename) from error
        time.sleep(pause)


def move(source: Path, target: Path) -> None:
    """Rename a file in one step, over any that has the name. Every rename goes through here."""
    patiently(lambda: source.replace(target))


def delete(path: Path) -> None:
    patiently(lambda: path.unlink(missing_ok=True))


def clear_away(draft: Path) -> None:
    """Delete an unfinished file, if it is there. A failure must not hide why it was left unfinished."""
    with suppress(OSError):
        draft.chmod(0o600)  # Windows deletes no read-only file
    with suppress(OSError):
        delete(draft)


def spare(file: Path, out: Path) -> Path:
    """Return the output's path, or refuse it if writing there would destroy a campaign."""
    if same_file(out, file) or out.suffix.lower() in (".campaign", ".club"):
        raise BadInput(f"{out} is a campaign file's name, and is never written over. Choose another.")
    return out


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield an empty file beside `path`, which takes its place if the block succeeds."""
    check_name(path)
    draft = None
    try:
        target = Path(os.path.realpath(path))  # write through a link, not over it
        if target.is_dir():
            raise BadInput(f"Cannot write {path}: it is a folder.")
        if not target.parent.is_dir():
            raise BadInput(f"Cannot write {path}: there is no folder {path.parent}.")
        if target.exists() and not target.is_file():
            raise BadInput(f"Cannot write {path}: it is not an ordinary file.")
        # The name is short, as the target's may already be the longest that the system allows.
        draft = target.with_name(f".draft-{os.urandom(6).hex()}{target.suffix[:12]}")
        draft.touch(exist_ok=False)
        yield draft
        with patiently(partial(draft.open, "rb+")) as written:
            os.fsync(written.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        move(draft, target)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror or error}.") from error
    finally:
        if draft is not None:
            clear_away(draft)
