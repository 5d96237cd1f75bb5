"""Naming rows and columns. Each needs a name that no other has."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from campaign_manager.exchange.sheets import cell_at
from campaign_manager.games.common.cells import name_key, quoted
from ui.widgets.dialog import Dialog
from ui.widgets.fields import TextField
from ui.widgets.form import Form
from ui.widgets.text import menu_text


def ask_free_name(parent: QWidget, title: str, old: str, taken: Iterable[str], intro: str) -> str:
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


def ask_heading(parent: QWidget, headings: Sequence[str], at: int, reserved: Iterable[str], hint: str) -> str:
    """Ask for a column's new heading or, one past the last, for a new column's."""
    old = cell_at(headings, at)
    taken = [*(heading for heading in headings if heading != old), *reserved]
    return ask_free_name(parent, f"Rename {old}" if old else "Add a column", old, taken, hint)


def pop_up_columns(
    button: QWidget,
    headings: Iterable[tuple[int, str]],
    rename: Callable[[int], object],
    remove: Callable[[int], object],
    add: Callable[[], object] | None = None,
) -> None:
    """A menu of the columns that the user has added. Each heading comes with its column's place."""
    menu = QMenu(button)
    menu.aboutToHide.connect(menu.deleteLater)
    if add:
        menu.addAction("Add a column…", add)
    for at, heading in headings:
        own = menu.addMenu(menu_text(heading))
        own.addAction("Rename…", partial(rename, at))
        own.addAction("Remove", partial(remove, at))
    menu.popup(button.mapToGlobal(button.rect().bottomLeft()))
