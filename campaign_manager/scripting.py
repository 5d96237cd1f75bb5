"""Doing what one line of a script says: an action, an undo, a redo or a correction."""

from typing import Any

from msgspec.structs import replace

from campaign_manager.campaign import Campaign, Outcome
from campaign_manager.exchange.journal_lines import FIRST
from campaign_manager.games.game import Game
from campaign_manager.games.merging import merge_rules
from campaign_manager.journal.correction import Change
from campaign_manager.journal.decision import Impossible, Refused
from campaign_manager.journal.records import Action, Entry, Request
from campaign_manager.journal.requests import Amend, Drop, Insert, Redo, Rewind, Undo, read_request
from campaign_manager.rewinding import rewind


def vocabulary(game: Game[Any]) -> tuple[type[Action], ...]:
    corrections: tuple[type[Action], ...] = (
        (*game.corrections, Amend, Drop, Insert) if game.correctable else ()
    )
    rewinding = (Rewind,) if merge_rules(game).has_play else ()
    return (*game.actions, *corrections, *rewinding, Undo, Redo)


def perform(campaign: Campaign[Any], line: object) -> Outcome:
    if isinstance(line, dict) and line.get(FIRST) is True:
        own = {field: value for field, value in line.items() if field != FIRST}
        return campaign.begin_again(read_request(own, campaign.game.actions))
    request = read_request(line, vocabulary(campaign.game))
    action: Any = request.action
    if isinstance(action, Undo):
        return campaign.undo()
    if isinstance(action, Redo):
        return campaign.redo()
    if type(action) in campaign.game.actions:
        return campaign.record(request)
    try:
        change = _change(campaign, action)
    except Impossible as impossible:
        raise Refused(impossible.problem) from None
    correction = campaign.plan(change, otherwise="keep" if action.keep else None)
    if correction.unruled:
        conflicts = (
            f"“{conflict.summary}” conflicts: {conflict.explanation}" for conflict in correction.unruled
        )
        wordings = {conflict.keeping.lower() for conflict in correction.unruled}
        keeping = (wordings.pop() if len(wordings) == 1 else "") or "let it all stand"
        raise Refused(*conflicts, f'Add "keep": true to {keeping}.')
    outcome = campaign.correct(correction)
    kept = (f"“{each.summary}” is kept: {each.explanation}" for each in correction.conflicts if each.keeping)
    return replace(outcome, warnings=(*outcome.warnings, *kept))


def _change(campaign: Campaign[Any], action: Action) -> Change:
    game = campaign.game
    match action:
        case Amend():
            replacement = _for_the_past(campaign, action.action, campaign.journal.find(action.entry)).action
            return Change("An entry is corrected", action.reason, replace={action.entry: replacement})
        case Drop():
            return Change("An entry is dropped", action.reason, drop=(action.entry,))
        case Rewind():
            instead = [replace(read_request(line, game.actions), id="") for line in action.actions]
            return rewind(campaign, action.entry, instead, action.reason)
        case Insert():
            requests = tuple(_for_the_past(campaign, line) for line in action.actions)
            return Change("Forgotten entries are inserted", action.reason, insert={action.before: requests})
    return game.corrections[type(action)](campaign.state, action)


def _for_the_past(campaign: Campaign[Any], line: object, replaced: Entry | None = None) -> Request:
    request, backdate = read_request(line, campaign.game.actions), campaign.game.backdate
    if backdate is None:
        return request
    return replace(
        request, action=backdate(campaign.state, request.action, replaced.action if replaced else None)
    )
