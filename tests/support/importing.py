"""A campaign of any game that tables are imported into, through the command line."""

from campaign_manager.campaign import Campaign
from tests.exchange.saving import save_xlsx
from tests.support.sharing import command


class Importer:
    """`said` is all that the last import printed, with its warnings."""

    def __init__(self, folder, capsys, game="silent-death", path=None):
        self.folder, self._capsys, self.said = folder, capsys, ""
        self.path = path or folder / f"{game}.campaign"
        if path is None:
            command("new", self.path, "--game", game)

    def take(self, kind, table, *options, status=0):
        """`table` is a CSV file's text, a file, or a workbook's sheets by name."""
        file = table
        if isinstance(table, str):
            (file := self.folder / "table.csv").write_text(table, encoding="utf-8")
        elif isinstance(table, dict):
            sheets = {name: [row.split(",") for row in text.splitlines()] for name, text in table.items()}
            save_xlsx(file := self.folder / "table.xlsx", sheets)
        self._capsys.readouterr()
        ended = command("import", self.path, kind, file, *options)
        self.said = "".join(self._capsys.readouterr())
        assert ended == status, self.said
        return self

    @property
    def campaign(self):
        return Campaign.open(self.path)

    def shows(self, view, *fields):
        campaign = self.campaign
        rows = campaign.views()[view].rows(campaign.state)
        return sorted(tuple(getattr(row, field) for field in fields) for row in rows)
