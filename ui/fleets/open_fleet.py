"""The fleet that is being built: checked after every edit, saved as it changes, with undo."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Generic, cast

from PySide6.QtCore import QObject, QTimer, Signal

from campaign_manager.games.common.editing import HeldPack, Renaming
from campaign_manager.games.common.fleets import AnyFleet, C, F, Owned, Verdict
from campaign_manager.journal.errors import UserError
from campaign_manager.journal.records import Record
from campaign_manager.library import Library, Shelved
from ui.widgets.timers import timer

_TYPING_SAVED_AFTER = 150  # ms, so that a keystroke never waits for the disk
_BACKED_UP_EVERY = 5 * 60_000  # ms, so that damage after a crash costs minutes and not the evening


class EarlierFleet(Record):
    label: str  # of the edit that followed it
    fleet: AnyFleet


class OpenFleet(QObject, Generic[F, C]):
    changed = Signal()
    saved = Signal()  # also when saving failed: see `not_saved`
    noticed = Signal(str, str)  # a text for the user, and its tone

    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self.library = library
        self.fleets: dict[int, AnyFleet] = {}  # the whole library, by id
        self.verdicts: dict[int, Verdict] = {}
        self.id = 0  # of the fleet in hand, if there is one
        self.not_saved = ""
        self._past: defaultdict[int, list[EarlierFleet]] = defaultdict(list)
        self._future: defaultdict[int, list[EarlierFleet]] = defaultdict(list)
        self._unsaved: set[int] = set()
        self._typing: Hashable = None
        self._showing = False
        self._stamp = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.save)
        self.backup_timer = timer(self, _BACKED_UP_EVERY)
        self.backup_timer.timeout.connect(self.back_up)
        self.backup_timer.start()

    @property
    def fleet(self) -> F:
        return cast(F, self.fleets[self.id])

    @property
    def verdict(self) -> Verdict:
        return self.verdicts[self.id]

    @property
    def catalogue(self) -> C:
        return cast(C, self.library.catalogue_of(self.fleet))

    @property
    def pack(self) -> HeldPack:
        return self.library.pack_of(self.fleet).held

    @property
    def owned(self) -> Owned:
        return self.library.owned(self.fleet.game)

    @property
    def undoable(self) -> str:
        return self._past[self.id][-1].label if self._past[self.id] else ""

    @property
    def redoable(self) -> str:
        return self._future[self.id][-1].label if self._future[self.id] else ""

    def edit(self, fleet: F, label: str, typing: Hashable = None) -> None:
        """Replace the fleet, check it and save it. Edits in a row with the same `typing` are one undo."""
        if self._showing or fleet == self.fleet:
            return
        if typing is None or typing != self._typing:
            self._past[self.id].append(EarlierFleet(label, self.fleet))
        self._future[self.id].clear()
        self._typing = typing
        self._put(fleet)

    def undo(self) -> None:
        self._travel(self._past[self.id], self._future[self.id])

    def redo(self) -> None:
        self._travel(self._future[self.id], self._past[self.id])

    @contextmanager
    def showing(self) -> Iterator[None]:
        """Ignore edits meanwhile, since controls announce a change even when they are only filled in."""
        was, self._showing = self._showing, True
        try:
            yield
        finally:
            self._showing = was

    def take_up(self, id: int) -> None:
        if id != self.id and not self._showing:
            self.id, self._typing = id, None
            self.changed.emit()

    def add(self, fleet: AnyFleet) -> None:
        self.reload(self.library.add(fleet).id)

    def change_pack(self, pack: HeldPack, renamings: Sequence[Renaming] = ()) -> None:
        """Put an edited pack in the place of the fleet's own."""
        self.save()
        self.library.edit_pack(self.fleet.game, pack, renamings)
        self.reload()

    def catch_up(self) -> None:
        """Read what a second copy of the app has changed in the library."""
        if self.library.file.stamp() != self._stamp:
            self.reload()

    def reload(self, id: int = 0) -> None:
        """Read the library again, which another window may have changed, and take up that fleet."""
        self.save()
        self.library.forget()
        self._stamp = self.library.file.stamp()
        fleets = {each.id: each.fleet for each in self.library.fleets()}
        fleets |= {each: self.fleets[each] for each in self._unsaved}
        self.verdicts = {each: self.library.check(fleet) for each, fleet in fleets.items()}
        for each in fleets:
            if self.fleets.get(each, fleets[each]) != fleets[each]:
                self._past[each].clear()
                self._future[each].clear()
        self.fleets, self._typing = fleets, None
        self.id = next((each for each in (id, self.id, *fleets) if each in fleets), 0)
        self.changed.emit()

    def save(self) -> None:
        self._timer.stop()
        try:
            for id in list(self._unsaved):
                self.library.save(Shelved(id, self.fleets[id]))
                self._unsaved.remove(id)
                self._stamp = self.library.file.stamp()
            self.not_saved = ""
        except UserError as error:
            self.not_saved = str(error)
        self.saved.emit()

    def back_up(self) -> None:
        self.save()
        with suppress(UserError):  # a damaged library is told of when it is next written or opened
            self.library.file.back_up()

    def _travel(self, to: list[EarlierFleet], back: list[EarlierFleet]) -> None:
        if to:
            moment, self._typing = to.pop(), None
            back.append(EarlierFleet(moment.label, self.fleet))
            self._put(moment.fleet)

    def _put(self, fleet: AnyFleet) -> None:
        self.verdicts[self.id] = self.library.check(fleet)
        self.fleets[self.id] = fleet
        self._unsaved.add(self.id)
        if self._typing is None:
            self._timer.start(0)  # as soon as the edit is painted
        elif not self._timer.isActive():
            self._timer.start(_TYPING_SAVED_AFTER)
        self.changed.emit()
