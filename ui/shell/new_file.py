"""Where a new campaign or club is to be kept."""

import os
from pathlib import Path

from ui.shell import file_dialogs
from ui.widgets.buttons import Button
from ui.widgets.fields import TextField
from ui.widgets.form import Form
from ui.widgets.layout import row


class NewFileField(TextField):
    """`what` is "campaign" or "club". A path that is typed without a folder is in `folder`."""

    def __init__(self, what: str, suffix: str, folder: Path) -> None:
        super().__init__("File")
        self.folder, self._what, self._suffix, self._offered = folder, what, suffix, ""

    def add_to(self, form: Form, hint: str = "") -> None:
        self._row = form.add_row("File", row((self, 1), Button("Choose…", self._choose)), hint)

    def path(self) -> Path:
        typed = Path(os.path.expanduser(self.value()))  # noqa: PTH111 (Path's raises on an unknown user)
        return file_dialogs.with_suffix(self.folder / typed, self._suffix)

    def follow(self, name: str) -> None:
        """Offer a file of that name, until the user chooses one."""
        if self.value() in ("", self._offered):
            self._offered = str(
                file_dialogs.unused_path(self.folder, name or self._what.capitalize(), self._suffix)
            )
            self.set_value(self._offered)

    def check(self) -> str:
        """Show why no file can be made there, and return those words."""
        why_not = (
            file_dialogs.why_not_new(self.path()) if self.value() else f"Say where to keep the {self._what}."
        )
        self._row.show_problem(why_not)
        return why_not

    def _choose(self) -> None:
        title = f"Where the {self._what} is kept"
        if path := file_dialogs.file_to_write(self.window(), title, self.path(), may_replace=False):
            self.set_value(str(path))
