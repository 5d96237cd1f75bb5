"""A phone's browser: Chromium at 360 by 640, on loopback only."""

import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
# Windows and macOS keep their browsers off the PATH. Edge is a Chromium too.
_INSTALLED = (
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
)
_QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)


@contextmanager
def chromium():
    places = (*_NAMES, *map(os.path.expandvars, _INSTALLED))
    program = next(filter(None, map(shutil.which, places)), None)
    assert program, "These tests need Chromium, Chrome or Edge. With apt, `run.py test` installs Chromium."
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_QUIET)
        try:
            yield browser
        finally:
            browser.close()


class Handset:
    """With PHONE_PICTURES set to a folder, `look` saves a screenshot there in each palette."""

    def __init__(self, browser, link, **options):
        size = {"width": 360, "height": 640}
        self.context = browser.new_context(viewport=size, is_mobile=True, has_touch=True, **options)
        self.page, self.faults = self.context.new_page(), []
        self.page.set_default_timeout(15_000)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda line: "Security Policy" in line.text and self.faults.append(line.text))
        self.page.goto(link)

    def tap(self, words):
        controls = self.page.locator("button, a, summary, .choices label").filter(
            has_text=re.compile(rf"^\s*{re.escape(words)}"), visible=True
        )
        controls.first.tap()

    def field(self, label):
        """The first control in sight whose label starts with these words."""
        return self.page.get_by_label(re.compile(rf"^\s*{re.escape(label)}")).filter(visible=True).first

    def sees(self, words):
        expect(self.page.get_by_text(words).filter(visible=True).first).to_be_visible()

    def look(self, name, *, dark=False):
        """Nothing is wider than the screen, no script has failed, and axe finds nothing serious."""
        assert self.page.evaluate("document.documentElement.scrollWidth") <= 360
        assert self.faults == []
        folder = os.environ.get("PHONE_PICTURES")
        for palette in ("dark", "light") if dark or folder else ("light",):
            self.page.emulate_media(color_scheme=palette)
            found = Axe().run(self.page).response["violations"]
            serious = [each for each in found if each["impact"] in ("serious", "critical")]
            assert not serious, [(each["id"], each["nodes"][0]["html"]) for each in serious]
            if folder:
                self.page.screenshot(path=Path(folder, f"{name}-{palette}.png"))
