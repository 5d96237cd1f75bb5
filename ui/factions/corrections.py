"""Asking what the past should have been. The shell then previews the change and asks for its reason."""

from msgspec.structs import replace

from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.journal.correction import Change
from campaign_manager.journal.records import Entry, Request
from ui.factions.commands import OFFERS, next_steps
from ui.factions.forms import FORMS
from ui.factions.forms.base import Past
from ui.shell.session import Session
from ui.widgets.dialog import Dialog
from ui.widgets.fields import Picker


def retyped(session: Session[Galaxy], entry: Entry) -> Change | None:
    draft = entry.action
    if type(draft) not in FORMS:
        session.notify(
            "That entry has nothing to retype. Change the rows in Tables, or drop it in History.", "warning"
        )
        return None
    if isinstance(draft, do.PostLog) and entry.rolls:
        draft = replace(draft, d4=entry.rolls[0].faces)
    action = FORMS[type(draft)](session, draft, Past(session.campaign.state_before(entry.id), entry.at)).run()
    return None if action is None else Change(f"Corrected: {entry.summary}", "", replace={entry.id: action})


def forgotten(session: Session[Galaxy], entry: Entry | None) -> Change | None:
    if entry is None:
        session.notify("First select the entry that it should come before.", "warning")
        return None
    past = Past(session.campaign.state_before(entry.id), entry.at)
    drafts = {title.rstrip("…"): draft for offers in OFFERS.values() for title, draft, _ in offers}
    for battle in map(past.galaxy.battles.__getitem__, past.galaxy.open_battles):
        drafts |= {f"{battle.code}: {title.rstrip('…')}": draft for title, draft in next_steps(battle)}
    dialog = Dialog(
        session.window, "What was forgotten?", "Next", intro=f"It goes in just before “{entry.summary}”."
    )
    what = Picker("What was forgotten", [(title, title) for title in drafts], next(iter(drafts)))
    dialog.body.addWidget(what)
    if not dialog.ask() or (draft := drafts.get(what.value())) is None:
        return None
    action = FORMS[type(draft)](session, draft, past).run()
    return (
        None
        if action is None
        else Change("Something forgotten is inserted", "", insert={entry.id: (Request(action),)})
    )
