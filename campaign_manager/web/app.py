"""The web application: its guards, its routes, and how it says no."""

import time
from collections.abc import Sequence
from typing import Any

from flask import Flask, Response, g, request
from werkzeug.exceptions import BadRequest, HTTPException, RequestEntityTooLarge, TooManyRequests

from campaign_manager.inbox import Forbidden
from campaign_manager.journal.decision import Impossible, Problem, Refused
from campaign_manager.journal.errors import UserError
from campaign_manager.storage.error_log import log_error
from campaign_manager.storage.file import NotSaved, Unreadable
from campaign_manager.web.api import api_routes
from campaign_manager.web.asking import as_json, key_sent
from campaign_manager.web.guards import HEADERS, MOST_BYTES, Rate, Site
from campaign_manager.web.pages import PageRoutes
from campaign_manager.web.plug import Missing
from campaign_manager.web.served import Served

# Requests in ten seconds. Visitors are counted by address, which a whole club may share.
_FOR_A_KEY, _FOR_VISITORS = 200, 2000
_SEEN_EVERY = 20  # seconds


def web_app(served: Served[Any], site: Site) -> Flask:
    app, pages = Flask(__name__, static_folder=None), PageRoutes(served, site)
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES
    app.register_blueprint(api_routes(served))
    app.register_blueprint(pages.routes)
    members, visitors = Rate(_FOR_A_KEY), Rate(_FOR_VISITORS)
    seen: dict[str, float] = {}

    @app.before_request
    def guard() -> None:
        host, origin = request.headers.get("Host", ""), request.headers.get("Origin")
        if not site.knows(host):
            raise BadRequest("This server does not answer to that name.")
        if origin is not None and not site.is_own(origin, host):
            raise Forbidden("Another site may not use this server.")
        if (request.content_length or 0) > MOST_BYTES:
            raise RequestEntityTooLarge(f"That is over {MOST_BYTES // 1_000_000} MB, which is the most.")
        g.holder = holder = served.keys.holder(key) if (key := key_sent(served)) else None
        if not (members.allows(holder.hash) if holder else visitors.allows(request.remote_addr or "")):
            raise TooManyRequests("That is too many requests. Wait a few seconds.")
        if holder and not holder.asking and time.time() - seen.get(holder.hash, 0) > _SEEN_EVERY:
            seen[holder.hash] = time.time()
            served.keys.mark_seen(holder)

    @app.after_request
    def with_headers(response: Response) -> Response:
        response.headers.update(HEADERS)
        response.headers.setdefault("Cache-Control", "private, no-cache")
        if response.status_code in (429, 503):
            response.headers["Retry-After"] = "2"
        return response

    @app.errorhandler(Exception)
    def refuse(error: Exception) -> Response:
        status, problems = _refusal(error)
        if request.path.startswith("/api/"):
            told = [{"message": each.message, "field": each.field} for each in problems]
            return as_json({"problems": told}, status)
        return Response(
            pages.apology(" ".join(each.message for each in problems)), status, mimetype="text/html"
        )

    return app


def _refusal(error: Exception) -> tuple[int, Sequence[Problem]]:
    match error:
        case HTTPException():
            return error.code or 400, [Problem(error.description or error.name)]
        case Refused():
            return 409, error.problems
        case Impossible():
            return 409, [error.problem]
        case NotSaved() | Unreadable():  # their own words name a path on the scorekeeper's computer
            log_error(error)
            return 503, [
                Problem("The campaign cannot be saved just now. If this lasts, tell the scorekeeper.")
            ]
        case UserError():
            status = 403 if isinstance(error, Forbidden) else 404 if isinstance(error, Missing) else 400
            return status, [Problem(str(error))]
    log_error(error)
    return 500, [Problem("Something unexpected went wrong. The scorekeeper's log has the details.")]
