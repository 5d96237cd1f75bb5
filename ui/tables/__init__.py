"""Any game's tables: the editor, importing with a preview, and sending results out."""

from campaign_manager import lazy_call
from ui.shell.plug import ScreenSpec

# For the sidebar of a game that has `editing`.
TABLES = ScreenSpec("tables", "Tables", "tables", lazy_call("ui.tables.screen:TablesScreen"))
