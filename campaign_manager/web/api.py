"""The routes under /api, which the pages and other programs share."""

from collections.abc import Callable
from typing import Any

import msgspec
from flask import Blueprint, Response
from werkzeug.exceptions import BadRequest, NotFound

from campaign_manager.campaign import Outcome
from campaign_manager.exchange.journal_lines import FIRST
from campaign_manager.exchange.views import as_dict
from campaign_manager.games.common.cells import BadCell
from campaign_manager.inbox import Forbidden
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.inbox import inbox_row
from campaign_manager.journal.records import Action, Author, Step, kind_of
from campaign_manager.journal.requests import read_request
from campaign_manager.scripting import vocabulary
from campaign_manager.web.asking import as_json, body, member, reader, request_name, unless_known
from campaign_manager.web.served import Served

_SCOREKEEPERS = ("at", "id", "rolls", "waive", "author", FIRST)  # what travels beside an action
_FAVOURS = ("exception", "bonus_cp")  # where an action has such a field, its permit says who may fill it in


def api_routes(served: Served[Any]) -> Blueprint:
    routes, inbox = Blueprint("api", __name__, url_prefix="/api"), served.inbox
    kinds = {kind_of(kind): kind for kind in vocabulary(served.campaign.game)}

    def action_in(line: dict[str, Any]) -> Action:
        name = line.get("do")
        if kind := kinds.get(name.strip().lower() if isinstance(name, str) else ""):
            permit = inbox.permit(kind)
            closed = (*_SCOREKEEPERS, *(each for each in _FAVOURS if each not in kind.__struct_fields__))
            if field := next((each for each in closed if line.get(each) is not None), ""):
                raise Forbidden(f"Only the scorekeeper fills in “{field}”.")
            if any(isinstance(line.get(field), str) for field in permit.file_fields):
                raise Forbidden("Send the fleet itself, and not the name of a file.")
        try:
            return read_request(permit.parsed(line) if kind else line, kinds.values()).action
        except (Refused, BadCell) as unreadable:
            raise BadRequest(str(unreadable)) from None

    def answer(step: Step, person: Author) -> Response:
        """It is made from the step alone, so that a request sent again gets it even after a restart."""
        if step.placings:
            entry = step.placings[0].entry
            secret = inbox.permit(type(entry.action)).withheld
            quiet = "details" in secret(served.campaign.state, entry.action, person.player)
            details = () if quiet else entry.details
            return as_json({"status": "recorded", "summary": entry.summary, "details": details})
        note = step.inbox[0]
        if note.how == "sent":
            return as_json({"status": "waiting", "id": note.item, "summary": step.label}, 202)
        return as_json({"status": note.how, "summary": step.label})

    def write(work: Callable[[dict[str, Any], str], Outcome], *, optional: bool = True) -> Response:
        with served.held():
            person = member(served)
            sent, name = body(optional=optional), request_name()
            return answer(served.write(person, name, lambda: work(sent, name)), person)

    @routes.get("/views/<view>")
    def view_rows(view: str) -> Response:
        with served.held():
            person = reader(served)
            if view not in served.campaign.views():
                raise NotFound("There is no such view.")
            viewer = person.player if person and view not in inbox.access.public else ""
            if (known := ("view", view, viewer, served.minute())) not in served.memo:
                served.memo[known] = msgspec.json.encode(list(map(as_dict, served.rows(view, viewer))))
            return unless_known(served.memo[known], "application/json")

    @routes.post("/actions")
    def send() -> Response:
        return write(lambda sent, name: inbox.send(action_in(sent), name), optional=False)

    @routes.post("/preview")
    def preview() -> Response:
        with served.held():
            person = member(served)
            action = inbox.allowed(action_in(body()), person)
            if not (decision := inbox.preview(action, person.player)).allowed:
                raise Refused(*decision.problems)
            confirmers = inbox.confirmers(action, person)
            told = {"summary": decision.summary, "details": decision.details, "warnings": decision.warnings}
            return as_json(told | {"waits_for": "" if confirmers is None else inbox.in_words(confirmers)})

    @routes.get("/inbox")
    def waiting() -> Response:
        with served.held():
            person = member(served)
            own = (item for item in inbox.items() if inbox.may_settle(item, person))
            rows = [as_dict(inbox_row(item, inbox.preview(item.action, person.player))) for item in own]
            return unless_known(msgspec.json.encode(rows), "application/json")

    @routes.post("/inbox/<item>/confirm")
    def confirm(item: str) -> Response:
        return write(lambda sent, name: inbox.confirm(item, name))

    @routes.post("/inbox/<item>/dispute")
    def dispute(item: str) -> Response:
        return write(lambda sent, name: inbox.dispute(item, str(sent.get("remark") or ""), name))

    @routes.post("/inbox/<item>/withdraw")
    def withdraw(item: str) -> Response:
        return write(lambda sent, name: inbox.dismiss(item, name))

    return routes
