"""The builder: the library at the side, and the fleet in hand with its game's own editor."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit, QStackedWidget, QWidget

from campaign_manager.games import GAMES
from campaign_manager.games.common.cells import quoted
from campaign_manager.games.common.words import LONGEST_NAME
from campaign_manager.games.fleets import FLEET_GAMES
from campaign_manager.journal.errors import UserError
from campaign_manager.library import Library
from ui.fleets.commands import Commands
from ui.fleets.open_fleet import OpenFleet
from ui.fleets.plug import FleetEditor
from ui.fleets.problems import Meter
from ui.fleets.shelf import NAME, TOTAL, ShelfRow
from ui.shell.plug import Command
from ui.shell.popup import pop_up
from ui.shell.preferences import PreferenceFile
from ui.shell.toasts import Toasts
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.dialog import confirm
from ui.widgets.empty_state import EmptyState
from ui.widgets.fields import Picker, TextField
from ui.widgets.layout import add, column, divider, panel, row
from ui.widgets.table import RecordTable
from ui.widgets.text import Label, banner, heading, set_tooltip

# A text field would keep these for itself, and the keyboard is nearly always in one.
_BUILDER_KEYS = {"Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Y", "Ctrl+D", "Ctrl+E", "Ctrl+K"}
_ROOMY = 135 * GAP  # in a narrower window the library folds away


class _ShortcutFilter(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and QKeySequence(event.keyCombination()).toString() in _BUILDER_KEYS
        )


class BuilderPage(QWidget):
    close_wanted = Signal()
    editor_changed = Signal()  # another game's editor brings its own shortcuts

    def __init__(self, library: Library, toasts: Toasts, preferences: PreferenceFile) -> None:
        super().__init__()
        self.opened: OpenFleet[Any, Any] = OpenFleet(library, self)
        self.commands = Commands(self, self.opened, toasts, preferences, lambda: self.editor)
        self.commands.fleet_added.connect(self._show_added)
        self.editor: FleetEditor[Any, Any] | None = None
        self._editors: dict[str, tuple[FleetEditor[Any, Any], QWidget]] = {}
        self._stack, self._keys = QStackedWidget(), _ShortcutFilter(self)
        self._work, self._welcome = self._work_area(), self._welcome_area()
        self._side = self._sidebar()
        self.setLayout(row(self._side, (self._work, 1), (self._welcome, 1), spacing=0))
        self.opened.changed.connect(self._refresh)
        self.opened.saved.connect(self._show_notice)
        self.opened.noticed.connect(toasts.say)
        self.opened.reload()

    def start_typing(self) -> None:
        """The keyboard goes to the catalogue, or to the button that starts a first fleet."""
        if self.editor:
            self.library_button.setChecked(False)
            self._fit_library()
            self.editor.setFocus()
        else:
            self._welcome.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_library()

    def _fit_library(self) -> None:
        narrow = self.width() < _ROOMY and bool(self.opened.id)
        self.library_button.setVisible(narrow)
        self._side.setVisible(not narrow or self.library_button.isChecked())

    def catch_up(self) -> None:
        try:
            self.opened.catch_up()
        except UserError as error:
            self.notice.show_text(str(error), "bad")

    def may_leave(self) -> bool:
        self.opened.save()
        why, title = self.opened.not_saved, "Leave without your latest changes?"
        return not why or confirm(self, title, why, "Leave", danger=True)

    def leave(self) -> None:
        self.opened.back_up()

    def _show_added(self) -> None:
        self.search.clear()
        self.start_typing()

    def _sidebar(self) -> QFrame:
        do, side = self.commands, QFrame()
        self.search = TextField("Find a fleet", placeholder="Find a fleet")
        self.shelf: RecordTable[ShelfRow] = RecordTable("Fleets", (NAME, TOTAL), lambda each: each.id)
        self.shelf.horizontalHeader().hide()
        self.search.changed.connect(self._refresh)
        self.shelf.row_selected.connect(lambda each: self.opened.take_up(each.id) if each else None)
        self.shelf.row_activated.connect(self.start_typing)
        self.shelf.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.shelf.customContextMenuRequested.connect(
            lambda place: pop_up(self.shelf.viewport(), place, do.whole_fleet())
        )
        self._for_a_fleet = [
            Button("Ship data…", do.edit_pack, "nav", "tables", "Edit the houses, ships and weapons"),
            Button(
                "My miniatures…", do.list_miniatures, "nav", "shield", "Be warned when a fleet needs more"
            ),
        ]
        side.setObjectName("sidebar")
        side.setFixedWidth(27 * GAP)
        side.setLayout(
            column(
                row(
                    (heading("My fleets"), 1),
                    self._menu_button("New", "plus", do.new_fleets),
                    margins=(GAP, 0, 0, 4),
                ),
                self.search,
                (self.shelf, 1),
                divider(),
                Button("Open a fleet file…", do.open_file, "nav", "folder"),
                Button("Paste a fleet", do.paste, "nav", "copy", "From text that was copied from a chat"),
                Button("Install a pack…", do.install_pack, "nav", "save", "Your league's workbook"),
                *self._for_a_fleet,
                Button("Close the builder", self.close_wanted.emit, "nav", "chevron-left"),
                spacing=GAP // 2,
                margins=(GAP, 2 * GAP, GAP, GAP),
            )
        )
        return side

    def _welcome_area(self) -> QWidget:
        buttons = [
            Button(f"New {game.title} fleet", partial(self.commands.new_fleet, key), "primary", "plus")
            for key, game in FLEET_GAMES.items()
        ]
        text = "Fleets are saved as you work. If your league sent you a workbook, install that pack first."
        welcome = EmptyState("fleets", "Build your first fleet", text, *buttons)
        welcome.setFocusProxy(buttons[0])
        return welcome

    def _work_area(self) -> QWidget:
        opened, do = self.opened, self.commands
        self.name = TextField("Fleet name", placeholder="Name your fleet")
        self.name.setObjectName("fleet-name")
        self.player = TextField("Player", placeholder="Your name")
        self.pack, self.meter, self.notice = Picker("Pack"), Meter(), banner()
        for field, part in ((self.name, "name"), (self.player, "player")):
            field.setMaxLength(LONGEST_NAME)
            field.changed.connect(partial(self._typed, field, part))
        self.pack.changed.connect(self._pack_chosen)
        self.undo_button = Button("", opened.undo, "quiet", "undo", "Undo")
        self.redo_button = Button("", opened.redo, "quiet", "redo", "Redo")
        self.library_button = Button("", self._fit_library, icon="fleets", tip="My fleets")
        self.library_button.setCheckable(True)
        top = row(
            self.library_button,
            (self.name, 1),
            self.undo_button,
            self.redo_button,
            self._menu_button("", "more", do.whole_fleet, "Duplicate or delete this fleet"),
            Button("Copy as text", do.copy_text, icon="copy", tip="To paste into a chat"),
            Button("Save as file…", do.save_file, icon="save", tip="A .fleet file to hand in"),
            Button("Print", do.print, "primary", "print"),
        )
        self._facts = row()
        facts = row(self._facts, _caption("Player"), (self.player, 2), GAP, _caption("Pack"), (self.pack, 3))
        return panel(
            column(
                top, facts, self.notice, self.meter, (self._stack, 1), margins=(2 * GAP, 12, 2 * GAP, 2 * GAP)
            )
        )

    def _menu_button(
        self, text: str, icon: str, source: Callable[[], Sequence[Command]], tip: str = ""
    ) -> Button:
        def offer() -> None:
            if len(commands := source()) == 1:
                commands[0].run()
            else:
                pop_up(button, button.rect().bottomLeft(), commands)

        button = Button(text, offer, "normal" if text else "quiet", icon, tip)
        return button

    def _typed(self, field: TextField, part: str) -> None:
        label = "Rename the fleet" if part == "name" else "Name the player"
        self.opened.edit(replace(self.opened.fleet, **{part: field.value()}), label, part)

    def _pack_chosen(self) -> None:
        if name := self.pack.value():
            self.opened.edit(replace(self.opened.fleet, pack=name), "Change the pack", "pack")

    def _refresh(self) -> None:
        opened = self.opened
        with opened.showing():
            rows = [
                ShelfRow(id, opened.fleets[id], opened.verdicts[id]) for id in sorted(opened.fleets)[::-1]
            ]
            typed = self.search.value()
            self.shelf.empty = "No fleet matches." if rows else ""
            self.shelf.set_rows([each for each in rows if not typed or each.matches(typed)])
            self.shelf.select(opened.id)
            self._work.setVisible(bool(opened.id))
            self._welcome.setVisible(not opened.id)
            self._fit_library()
            for button in self._for_a_fleet:
                button.disable_because("" if opened.id else "Start a fleet first.")
            before = self.editor
            self._use_editor(opened.fleet.game if opened.id else "")
            if self.editor:
                self._show_fleet(self.editor)
            if self.editor is not before:
                self.editor_changed.emit()

    def _show_fleet(self, editor: FleetEditor[Any, Any]) -> None:
        opened, fleet = self.opened, self.opened.fleet
        for field, text in ((self.name, fleet.name), (self.player, fleet.player)):
            if field.value() != text:
                field.set_value(text)
                field.setCursorPosition(0)
        self.pack.set_choices((name, name) for name in opened.library.pack_names(fleet.game))
        shown = "" if opened.library.lacks_pack(fleet) else opened.pack.name
        if self.pack.value() != shown:
            self.pack.set_value(shown)
        for button, verb, label in (
            (self.undo_button, "Undo", opened.undoable),
            (self.redo_button, "Redo", opened.redoable),
        ):
            button.disable_because("" if label else f"There is nothing to {verb.lower()}.")
            if label:
                set_tooltip(button, f"{verb}: {label}")
        self.meter.show_verdict(opened.verdict)
        editor.refresh()
        editor.problems.show_verdict(opened.verdict, editor.advice())
        self._show_notice()

    def _use_editor(self, game: str) -> None:
        if game and game not in self._editors:
            editor = GAMES[game].part("ui.{game}.builder:EDITOR")()(self.opened)
            facts = row()
            for label, control in editor.facts:
                add(facts, _caption(label), control, GAP)
            self._editors[game] = editor, panel(facts)
            self._stack.addWidget(editor)
            self._facts.addWidget(self._editors[game][1])
            for field in (*self.findChildren(QLineEdit), *self.findChildren(QComboBox)):
                field.installEventFilter(self._keys)
        wanted = self._editors[game][0] if game else None
        if wanted is not self.editor:
            self.editor = wanted
            for editor, shown in self._editors.values():
                shown.setVisible(editor is wanted)
                editor.setVisible(editor is wanted)
            if wanted:
                self._stack.setCurrentWidget(wanted)

    def _show_notice(self) -> None:
        opened = self.opened
        if opened.not_saved:
            self.notice.show_text(
                f"Not saved. {opened.not_saved} “Save as file” still keeps this fleet.", "bad"
            )
        elif opened.id and opened.library.lacks_pack(opened.fleet):
            self.notice.show_text(
                f"This fleet was built with the pack {quoted(opened.fleet.pack)}, which is not installed. "
                f"It is priced from {quoted(opened.pack.name)}. Install that pack, or choose another.",
                "warning",
            )
        else:
            self.notice.show_text("")


def _caption(text: str) -> Label:
    return Label(text, tone="muted")
