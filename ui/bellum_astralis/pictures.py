"""The printed map as a picture file, to post in the club's chat."""

from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImageReader

from campaign_manager.documents.bellum_astralis.star_map import as_svg
from campaign_manager.files import replacing
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.bellum_astralis.views.standings import period
from campaign_manager.journal.errors import BadInput, UserError
from ui import theme
from ui.shell import file_dialogs
from ui.shell.preferences import PreferenceFile
from ui.shell.session import Session

_WIDEST_PNG = 5000


def save_map(session: Session[Galaxy], galaxy: Galaxy, suffix: str) -> None:
    assert session.window
    folder = file_dialogs.usual_folder(PreferenceFile())
    offered = file_dialogs.unused_path(folder, f"{galaxy.name} {period(galaxy)}", suffix)
    if path := file_dialogs.file_to_write(session.window, "Save the map", offered):
        try:
            write_map(galaxy, path)
        except UserError as error:
            session.notify(str(error), "bad")
        else:
            session.notify(f"The map is saved as {path.name}.", "good")


def write_map(galaxy: Galaxy, path: Path) -> None:
    with replacing(path) as draft:
        if path.suffix.lower() == ".svg":
            draft.write_bytes(as_svg(galaxy).encode())
            return
        source = QBuffer()
        source.setData(as_svg(galaxy, theme.font().family()).encode())
        reader = QImageReader(source, b"svg")
        size = reader.size()
        reader.setScaledSize(size * min(2, _WIDEST_PNG / max(size.width(), size.height())))
        if not reader.read().save(str(draft)):
            raise BadInput(f"Cannot write {path}: the picture could not be saved.")
