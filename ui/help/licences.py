"""The app's licence and those of all that it carries, in full."""

from pathlib import Path

from PySide6.QtWidgets import QPlainTextEdit, QWidget

import resources
from ui.help import manual
from ui.widgets.dialog import Dialog
from ui.widgets.fields import Picker
from ui.widgets.layout import add

_INTRO = (
    "Qt and PySide6 are used under the LGPL 3, which adds permissions to the GPL 3. "
    "You may replace them with your own builds: the manual's page “Licences and notices” says how."
)


def licence_files() -> dict[str, Path]:
    """By title. A build adds one for each package that it takes in."""
    carried = sorted((resources.FOLDER / "licences").glob("*.txt"), key=lambda file: file.name.casefold())
    fonts = sorted((resources.FOLDER / "fonts").glob("LICENSE-*.txt"))
    return {
        "Campaign Manager": manual.FOLDER / "LICENSE",
        **{file.stem.replace("-", " "): file for file in carried if file.name.startswith("Qt-")},
        **{f"{file.stem.removeprefix('LICENSE-')} font": file for file in fonts},
        **{file.stem: file for file in carried if not file.name.startswith("Qt-")},
    }


class LicencesDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Licences", "Close", intro=_INTRO, cancel="", width=720)
        self._files = licence_files()
        self.part = Picker("Licence of", [(title, title) for title in self._files], "Campaign Manager")
        self.text = QPlainTextEdit(readOnly=True)
        self.text.setAccessibleName("Licence")
        add(self.body, self.part, (self.text, 1))
        self.part.changed.connect(self._show_text)
        self._show_text()
        self.resize(self.fitting(720, 600))

    def _show_text(self) -> None:
        file = self._files.get(self.part.value() or "", manual.FOLDER / "LICENSE")
        self.text.setPlainText(file.read_text(encoding="utf-8", errors="replace"))
