"""Take the manual's pictures from the demos, in the real window: python packaging/screenshots.py"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SCREENS = {
    "silent-death": ("game-night", "standings", "challenges"),
    "bellum-astralis": ("map",),
    "billion-suns": ("companion",),
    "fleet-commander": ("battle",),
    "factions": ("galaxy",),
}


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        # An empty data folder, so that nobody's own theme or fleets show.
        environment = {**os.environ, "CAMPAIGN_MANAGER_HOME": folder, "QT_QPA_PLATFORM": "offscreen"}
        app = (sys.executable, "-m", "campaign_manager")
        for game, screens in SCREENS.items():
            demo = Path(folder, f"{game}.campaign")
            subprocess.run([*app, "demo", "--game", game, "--save", demo], env=environment, check=True)
            for screen in screens:
                picture = IMAGES / f"{game}-{screen}.png"
                subprocess.run([*app, "screenshot", demo, screen, "-o", picture], env=environment, check=True)


if __name__ == "__main__":
    main()
