"""The routes that a browser opens."""

import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import quote

from flask import Blueprint, Response, g, redirect, request
from werkzeug.exceptions import BadRequest, TooManyRequests
from werkzeug.wrappers import Response as AnyResponse

from campaign_manager.exchange.bulletins import bulletin_of
from campaign_manager.games.common.bulletin import Bulletin
from campaign_manager.journal.records import Author
from campaign_manager.journal.rules import replay
from campaign_manager.web import news
from campaign_manager.web.asking import as_json, body, cookie_name, member, unless_known
from campaign_manager.web.drawing import Drawing
from campaign_manager.web.guards import Rate, Site
from campaign_manager.web.home import home_page, joining_page
from campaign_manager.web.parts import Button, Card, Page, Part
from campaign_manager.web.plug import Missing, Visit, pages_of
from campaign_manager.web.served import Served

_YEAR = 365 * 24 * 3600
_MOST_ASKING = 200
_NOT_LET_IN = "The scorekeeper has turned this phone away, or ended its key. Ask again, or get a new card."
_NEWS_AGE = 0.6  # seconds by which a polled public page may lag, since a season's news is slow to gather


class PageRoutes:
    def __init__(self, served: Served[Any], site: Site) -> None:
        self._served, self._site, self._drawing = served, site, Drawing()
        self._pages = pages_of(served.campaign.game.key)
        self._news: tuple[object, float, Bulletin] = None, 0.0, Bulletin(())
        self._printing, self._joining = threading.Lock(), Rate(40)
        self.routes = routes = Blueprint("pages", __name__)
        routes.get("/")(self.home)
        routes.get("/join/<key>")(self.follow_card)
        routes.get("/standings")(self.standings)
        routes.get("/news/<path:path>")(self.section)
        routes.get("/rules")(self.rules)
        routes.get("/assets/<name>")(self.asset)
        routes.get("/pdf/<name>")(self.pdf)
        routes.get("/<name>")(routes.get("/<name>/<path:rest>")(self.own_page))
        routes.post("/api/join")(self.ask_to_join)
        routes.post("/api/leave")(self.leave)
        routes.post("/api/drafts/<name>")(self.edit)

    def home(self) -> Response:
        players = self._served.players
        return self._show(lambda visit: home_page(visit, self._pages, players().values()))

    def standings(self) -> Response:
        return self._show(lambda visit: news.standings_page(self._bulletin()), public=True)

    def section(self, path: str) -> Response:
        return self._show(lambda visit: news.news_page(self._bulletin(), path), public=True)

    def rules(self) -> Response:
        return self._show(lambda visit: news.rules_page(self._served.rows("rules", "")), public=True)

    def own_page(self, name: str, rest: str = "") -> Response:
        if name not in self._pages.pages:
            raise Missing("There is no such page.")
        return self._show(lambda visit: self._pages.pages[name](visit, rest))

    def asset(self, name: str) -> Response:
        if name not in self._drawing.assets:
            raise Missing("There is no such file.")
        kind, content = self._drawing.assets[name]
        return Response(content, mimetype=kind, headers={"Cache-Control": f"max-age={_YEAR}, immutable"})

    def follow_card(self, key: str) -> AnyResponse:
        served = self._served
        with served.held():
            if served.person(served.keys.holder(key)):
                return self._with_cookie(redirect("/", 303), key)
            said = "That card is no longer in force. Ask the scorekeeper for a new one."
            frame = self._frame(served.visit(None), live=False)
            page = self._drawing.page(joining_page(served.players(), None, said), **frame)
            return Response(page, 401, mimetype="text/html")

    def ask_to_join(self) -> AnyResponse:
        served, player = self._served, body().get("player")
        with served.held():
            if not isinstance(player, str) or player not in served.players():
                raise BadRequest("Pick your name from the list.")
        crowded = sum(each.asking for each in served.keys.holders()) >= _MOST_ASKING
        if crowded or not self._joining.allows(request.remote_addr or ""):
            raise TooManyRequests("Too many phones are asking to join. Ask the scorekeeper for a card.")
        if g.holder and g.holder.asking:
            served.keys.end(g.holder)
        return self._with_cookie(as_json({"status": "asking"}), served.keys.issue(player, asking=True))

    def leave(self) -> Response:
        if g.holder and g.holder.asking:
            self._served.keys.end(g.holder)
        response = as_json({"status": "left"})
        response.delete_cookie(cookie_name(self._served))
        return response

    def edit(self, name: str) -> Response:
        with self._served.held():
            visit, sent = self._served.visit(member(self._served)), body()
            if name not in self._pages.editors or not isinstance(edit := sent.get("edit", {}), dict):
                raise BadRequest("That is not an edit of a draft.")
            edited = self._pages.editors[name](visit, sent.get("draft"), edit)
            html = self._drawing.blocks(edited.blocks)
            return as_json({"draft": edited.draft, "html": html, "summary": edited.said})

    def pdf(self, name: str) -> Response:
        from campaign_manager.documents import default_paper, documents_of, write_document

        served, campaign = self._served, self._served.campaign
        with served.held():
            visit = served.visit(member(served))
            if name not in self._pages.downloads:
                raise Missing("There is no such document.")
            wanted, entries = self._pages.downloads[name](visit), list(campaign.journal.timeline)
        document = next(each for each in documents_of(campaign.game.key) if each.name == wanted.document)
        # A PDF takes a while, so it is made from a state of its own while the other phones go on.
        if not self._printing.acquire(timeout=3):
            raise TooManyRequests("Other PDFs are being made. Try again in a moment.")
        try:
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                path, state = Path(folder, "document.pdf"), replay(campaign.game.rules, entries)
                write_document(document, state, path, served.paper or default_paper(), only=wanted.only)
                headers = {"Content-Disposition": f'attachment; filename="{name}.pdf"'}
                return Response(path.read_bytes(), mimetype="application/pdf", headers=headers)
        finally:
            self._printing.release()

    def apology(self, message: str) -> bytes:
        """A page for a request that failed. It says nothing of the campaign, as anyone may get it."""
        card = Card("error", message, buttons=[Button("Go to the first page", link="/", primary=True)])
        frame = {"name": "Campaign Manager", "period": "", "who": "", "owner": "", "suffix": "", "acting": ""}
        return self._drawing.page(Page("Sorry", [Part("Sorry", [card])]), tabs=(), live=False, **frame)

    def _show(self, make: Callable[[Visit[Any]], Page], *, public: bool = False) -> Response:
        served = self._served
        with served.held(polling=bool(request.if_none_match)):
            visit = served.visit(person := served.person(g.holder), request.args.get("for", ""))
            if person is None and (not public or served.keys.serving().members_only):
                # The page is shown where it was asked for, and turns into that one once they are let in.
                ended = g.holder is None and cookie_name(served) in request.cookies
                page = joining_page(served.players(), g.holder, _NOT_LET_IN if ended else "")
            elif public:
                page = make(visit)
            else:
                known = "page", request.path, person, visit.player, int(time.time() // 30)
                if known not in served.memo:
                    served.memo[known] = make(visit)
                page = served.memo[known]
            frame = self._frame(visit.acting_as_self() if page.editor else visit)  # a draft is one's own
            if page.editor:  # a draft is checked again after any change, such as a ship's approval
                frame["head"] = served.campaign.journal.head
            # Most polls find the page as it was, and drawing it is most of the work.
            tag = self._drawing.tag(page, frame)
            unchanged = request.if_none_match.contains_weak(tag)
            return unless_known(b"" if unchanged else self._drawing.page(page, **frame), "text/html", tag)

    def _frame(self, visit: Visit[Any], *, live: bool = True) -> dict[str, Any]:
        """What stands around a page: its heading and its tabs."""
        campaign, person = visit.campaign, visit.person
        tabs = [
            ("/", "Me" if person else "Join"),
            ("/standings", "Standings"),
            *((f"/{name}", title) for name, title in self._pages.tabs if person),
            ("/rules", "Rules"),
        ]
        section = "/standings" if request.path.startswith("/news/") else request.path
        acting = self._served.players()[visit.player].name if visit.player != visit.viewer else ""
        suffix = f"?for={quote(visit.player)}" if acting else ""
        return {
            "name": campaign.name,
            "period": visit.shared(campaign.game.period),
            "who": person.name if person else "",
            "owner": f"{cookie_name(self._served)} {visit.viewer}",
            "acting": acting,
            "suffix": suffix,
            "tabs": [(link + suffix, title, link == section) for link, title in tabs],
            "asked": not acting and self._is_asked(person),
            "live": live,
        }

    def _is_asked(self, person: Author | None) -> bool:
        """Whether something waits for that person to confirm it."""
        inbox, memo = self._served.inbox, self._served.memo
        if (known := ("asked", person)) not in memo:
            memo[known] = person and any(inbox.may_settle(item, person) for item in inbox.items())
        return bool(memo[known])

    def _bulletin(self) -> Bulletin:
        campaign, (made_for, made_at, _) = self._served.campaign, self._news
        will_do = bool(request.if_none_match) and time.monotonic() - made_at < _NEWS_AGE
        if made_for != (now := (campaign.journal.head, self._served.minute())) and not will_do:
            state = campaign.game.shown(campaign.state, campaign.clock())
            self._news = now, time.monotonic(), bulletin_of(campaign.game, state, campaign.journal)
        return self._news[2]

    def _with_cookie(self, response: AnyResponse, key: str) -> AnyResponse:
        # Lax, since a strict cookie is not sent when the page is opened from a camera or a chat.
        name, secure = cookie_name(self._served), self._site.secure
        response.set_cookie(name, key, _YEAR, httponly=True, samesite="Lax", secure=secure)
        return response
