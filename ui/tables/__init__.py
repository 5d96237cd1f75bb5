"""Any game's tables: the editor, importing with a preview, and sending results out."""

from typing import Any

from campaign_manager import lazy_call, lazy_value
from ui.shell.plug import Screen, ScreenSpec
from ui.shell.session import Session

# For the sidebar of a game that has `editing`.
TABLES = ScreenSpec("tables", "Tables", "tables", lazy_call("ui.tables.screen:TablesScreen"))
