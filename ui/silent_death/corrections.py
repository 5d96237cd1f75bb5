"""Asking what the past should have been. The shell then previews the change and asks for its reason."""

from msgspec.structs import replace

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import corrections
from campaign_manager.games.silent_death.effects import PiecesCounted
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.correction import Change
from campaign_manager.journal.records import Entry
from ui.shell.action_form import retype
from ui.shell.session import Session
from ui.silent_death.forms import FORMS
from ui.silent_death.forms.forgotten import ForgottenBattleForm
from ui.silent_death.forms.result import ResultForm


def edit_entry(session: Session[League], entry: Entry) -> Change | None:
    draft = entry.action
    if type(draft) not in FORMS:
        session.notify("That entry has nothing to retype. It can be dropped in History.", "warning")
        return None
    if isinstance(draft, do.RollDraw | do.RollTerrain) and draft.d100 is None and entry.rolls:
        draft = replace(draft, d100=entry.rolls[0].faces[0])
    elif isinstance(draft, do.WeeklyRoll) and draft.dice is None and entry.rolls:
        draft = replace(draft, dice=entry.rolls[0].faces)
    elif isinstance(draft, do.CountPieces) and draft.pieces is None:
        draft = replace(
            draft, pieces=next((e.pieces for e in entry.effects if isinstance(e, PiecesCounted)), None)
        )
    if (change := retype(session, FORMS, entry, draft)) is None:
        return None
    action = change.replace[entry.id]
    if isinstance(action, do.NoResult) and isinstance(draft, do.Result | do.NoShow) and not entry.lapsed:
        return corrections.void(session.state, do.Void(action.battle, ""))
    return change


def forgotten_battle(session: Session[League], near: Entry | None) -> Change | None:
    if not session.state.week:
        session.notify("The league has not started yet.", "warning")
        return None
    week = session.campaign.state_before(near.id).week if near else len(session.state.closed)
    form = ForgottenBattleForm(session, max(week, 1))
    if not form.ask():
        return None
    week = form.week_number()
    code = form.code()
    actions = form.actions_before_the_result()
    past, _ = form.week_with_battle()
    if (ending := ResultForm(session, do.Result(code, None, {}), past).run()) is None:
        return None
    refund = [do.Refund(code)] if isinstance(ending, do.NoResult) else []
    change = corrections.forgotten_battle(session.state, week, [*actions, ending, *refund])
    return change if actions else replace(change, label=f"The result of {code} is entered in week {week}")
