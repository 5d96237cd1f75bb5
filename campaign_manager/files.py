"""Writing a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from campaign_manager.journal.errors import BadInput


def spare(file: Path, out: Path) -> Path:
    """Return the output's path, or refuse it if writing there would destroy a campaign."""
    if out.resolve() == file.resolve() or out.suffix.lower() in (".campaign", ".club"):
        raise BadInput(f"{out} is a campaign file's name, and is never written over. Choose another.")
    return out


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield an empty file beside `path`, which takes its place if the block succeeds."""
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
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror or error}.") from error
    finally:
        if draft is not None:
            with suppress(OSError):
                draft.unlink(missing_ok=True)
