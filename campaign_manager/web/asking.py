"""Who is asking, and what they sent."""

import hashlib
from typing import Any

import msgspec
from flask import Response, g, request
from werkzeug.exceptions import BadRequest, Unauthorized

from campaign_manager.journal.records import Author
from campaign_manager.storage.home import hashed_name
from campaign_manager.web.served import Served


def cookie_name(served: Served[Any]) -> str:
    """Each campaign has its own, since a browser shares cookies between the ports of one computer."""
    return f"key-{hashed_name(served.campaign.id.encode())}"


def key_sent(served: Served[Any]) -> str:
    if (header := request.headers.get("Authorization")) is not None:
        scheme, _, key = header.partition(" ")
        if scheme.lower() == "bearer":  # a proxy's own login may send another scheme
            return key.strip()
    return request.cookies.get(cookie_name(served), "")


def reader(served: Served[Any]) -> Author | None:
    """The person who asks, or None for a visitor who may read the public views."""
    if (person := served.person(g.holder)) is None:
        claims_a_key = request.headers.get("Authorization", "").lower().startswith("bearer")
        if claims_a_key or served.keys.serving().members_only:
            return member(served)
    return person


def member(served: Served[Any]) -> Author:
    if (person := served.person(g.holder)) is None:
        raise Unauthorized("This needs a key that is in force. Scan your card, or ask the scorekeeper.")
    return person


def request_name() -> str:
    """Names a request that may be sent again. It can go in the campaign: no key can be got from it."""
    if not (own := request.headers.get("Idempotency-Key", "")):
        return ""
    return hashlib.sha256(f"{g.holder.hash} {own}".encode(errors="replace")).hexdigest()[:32]


def body(*, optional: bool = False) -> dict[str, Any]:
    data = request.get_data()
    try:
        sent = {} if optional and not data.strip() else msgspec.json.decode(data)
    except (ValueError, RecursionError):
        raise BadRequest("What was sent is not JSON.") from None
    if not isinstance(sent, dict):
        raise BadRequest("What was sent is not a JSON object.")
    return sent


def as_json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")


def tag_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]


def unless_known(content: bytes, mimetype: str, tag: str = "") -> Response:
    """The content with its ETag, or 304 if the phone has it already. A proxy may have weakened the tag."""
    tag = tag or tag_of(content)
    known = request.if_none_match.contains_weak(tag)
    response = Response(status=304) if known else Response(content, mimetype=mimetype)
    response.set_etag(tag)
    return response
