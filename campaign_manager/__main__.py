"""The entry point, and the only place where the command line meets the window."""

import sys
from collections.abc import Sequence
from pathlib import Path


class Window:
    """Qt is imported only when a window is wanted."""

    def why_not(self) -> str:
        from ui.display import why_no_window

        return why_no_window()

    def open(self, path: Path | None = None, demo: str | None = None) -> int:
        from ui.app import run

        return run(path, demo)

    def screenshot(self, path: Path, screen: str | None, out: Path) -> None:
        from ui.app import screenshot

        screenshot(path, screen, out)


def main(arguments: Sequence[str] | None = None) -> int:
    words, window = list(sys.argv[1:] if arguments is None else arguments), Window()
    # No command has a dot in it. Opening a file skips the parser, which the window does not need.
    if not words or (len(words) == 1 and "." in words[0] and not words[0].startswith("-")):
        return window.open(Path(words[0]) if words else None)
    from campaign_manager.cli import COMMANDS, run

    if len(words) == 1 and words[0] not in COMMANDS and Path(words[0]).is_file():
        return window.open(Path(words[0]))
    return run(words, window)


if __name__ == "__main__":
    sys.exit(main())
