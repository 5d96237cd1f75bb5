"""What every game's ledger has in common, so that one screen or page can show any of them."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, ClassVar

from campaign_manager.games.common.bulletin import Item, Section, amounts, grouped
from campaign_manager.journal.records import Record


class LedgerRow(Record):
    """One change to an account. A game's row adds its fields, and names those that count in `units`."""

    units: ClassVar[Mapping[str, str]]  # each field's unit, such as {"cp": "CP"}
    if TYPE_CHECKING:  # each game orders its own fields

        @property
        def reason(self) -> str: ...

    @property
    def account(self) -> str:
        raise NotImplementedError

    @property
    def when(self) -> str:
        """The week, turn or round."""
        return ""

    @property
    def note(self) -> str:
        """The arithmetic, or the place."""
        return ""

    @property
    def changes(self) -> dict[str, int]:
        return {unit: getattr(self, field) for field, unit in self.units.items()}


def ledger_section(rows: Iterable[LedgerRow], balance: Callable[[str], str] = lambda account: "") -> Section:
    """The ledgers for the web page, with a group for each account."""
    return Section("Ledgers", groups=grouped(((row.account, _item(row)) for row in rows), balance))


def _item(row: LedgerRow) -> Item:
    if len(row.units) > 2:  # too wide for the right-hand column on a phone
        return Item(row.reason, ": ".join(filter(None, (row.note, amounts(row.changes)))), row.when)
    return Item(row.reason, row.note, row.when, amounts(row.changes))
