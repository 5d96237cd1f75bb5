"""What can be done in the builder, whatever the game. A refusal reaches the user as a `UserError`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from campaign_manager.exchange.fleet_files import SUFFIX, read_fleet, write_fleet
from campaign_manager.exchange.fleet_text import fleet_as_text, read_text
from campaign_manager.games.common.cells import quoted
from campaign_manager.games.common.fleets import AnyFleet, ForeignRoster, ReadList
from campaign_manager.games.common.words import LONGEST_NAME
from campaign_manager.games.fleets import FLEET_GAMES
from campaign_manager.journal.errors import UserError
from ui.fleets import packs
from ui.fleets.open_fleet import OpenFleet
from ui.fleets.plug import FleetEditor
from ui.fleets.restoring import offer_backups
from ui.shell import file_dialogs
from ui.shell.plug import Command
from ui.shell.preferences import PreferenceFile
from ui.shell.toasts import Toasts

_MOST_NOTES = 6
_NO_FLEET = "Start a fleet first."


class Commands(QObject):
    fleet_added = Signal()

    def __init__(
        self,
        page: QWidget,
        opened: OpenFleet[Any, Any],
        toasts: Toasts,
        preferences: PreferenceFile,
        editor: Callable[[], FleetEditor[Any, Any] | None],
    ) -> None:
        super().__init__(page)
        self._page, self._opened, self._library, self._editor = page, opened, opened.library, editor
        self._toasts, self._preferences = toasts, preferences

    @property
    def _window(self) -> QWidget:
        return self._page.window()

    def new_fleets(self) -> list[Command]:
        return [
            Command(f"New {game.title} fleet", partial(self.new_fleet, key))
            for key, game in FLEET_GAMES.items()
        ]

    def whole_fleet(self) -> list[Command]:
        return [
            Command("Duplicate the fleet", self.duplicate, why_not=self._why_not),
            Command("Delete the fleet", self.delete, why_not=self._why_not),
        ]

    def new_fleet(self, game: str) -> None:
        self._add(self._library.blank(game, self._opened.fleet if self._opened.id else None))

    def duplicate(self) -> None:
        fleet = self._opened.fleet
        self._add(replace(fleet, name=f"{fleet.title[: LONGEST_NAME - 5]} copy"))

    def delete(self) -> None:
        id, title = self._opened.id, self._opened.fleet.title
        self._mark_deleted(id, True)
        self._toasts.offer(f"Deleted {quoted(title)}", "Undo", partial(self._mark_deleted, id, False))

    def open_file(self) -> None:
        if path := file_dialogs.fleet_to_read(self._window):
            self.take_file(path)

    def take_file(self, path: Path) -> None:
        """A fleet joins the library. Anything else may be a pack."""
        from campaign_manager.exchange.sheets import SUFFIXES

        if path.suffix.lower() in SUFFIXES or file_dialogs.is_folder(path):
            self.install_pack(path)
        else:
            self._receive(lambda: ReadList(read_fleet(path)))

    def paste(self) -> None:
        opened = self._opened
        known = (opened.fleet.game, opened.catalogue) if opened.id else ()
        self._receive(lambda: read_text(QGuiApplication.clipboard().text(), *known))

    def copy_text(self) -> None:
        QGuiApplication.clipboard().setText(fleet_as_text(self._opened.fleet, self._opened.catalogue))
        self._toasts.say(
            "Copied. Paste it into a chat; whoever copies it from there can paste it here.", "good"
        )

    def save_file(self) -> None:
        fleet = self._opened.fleet
        name = f"{fleet.player[:24]} {fleet.title}"
        if path := file_dialogs.file_to_save(self._window, "Save the fleet", name, SUFFIX):
            write_fleet(self._library.for_sending(fleet), path)
            self._toasts.say(f"Saved {path}", "good")

    def print(self, place: int = 0) -> None:
        from campaign_manager.documents.fleets import FLEET_DOCUMENTS, write_fleet_document
        from ui.shell.printing import PrintPreview

        fleet = self._opened.fleet
        document = FLEET_DOCUMENTS[fleet.game][place]
        write = partial(write_fleet_document, document, fleet, self._opened.catalogue)
        PrintPreview(self._window, document.title, fleet.title, write).ask()

    def install_pack(self, path: Path | None = None) -> None:
        if path := path or file_dialogs.table_to_read(self._window, "Install a pack"):
            try:
                packs.install(self._window, self._opened, path)
            except UserError as error:
                self._toasts.say(str(error), "bad")

    def edit_pack(self) -> None:
        from ui.fleets.pack_dialog import PackDialog

        PackDialog(self._window, self._opened).ask()

    def list_miniatures(self) -> None:
        from ui.fleets.owned import OwnedDialog

        OwnedDialog(self._window, self._opened).ask()

    @property
    def _why_not(self) -> str:
        return "" if self._opened.id else _NO_FLEET

    def _add(self, fleet: AnyFleet) -> None:
        self._opened.add(fleet)
        self.fleet_added.emit()

    def _receive(self, read: Callable[[], ReadList]) -> None:
        try:
            found = read()
        except UserError as error:
            self._toasts.say(str(error), "bad")
            return
        if isinstance(fleet := found.fleet, ForeignRoster):
            kind = "list on paper" if fleet.paper else "BattleScribe or New Recruit roster"
            text = f"{quoted(fleet.name)} is a {kind} of {fleet.total} points."
            self._toasts.say(f"{text} It is not edited here: hand it in to a league.", lasting=True)
            return
        # Otherwise it would be repriced by whichever pack is installed next.
        fleet = replace(fleet, pack=fleet.pack or self._library.pack_of(fleet).held.name)
        mine, forms = self._opened.fleets.items(), (fleet, found.fleet)
        if same := next(
            (id for id, own in mine if own in forms or self._library.for_sending(own) in forms), 0
        ):
            self._opened.take_up(same)
            self._toasts.say(f"{quoted(fleet.title)} is in your library already.")
        else:
            self._add(fleet)
            self._toasts.say(f"{quoted(fleet.title)} was added to your library.", "good")
            if found.notes:
                self._toasts.say("\n".join(found.notes[-_MOST_NOTES:]), "warning", lasting=True)

    def _mark_deleted(self, id: int, deleted: bool) -> None:
        self._opened.save()
        self._library.file.mark_deleted(id, deleted)
        self._toasts.drop_outdated()
        self._opened.reload(id)

    def edit_menu(self) -> list[Command]:
        opened = self._opened
        steps = [
            Command(
                f"{verb}: {label}" if label else verb,
                do,
                keys,
                "" if label else f"There is nothing to {verb.lower()}.",
            )
            for verb, label, do, keys in (
                ("Undo", opened.undoable, opened.undo, "Ctrl+Z"),
                ("Redo", opened.redoable, opened.redo, "Ctrl+Shift+Z"),
            )
        ]
        return [
            *steps,
            Command("Copy the fleet as text", self.copy_text, "Ctrl+Shift+C", self._why_not, "text"),
            Command("Paste a fleet", self.paste, "Ctrl+Shift+V", group="text"),
        ]

    def fleet_menu(self) -> list[Command]:
        window, opened, why_not = self._window, self._opened, self._why_not
        game = opened.fleet.game if opened.id else ""
        fixed = "" if game and opened.pack.name in self._library.installed(game) else "It is built in."
        return [
            *(editor.commands() if (editor := self._editor()) else ()),
            *(replace(command, group="fleet") for command in (*self.new_fleets(), *self.whole_fleet())),
            Command("Open a fleet file…", self.open_file, group="file"),
            Command("Save as a fleet file…", self.save_file, "Ctrl+S", why_not, "file"),
            Command("Install a pack…", self.install_pack, group="pack"),
            Command("Edit the ship data…", self.edit_pack, "", why_not, "pack"),
            Command("New empty pack…", partial(packs.start_empty, window, opened), "", why_not, "pack"),
            Command("Remove this pack…", partial(packs.remove, window, opened), "", why_not or fixed, "pack"),
            Command("My miniatures…", self.list_miniatures, "", why_not, "library"),
            Command("Restore the library…", self._restore, group="library"),
        ]

    def print_menu(self) -> list[Command]:
        from campaign_manager.documents.fleets import FLEET_DOCUMENTS

        if not self._opened.id:
            return [Command("Print…", self.print, "Ctrl+P", _NO_FLEET)]
        return [
            Command(f"{document.title}…", partial(self.print, place), "" if place else "Ctrl+P")
            for place, document in enumerate(FLEET_DOCUMENTS[self._opened.fleet.game])
        ]

    def _restore(self) -> None:
        self._opened.save()
        if outcome := offer_backups(self._window, self._library):
            self._opened.reload()
            self._toasts.say(outcome, "good", lasting=True)
