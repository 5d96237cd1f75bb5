"""Telling the players what was corrected, on the web page and in a chat."""

from collections.abc import Callable, Sequence
from datetime import datetime

from msgspec.structs import replace

from campaign_manager.games.common.bulletin import Item, Section
from campaign_manager.games.common.days import short_day
from campaign_manager.journal.records import Action, Entry, Record
from campaign_manager.journal.timeline import Journal


class Amendment(Record):
    """One entry that a correction changed, added or dropped."""

    at: datetime
    code: str  # of its battle or game, if it has one
    was: str  # empty if the correction added it
    now: str  # empty if the correction dropped it
    reason: str

    @property
    def day(self) -> str:
        return short_day(self.at.astimezone().date())


def amendments(journal: Journal, code_of: Callable[[Action], str | None]) -> list[Amendment]:
    """Newest first. `code_of` is the bulletin's, and gives None for what is not the players' business."""
    latest: dict[str, Entry] = {}
    found = []
    for step in journal.done:
        for placing in step.placings:
            entry, before, dropped = placing.entry, latest.get(placing.entry.id), placing.how == "drop"
            latest[entry.id] = entry
            # An entry that was only repriced is a consequence of the correction, and not one itself.
            if step.kind != "correction" or (before and not dropped and before.action == entry.action):
                continue
            if (code := code_of(entry.action)) is None or (before and code_of(before.action) is None):
                continue
            words = before.summary if before else "", "" if dropped else entry.summary
            was, now = (summary.removeprefix(f"{code}: ") for summary in words)
            found.append(Amendment(step.at, code, was, now, step.reason))
    return found[::-1]


def corrections_section(made: Sequence[Amendment]) -> Section:
    items = []
    for each in made:
        was = f"Was: {each.was}. " if each.was and each.now and each.was != each.now else ""
        verb = "Corrected" if each.was and each.now else "Entered" if each.now else "Struck out"
        items.append(
            Item(each.now or each.was, f"{verb} on {each.day}. {was}Reason: {each.reason}", each.code)
        )
    return Section("Corrections", items=items, chat=True)


def with_marks(section: Section, made: Sequence[Amendment]) -> Section:
    """Each of its results that was corrected says when."""
    days = {each.code: each.day for each in reversed(made) if each.code}

    def marked(items: Sequence[Item]) -> list[Item]:
        return [replace(i, mark=f"Corrected on {days[i.tag]}") if i.tag in days else i for i in items]

    if not section.results:
        return section
    groups = [replace(group, items=marked(group.items)) for group in section.groups]
    return replace(section, items=marked(section.items), groups=groups)
