"""The printed map as a picture file, to post in the club's chat."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImageReader

from campaign_manager.documents.bellum_astralis.star_map import as_svg
from campaign_manager.files import replacing
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.bellum_astralis.views.standings import period
from campaign_manager.journal.errors import BadInput
from ui import theme
from ui.shell.session import Session
from ui.tables.saving import save_as

_WIDEST_PNG = 5000


def save_map(session: Session[Galaxy], suffix: str) -> None:
    save_as(session, "Save the map", period(session.state), suffix, partial(write_map, session.state))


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
