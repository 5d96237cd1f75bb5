"""About the app, and where its logs are."""

from contextlib import suppress

from PySide6.QtCore import QUrl, qVersion
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from campaign_manager import __version__
from campaign_manager.storage.home import log_folder
from ui.help.licences import LicencesDialog
from ui.theme import GAP
from ui.widgets.buttons import Button, Icon
from ui.widgets.dialog import Dialog
from ui.widgets.layout import add, column, divider, row
from ui.widgets.text import muted, title, wrapped

_CREDITS = (
    "Free software under the MIT licence, © the Campaign Manager authors. "
    f"Made with Qt {qVersion()} and PySide6 (LGPL 3, © The Qt Company Ltd. and others), "
    "Python, SQLite, peewee, msgspec and ReportLab. "
    "The fonts are Inter and Play (SIL Open Font License), DejaVu Sans (Bitstream Vera licence) "
    "and WenQuanYi Micro Hei (Apache 2.0)."
)


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "About Campaign Manager", "Close", cancel="")
        self.heading.hide()
        name = column(title("Campaign Manager"), muted(f"Version {__version__}"), spacing=0)
        add(
            self.body,
            row(Icon("app", size=7 * GAP), (name, 1), spacing=2 * GAP),
            wrapped("An unofficial aid for a wargaming club's leagues, tournaments and campaigns."),
            wrapped(
                "Each game and its name belong to its makers, who have not endorsed this app. "
                "You need the rulebook to play. Whatever is invented, in a table or a demo, says so."
            ),
            divider(),
            muted(_CREDITS, wrap=True),
        )
        self.footer.insertWidget(0, Button("Licences…", lambda: LicencesDialog(self).ask()))
        self.confirm_button.setFocus()


def open_log_folder() -> str:
    """Returns words that say where it is, as a computer may have no file manager."""
    folder = log_folder()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
    return f"The logs are in {folder}"
