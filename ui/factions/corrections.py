"""Asking what the past should have been. The shell then previews the change and asks for its reason."""

from msgspec.structs import replace

from campaign_manager.games.common.words import normalised
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.choosers import CHOOSERS
from campaign_manager.games.factions.rules.checks import Trial
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.journal.correction import Change
from campaign_manager.journal.records import Action, Entry, Request
from ui.factions.commands import OFFERS, next_steps
from ui.factions.forms import FORMS
from ui.shell.action_form import Past, retype
from ui.shell.session import Session
from ui.widgets.dialog import Dialog
from ui.widgets.fields import Picker


def edit_entry(session: Session[Galaxy], entry: Entry) -> Change | None:
    draft = entry.action
    if isinstance(draft, do.SetTables) and (draft.systems or draft.entries):
        return _retyped_row(session, entry, draft)
    if type(draft) not in FORMS:
        session.notify(
            "That entry has nothing to retype. Change the rows in Tables, or drop it in History.", "warning"
        )
        return None
    if type(draft) in CHOOSERS.roles:
        draft = replace(draft, chooser="")  # a retyped choice is that of whoever has the role by then
    if isinstance(draft, do.PostLog) and entry.rolls and draft.total is None:
        draft = replace(draft, d4=entry.rolls[0].faces)
    return retype(session, FORMS, entry, draft)


def _retyped_row(session: Session[Galaxy], entry: Entry, table: do.SetTables) -> Change | None:
    """One row of an import, in the form for a single system or entry."""
    rows: tuple[do.SystemRow | do.EntryRow, ...] = (*table.systems, *table.entries)
    choices = [
        (str(n), f"{row.name} · {row.grid if isinstance(row, do.SystemRow) else f'Score {row.score}'}")
        for n, row in enumerate(rows)
    ]
    if not (picked := _pick(session, "Which row was wrong?", "Its other rows stay as they are.", choices)):
        return None
    n, before = int(picked), session.campaign.state_before(entry.id)
    row, entries_before = rows[n], max(0, n - len(table.systems))
    earlier = replace(
        table, systems=table.systems[:n], entries=table.entries[:entries_before], removed_systems=()
    )
    galaxy = Trial(before, session.preview(earlier, before, entry.at)).now()
    if isinstance(row, do.SystemRow):
        draft: Action = do.SetSystem(
            row.name, row.grid, row.notes, galaxy.by_name.get(("system", normalised(row.name)), "")
        )
    else:
        whose = galaxy.by_name.get(("force", normalised(row.faction)), row.faction)
        where = galaxy.by_name.get(("system", normalised(row.system)), row.system)
        draft = replace(row, faction=whose, system=where).action(
            galaxy.by_name.get(("thing", normalised(row.name)), "")
        )
    typed = FORMS[type(draft)](session, draft, Past(galaxy, entry.at)).run()
    if isinstance(typed, do.SetSystem):
        # Entries of the same table know the system only by its name.
        renamed = (
            replace(e, system=typed.name) if normalised(e.system) == normalised(row.name) else e
            for e in table.entries
        )
        system = do.SystemRow(typed.name, typed.grid, typed.notes)
        table = replace(
            table, systems=(*table.systems[:n], system, *table.systems[n + 1 :]), entries=tuple(renamed)
        )
    elif isinstance(typed, do.Enter):
        fields = {field: getattr(typed, field) for field in do.EntryRow.__struct_fields__}
        build = replace(do.EntryRow(**fields), system=galaxy.name_of(typed.system))
        table = replace(
            table, entries=(*table.entries[:entries_before], build, *table.entries[entries_before + 1 :])
        )
    else:
        return None
    return Change(f"Corrected: {row.name}, from a table", "", replace={entry.id: table})


def _pick(session: Session[Galaxy], question: str, intro: str, choices: list[tuple[str, str]]) -> str:
    dialog = Dialog(session.window, question, "Next", intro=intro)
    picker = Picker(question.rstrip("?"), choices, choices[0][0])
    dialog.body.addWidget(picker)
    return picker.value() if dialog.ask() else ""


def forgotten_entry(session: Session[Galaxy], entry: Entry | None) -> Change | None:
    if entry is None:
        session.notify("First select the entry that it should come before.", "warning")
        return None
    past = Past(session.campaign.state_before(entry.id), entry.at)
    drafts = {title.rstrip("…"): draft for offers in OFFERS.values() for title, draft, _ in offers}
    for battle in past.state.engagements():
        drafts |= {
            f"{battle.code}: {title.rstrip('…')}": draft for title, draft in next_steps(past.state, battle)
        }
    intro = f"It goes in just before “{entry.summary}”."
    what = _pick(session, "What was forgotten?", intro, [(title, title) for title in drafts])
    if (draft := drafts.get(what)) is None:
        return None
    action = FORMS[type(draft)](session, draft, past).run()
    return (
        None
        if action is None
        else Change("Something forgotten is inserted", "", insert={entry.id: (Request(action),)})
    )
