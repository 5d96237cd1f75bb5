"""Where the packaged app starts."""

import os
import sys
from pathlib import Path


def main() -> int:
    # Programs that the app opens, such as a file manager, must not load the app's libraries.
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:  # on Windows, without a console
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    if sys.argv[1:] == ["--smoke-test"]:
        import smoke

        return smoke.main()
    from campaign_manager.__main__ import main as start

    return start()


if __name__ == "__main__":
    sys.exit(main())
