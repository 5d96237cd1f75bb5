"""`campaign-manager --smoke-test`: the packaged app uses every part of itself, in a folder of its own."""

import importlib
import io
import os
import pkgutil
import sys
import tempfile
import time
import traceback
from contextlib import closing, redirect_stdout
from http.client import HTTPConnection
from pathlib import Path

from PySide6.QtGui import QImageReader
from PySide6.QtPdf import QPdfDocument
from PySide6.QtWidgets import QApplication

import campaign_manager
import ui
from campaign_manager.__main__ import main as command_line
from campaign_manager.documents import documents_of, write_pages
from campaign_manager.games import DEFAULT_GAME, GAMES
from ui import theme
from ui.help import manual
from ui.help.window import show_help
from ui.phones.networks import networks
from ui.phones.qr_code import QrCode
from ui.phones.server import LOOPBACK, PhoneServer
from ui.shell.preferences import PreferenceFile
from ui.window.window import Window
from ui.window.workspace import Workspace


def main() -> int:
    faults: list[BaseException] = []
    sys.excepthook = lambda kind, error, trace: faults.append(error)  # Qt carries on after a slot fails
    app = QApplication(["campaign-manager"])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["CAMPAIGN_MANAGER_HOME"] = folder
        workspace = Workspace(PreferenceFile())
        try:
            print(f"{_import_everything()} modules import.")
            theme.apply("light")
            window = workspace.new_window()
            window.show_start()
            window.show()
            for game in GAMES:
                print(_try_game(game, window, Path(folder)), flush=True)
            print(_serve_phones(window, Path(folder)), flush=True)
            print(_print_names(Path(folder)), flush=True)
            workspace.build_fleets(window)
            _paint(window)
            print(_read_the_manual(window))
        except Exception as error:
            faults.append(error)
        finally:
            workspace.close()
            app.processEvents()
    for fault in faults:
        traceback.print_exception(fault)
    return 1 if faults else 0


def _import_everything() -> int:
    packages = (campaign_manager, ui)
    names = [m.name for each in packages for m in pkgutil.walk_packages(each.__path__, f"{each.__name__}.")]
    return len([importlib.import_module(name) for name in names])


def _try_game(game: str, window: Window, folder: Path) -> str:
    file = folder / f"{game}.campaign"
    _run("demo", "--game", game, "--save", file)
    _run("verify", file)
    _run("export", file, "standings", "-o", folder / f"{game}.xlsx")
    _run("publish", file, "-o", folder / f"{game}.html")
    window.requests.open_file.emit(file)
    if not (page := window.page) or page.session.campaign.game.key != game:
        raise RuntimeError(f"The demo of {game} did not open.")
    for screen in page.specs:
        page.show_screen(screen)
        _paint(window)
    documents = documents_of(game)
    for document in documents:
        _run("print", file, document.name, "-o", out := folder / f"{game}-{document.name}.pdf")
        pdf = QPdfDocument()
        pdf.load(str(out))
        if not pdf.pageCount() or pdf.render(0, pdf.pagePointSize(0).toSize()).isNull():
            raise RuntimeError(f"The preview cannot show {out.name}.")
        pdf.close()
    return f"{GAMES[game].title}: {len(page.specs)} screens open and {len(documents)} documents print."


def _print_names(folder: Path) -> str:
    """Their libraries and fonts are loaded only when such a name is met."""
    names, out = ("שרה", "محمد", "李雷"), folder / "names.pdf"
    warnings = write_pages(lambda sheet: sheet.paragraph("\n".join(names)), out, "a4", title="Names")
    pdf = QPdfDocument()
    pdf.load(str(out))
    text = pdf.getAllText(0).text()
    pdf.close()
    if warnings or not all(name in text for name in names):
        raise RuntimeError(f"The names print as {text!a}. {warnings!a}")
    return "Hebrew, Arabic and Chinese names print."


def _serve_phones(window: Window, folder: Path) -> str:
    """Start the server as the window does, on loopback, and read a player's pages."""
    window.requests.open_file.emit(folder / f"{DEFAULT_GAME}.campaign")
    assert window.page
    session, deadline = window.page.session, time.monotonic() + 60
    server = PhoneServer(session)
    server.start(LOOPBACK)
    while server.host and not server.port and time.monotonic() < deadline:
        QApplication.processEvents()
        time.sleep(0.02)
    if not server.port:
        raise RuntimeError(f"The phones' server did not start. {server.trouble}")
    key = server.keys.issue(session.campaign.game.players(session.state)[0].id)
    paths = "/", "/standings", "/fleet", "/assets/phone.js", "/pdf/roster"
    for path in paths:
        with closing(HTTPConnection(LOOPBACK, server.port, timeout=60)) as phone:
            phone.request("GET", path, headers={"Authorization": f"Bearer {key}"})
            if (status := phone.getresponse().status) != 200:
                raise RuntimeError(f"The phones' server answered {path} with {status}.")
    QrCode(200, f"http://{LOOPBACK}:{server.port}").grab()
    networks()
    server.stop()
    return f"{len(paths)} pages are served to a phone."


def _read_the_manual(window: Window) -> str:
    pages, viewer = manual.pages(), show_help(window)
    for page in pages:
        viewer.go_to(page.path)
        viewer.grab()
        for picture in page.pictures:
            if not QImageReader(str(page.resolve(picture)[0])).canRead():
                raise RuntimeError(f"Help cannot show {picture}.")
    return f"{len(pages)} pages of the manual open."


def _paint(window: Window) -> None:
    QApplication.processEvents()
    window.grab()


def _run(*words: str | Path) -> None:
    with redirect_stdout(io.StringIO()):
        status = command_line([str(word) for word in words])
    if status:
        raise RuntimeError(f"campaign-manager {' '.join(map(str, words))} ended with status {status}.")
