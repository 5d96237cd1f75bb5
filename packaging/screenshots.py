"""Take the manual's pictures from the demos, in the real window and a phone-sized Chromium.

Run it with the environment that the tests use: .venv/bin/python packaging/screenshots.py
"""

import io
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
APP = (sys.executable, "-m", "campaign_manager")
SCREENS = {
    "silent-death": ("game-night", "standings", "challenges"),
    "bellum-astralis": ("map",),
    "billion-suns": ("companion",),
    "fleet-commander": ("battle",),
    "factions": ("galaxy",),
    "event": ("round",),
}
PHONE_OF = "Halo"  # a player of the demo league who has a battle to report and a resource to roll
PHONE_WIDTH, PHONE_HEIGHT, GAP = 360, 640, 24


def run(*words: str | Path) -> str:
    return subprocess.run([*APP, *words], check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def phone_pages(link: str) -> list[bytes]:
    """A player's first page, the result form and the standings."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        page = browser.new_page(viewport={"width": PHONE_WIDTH, "height": PHONE_HEIGHT}, is_mobile=True)
        page.goto(link)
        pictures = [page.screenshot()]
        for words in ("Report the result", "Standings"):
            with page.expect_navigation():
                page.get_by_role("link", name=words).first.click()
            pictures.append(page.screenshot())
        return pictures


def take_phones(demo: Path, picture: Path) -> None:
    key = run("invite", demo, PHONE_OF)
    with subprocess.Popen([*APP, "serve", demo, "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            pages = phone_pages(f"{server.stdout.readline().strip().rstrip('/')}/join/{key}")
        finally:
            server.terminate()
    step = PHONE_WIDTH + GAP
    strip = Image.new("RGB", (len(pages) * step + GAP, PHONE_HEIGHT + 2 * GAP), "white")
    for place, page in enumerate(pages):
        strip.paste(ImageOps.expand(Image.open(io.BytesIO(page)), 2, "#626778"), (GAP + place * step, GAP))
    strip.save(picture, optimize=True)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        # An empty data folder, so that nobody's own theme or fleets show.
        os.environ.update(CAMPAIGN_MANAGER_HOME=folder, QT_QPA_PLATFORM="offscreen")
        for game, screens in SCREENS.items():
            run("demo", "--game", game, "--save", demo := Path(folder, f"{game}.campaign"))
            for screen in screens:
                run("screenshot", demo, screen, "-o", IMAGES / f"{game}-{screen}.png")
        take_phones(Path(folder, "silent-death.campaign"), IMAGES / "silent-death-phones.png")


if __name__ == "__main__":
    main()
