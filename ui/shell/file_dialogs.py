"""Asking for files and folders, and choosing what to offer."""

import os
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from PySide6.QtCore import QMimeData, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from campaign_manager.file_names import fault_in_name, safe_stem
from campaign_manager.kinds import CLUB_SUFFIX
from campaign_manager.storage.file import SUFFIX
from ui.shell.preferences import PreferenceFile
from ui.widgets.dialog import confirm

_KINDS = {
    SUFFIX: f"Campaigns (*{SUFFIX})",
    CLUB_SUFFIX: f"Clubs (*{CLUB_SUFFIX})",
    ".fleet": "Fleets (*.fleet)",
    ".pdf": "PDF documents (*.pdf)",
    ".xlsx": "Workbooks (*.xlsx)",
    ".csv": "CSV tables (*.csv)",
    ".html": "Web pages (*.html)",
    ".jsonl": "JSON Lines (*.jsonl)",
}


def usual_folder(preferences: PreferenceFile) -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return next(
        (Path(f) for f in (preferences.now.folder, documents) if f and is_folder(Path(f))), Path.home()
    )


def is_folder(path: Path) -> bool:
    """Whether it is a folder. Unlike Path's own test, it never raises."""
    return os.path.isdir(path)  # noqa: PTH112


def is_taken(path: Path) -> bool:
    return os.path.lexists(path)


def unused_path(folder: Path, name: str, suffix: str = SUFFIX) -> Path:
    """A file named after anything that a user typed, in a way that every system allows."""
    stem = safe_stem(name) or "Campaign"
    paths = (folder / f"{stem}{f' {n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not is_taken(path))


def why_not_new(path: Path) -> str:
    """Why no new campaign or club can be made there."""
    if fault := fault_in_name(path):
        return fault
    if is_taken(path):
        return "That file exists, and is never overwritten. Choose another name."
    return "" if is_folder(path.parent) else f"There is no folder {path.parent}."


def with_suffix(path: Path, suffix: str) -> Path:
    return path if path.suffix.lower() == suffix else Path(f"{path}{suffix}")


def dropped_paths(dragged: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile()]


def file_to_read(parent: QWidget | None, title: str, kinds: str, folder: Path | None = None) -> Path | None:
    """Ask for a file of those kinds, such as "Fleets (*.fleet)", in that folder or else the usual one."""
    chosen, _ = QFileDialog.getOpenFileName(
        parent, title, str(folder or usual_folder(PreferenceFile())), kinds
    )
    return Path(chosen) if chosen else None


def campaign_to_open(parent: QWidget, preferences: PreferenceFile) -> Path | None:
    kinds = _or_any("Campaigns, clubs and fleets", (SUFFIX, CLUB_SUFFIX, ".fleet"))
    return file_to_read(parent, "Open a campaign", kinds, usual_folder(preferences))


def copy_to_merge(parent: QWidget, beside: Path) -> Path | None:
    kind = _KINDS.get(beside.suffix.lower(), _KINDS[SUFFIX])
    return file_to_read(parent, "Merge another copy", kind, beside.parent)


def campaigns_to_add(parent: QWidget | None, folder: Path) -> list[Path]:
    chosen, _ = QFileDialog.getOpenFileNames(parent, "Add seasons", str(folder), _KINDS[SUFFIX])
    return [Path(each) for each in chosen]


def club_to_join(parent: QWidget, folder: Path) -> Path | None:
    return file_to_read(parent, "Add to a club", _KINDS[CLUB_SUFFIX], folder)


def fleet_to_read(parent: QWidget | None, *, rosters: bool = False) -> Path | None:
    """With `rosters`, one from another builder will do too."""
    from campaign_manager.exchange.fleet_files import LIST_SUFFIXES

    kinds = _or_any("Fleets and rosters", LIST_SUFFIXES) if rosters else _or_any("Fleets", [".fleet"])
    return file_to_read(parent, "Open a fleet", kinds)


def table_to_read(parent: QWidget, title: str) -> Path | None:
    from campaign_manager.exchange.sheets import SUFFIXES

    return file_to_read(parent, title, _or_any("Spreadsheets", SUFFIXES))


def folder_to_read(parent: QWidget, title: str) -> Path | None:
    chosen = QFileDialog.getExistingDirectory(parent, title)
    return Path(chosen) if chosen else None


def file_to_save(parent: QWidget, title: str, name: str, suffix: str) -> Path | None:
    """Ask where to save something of that name, offering an unused file in the usual folder."""
    return file_to_write(parent, title, unused_path(usual_folder(PreferenceFile()), name, suffix))


def file_to_write(parent: QWidget, title: str, offered: Path, *, may_replace: bool = True) -> Path | None:
    """Ask where to write. Without `may_replace`, a file that exists is for the caller to refuse."""
    options = QFileDialog.Option(0) if may_replace else QFileDialog.Option.DontConfirmOverwrite
    kind = _KINDS.get(offered.suffix, "")
    chosen, _ = QFileDialog.getSaveFileName(parent, title, str(offered), kind, options=options)
    if not chosen:
        return None
    path = with_suffix(Path(chosen), offered.suffix)
    # The system asked only about the name as it was typed.
    if may_replace and path != Path(chosen) and is_taken(path):
        return (
            path if confirm(parent, "Replace the file?", f"{path} exists.", "Replace", danger=True) else None
        )
    return path


def _or_any(title: str, suffixes: Iterable[str]) -> str:
    return f"{title} ({' '.join(f'*{suffix}' for suffix in suffixes)});;All files (*)"
