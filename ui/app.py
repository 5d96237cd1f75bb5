"""Starting the window, and taking its picture."""

from __future__ import annotations

import gc
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, cast

from ui.display import missing_libraries, why_no_window

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication


# At Python's own 700, one undo of a long season sets off a collection of the whole of it.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


def run(path: Path | None = None, demo: str | None = None) -> int:
    """Open a campaign, the demo of a game, or else the start screen, until the last window closes."""
    gc.disable()  # starting makes many objects and no garbage; that is why the imports are below
    if why_not := why_no_window():
        gc.enable()
        print(f"No window can open. {why_not}\nWithout one, see: campaign-manager --help", file=sys.stderr)
        return 2
    _import_core(path)
    from PySide6.QtWidgets import QApplication

    from ui import theme
    from ui.shell.preferences import PreferenceFile
    from ui.window.application import Application
    from ui.window.workspace import Workspace

    workspace = Workspace(PreferenceFile())
    workspace.attended = True
    if QApplication.instance() is None:
        Application(workspace)
    app = _application()
    sys.excepthook = _report
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every action is already saved
    theme.apply(workspace.preferences.now.theme, shapes=False)
    window = workspace.new_window()
    try:
        if demo:
            workspace.open_demo(demo, window)
        elif path:
            workspace.open_file(path, window)
    except Exception as error:  # it is told in the window, as any later one would be
        sys.excepthook(type(error), error, None)
    if window.centralWidget() is None:
        window.show_start()
    theme.add_shapes()
    window.show()
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    try:
        return app.exec()
    finally:
        workspace.close()


def screenshot(path: Path, screen: str | None, out: Path) -> None:
    """A picture of the real window. It needs no display, and changes no preference or backup."""
    from campaign_manager.campaign import Campaign
    from campaign_manager.file_names import same_file
    from campaign_manager.files import replacing
    from campaign_manager.journal.errors import BadInput

    if sys.platform == "linux" and (missing := missing_libraries()):
        raise BadInput(missing)
    from PySide6.QtCore import qInstallMessageHandler

    from ui import theme
    from ui.shell.preferences import PreferenceFile
    from ui.window.window import USUAL_SIZE
    from ui.window.workspace import Workspace

    campaign = Campaign.open(path)
    campaign.backs_up = False
    if out.exists() and same_file(out, path):
        raise BadInput(f"{out} is the campaign itself. Choose another name for the picture.")
    app = _application(*([] if os.environ.get("QT_QPA_PLATFORM") else ["-platform", "offscreen"]))
    workspace, usual_handler = (
        Workspace(PreferenceFile(read_only=True)),
        qInstallMessageHandler(_unless_offscreen),
    )
    theme.apply(workspace.preferences.now.theme)
    theme.add_fallback_fonts()
    window = workspace.new_window()
    try:
        page = window.show_campaign(campaign)
        if screen is not None:
            key = screen.strip().casefold().replace(" ", "-")
            if key not in page.specs:
                raise BadInput(f"There is no screen “{screen}”. The screens are: {', '.join(page.specs)}.")
            page.show_screen(key)
        window.showNormal()  # first, since leaving a remembered maximised state changes the size
        window.setFixedSize(USUAL_SIZE)
        for _ in range(3):  # a layout asks for the next one's turn by posting an event
            app.processEvents()
        with replacing(out) as draft:
            if not window.grab().save(str(draft), "PNG"):
                raise BadInput(f"Cannot write {out}.")
    finally:
        workspace.close()
        qInstallMessageHandler(usual_handler)


def _unless_offscreen(kind: object, place: object, message: str) -> None:
    """The offscreen platform warns of each thing that only a window manager could do."""
    if not message.startswith("This plugin does not support"):
        print(message, file=sys.stderr)


def _import_core(path: Path | None) -> None:
    """Import the core and the file's game before Qt, whose import hook slows every import after it."""
    import campaign_manager.campaign  # noqa: F401
    from campaign_manager.kinds import KINDS
    from campaign_manager.storage.file import CampaignFile, never_wait

    if path:
        with suppress(Exception):  # the window opens the file again, and says what is wrong
            KINDS[CampaignFile(path, never_wait).game_key()].load()


def _application(*arguments: str) -> QApplication:
    from PySide6.QtWidgets import QApplication

    from campaign_manager import __version__
    from ui.window.window import APP_NAME

    app = cast(QApplication, QApplication.instance() or QApplication(["campaign-manager", *arguments]))
    app.setApplicationName(APP_NAME)
    app.setApplicationVersion(__version__)
    return app


def _report(kind: type[BaseException], error: BaseException, trace: object) -> None:
    from ui.window.unexpected_errors import report

    report(error)
