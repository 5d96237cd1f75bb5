"""Asking for a name that no other row or column has."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.cells import name_key, quoted
from ui.widgets.dialog import Dialog
from ui.widgets.fields import TextField
from ui.widgets.form import Form


def ask_name(parent: QWidget, title: str, old: str, taken: Iterable[str], intro: str) -> str:
    """Ask for a name. Returns nothing if it is cancelled."""
    dialog, field, form = (
        Dialog(parent, title, "Rename" if old else "Add", intro=intro),
        TextField("Name", old),
        Form(),
    )
    line, keys = form.add_row("Name", field), set(map(name_key, taken))
    dialog.body.addLayout(form)

    def check() -> None:
        clash = f"{quoted(field.value())} is taken." if name_key(field.value()) in keys - {""} else ""
        line.show_problem(clash)
        dialog.confirm_button.disable_because(
            clash or ("Type a new name." if field.value() in ("", old) else "")
        )

    field.changed.connect(check)
    field.selectAll()
    check()
    return field.value() if dialog.ask() else ""
