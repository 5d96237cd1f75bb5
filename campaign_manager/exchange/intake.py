"""A file or a pasted text on its way in: which table each sheet is, and what would come of it."""

from collections.abc import Sequence

from msgspec.structs import replace

from campaign_manager.exchange.blocks import split_blocks
from campaign_manager.exchange.data_rows import part_named
from campaign_manager.exchange.drafts import mended
from campaign_manager.exchange.headings import ROLL, find_headings
from campaign_manager.exchange.importing import fits, gathered, is_named_for, likeliest, why_not_together
from campaign_manager.exchange.owners import with_owners
from campaign_manager.exchange.packs import is_about, owner_of
from campaign_manager.exchange.proposals import Proposal, propose, without_standings
from campaign_manager.exchange.reading import Layout, Reading, read_sheet
from campaign_manager.exchange.sheets import Sheet, cell_at
from campaign_manager.games.common.cells import quoted, tidy
from campaign_manager.games.common.tables import Table, TableProblem, Tables
from campaign_manager.games.common.words import counted
from campaign_manager.journal.errors import BadInput


class Source:
    """One sheet. Without a table it is left out, and without a layout it is read by its headings."""

    def __init__(self, sheet: Sheet, table: Table | None) -> None:
        self.sheet, self.table = sheet, table
        self.layout: Layout | None = None
        self.reading: Reading | None = None

    def suggested(self, problem: TableProblem, column: int) -> str:
        """What the problem's cell was probably meant to hold, or nothing."""
        if not self.reading or problem.row is None:
            return ""
        table, layout = self.reading.table, self.reading.layout
        if problem.row == layout.heading_row:
            return problem.suggestion
        if table.dice and problem.field == ROLL and layout.fields.count(ROLL) > 1:
            return ""  # it is for both cells together
        return mended(table, problem, cell_at(self.sheet.rows[problem.row], column))

    def write(self, row: int, column: int, text: str) -> None:
        """Mends a cell for this import. The file stays as it is."""
        rows = [*self.sheet.rows, *[()] * (row + 1 - len(self.sheet.rows))]
        cells = [*rows[row], *[""] * (column + 1 - len(rows[row]))]
        cells[column], rows[row] = text, cells
        self.sheet = replace(self.sheet, rows=rows)


class Intake:
    """Change a source or `replace`, and `read` again. `players` is the table that is not the pack's."""

    def __init__(
        self,
        sheets: Sequence[Sheet],
        tables: Sequence[Table],
        now: Tables,
        *,
        players: Table | None = None,
        wanted: Table | None = None,
    ) -> None:
        self.tables, self._now, self._players = [*tables, *filter(None, [players])], now, players
        filled = [sheet for sheet in sheets if not (sheet.is_empty or is_about(sheet))]
        filled = split_blocks([table for table in self.tables if not table.classify], filled)
        if not filled:
            raise BadInput(f"{sheets[0].place if sheets else 'The file'} is empty.")
        self.sources = [Source(sheet, owner_of(self.tables, sheet)) for sheet in filled]
        if wanted:
            self._keep_only(wanted)
        else:
            self._guess_if_none_is_known()
            self._leave_out_the_rowless()
        self._name_owners()
        self.replace = False
        self.keep_standings = False  # of the players who are there already
        self.proposals: list[Proposal] = []
        self.why_not = ""
        self.read()

    def read(self) -> None:
        pack, self.proposals, clashes = dict(self._now), [], []
        for source in self.sources:
            source.reading = None
        for table in self.tables:
            if not (readings := [self._read(s, table, pack) for s in self.sources if s.table is table]):
                continue
            if len(readings) > 1 and (why := why_not_together(table, readings)):
                names = " and ".join(quoted(each.sheet.name) for each in readings[:2])
                clashes.append(f"{names} are both read as {table.name}. {why} Leave one of them out.")
            elif rows := gathered(table, readings):
                fields, old = {f for each in readings for f in each.filled}, pack.get(table.name, ())
                keep = table is self._players
                if self.keep_standings:
                    rows = without_standings(table, old, rows)
                self.proposals.append(
                    propose(table, old, rows, fields, replace=self.replace, blanks_keep=keep)
                )
                pack[table.name] = self.proposals[-1].rows
        errors = sum(not p.warning for s in self.sources if s.reading for p in s.reading.problems)
        if errors:
            self.why_not = to_mend(errors)
        else:
            self.why_not = " ".join(clashes) or ("" if self.proposals else "There are no rows to import.")

    def _keep_only(self, wanted: Table) -> None:
        sheets = [source.sheet for source in self.sources]
        own = [source.sheet for source in self.sources if source.table is wanted] or likeliest(wanted, sheets)
        for source in self.sources:
            source.table = wanted if any(source.sheet is sheet for sheet in own) else None

    def _guess_if_none_is_known(self) -> None:
        """Offer the first sheet as the table that it suits best, with any blocks that suit that too."""
        if any(source.table for source in self.sources):
            return
        first, *rest = self.sources
        first.table = max(self.tables, key=lambda table: (fits(table, first.sheet), table is self._players))
        for source in rest:
            if source.sheet.block and fits(first.table, source.sheet):
                source.table = first.table

    def _leave_out_the_rowless(self) -> None:
        """A lone sheet stays, so that the preview can say what is wrong with it."""
        for source in self.sources if len(self.sources) > 1 else ():
            if source.table and not _holds_rows(source.table, source.sheet):
                source.table = None

    def _name_owners(self) -> None:
        for table in self.tables:
            sources = [source for source in self.sources if source.table is table]
            named = with_owners(table, [source.sheet for source in sources], self._now)
            for source, sheet in zip(sources, named, strict=True):
                source.sheet = sheet

    def _read(self, source: Source, table: Table, pack: Tables) -> Reading:
        layout = source.layout
        if layout is None and find_headings(table, source.sheet.rows) is None:
            # Bare rows are offered in the table's own order of columns.
            width = max(map(len, source.sheet.rows))
            layout = Layout(None, tuple(column.field for column in table.columns[:width]))
        source.reading = read_sheet(table, source.sheet, pack, layout)
        return source.reading


def to_mend(errors: int) -> str:
    return f"{counted(errors, 'problem')} to mend first. Nothing is imported until then."


def in_part(table: Table, sheet: Sheet, part: str) -> Sheet:
    """The sheet as that part of the table, unless its name or its rows say otherwise."""
    return sheet if part_named(table, sheet.name) else replace(sheet, name=part)


def suits_another(table: Table, tables: Sequence[Table], sheet: Sheet) -> bool:
    """Whether it is plainly some other table than the one that was asked for."""
    owner = owner_of(tables, sheet)
    return owner is not None and fits(owner, sheet) > fits(table, sheet) + (
        not is_named_for(owner, sheet.name)
    )


def _holds_rows(table: Table, sheet: Sheet) -> bool:
    """An exported pack has a sheet of bare headings for each empty table."""
    top = find_headings(table, sheet.rows)
    if top is None:
        return is_named_for(table, sheet.name)
    return any(any(map(tidy, row)) for row in sheet.rows[top + 1 :])
