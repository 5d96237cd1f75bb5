"""Any game's tables: the editor, importing with a preview, and sending results out."""

from typing import Any

from ui.shell.plug import Screen, ScreenSpec
from ui.shell.session import Session


def _tables(session: Session[Any]) -> Screen[Any]:
    from ui.tables.screen import TablesScreen

    return TablesScreen(session)


# For the sidebar of a game that has `editing`.
TABLES = ScreenSpec("tables", "Tables", "tables", _tables)
