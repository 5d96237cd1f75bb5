"""The first page: what waits for a player, or else how to join."""

from collections.abc import Iterable
from typing import Any

from campaign_manager.games.common.results import Participant
from campaign_manager.games.common.words import unaccented
from campaign_manager.storage.keys import Holder
from campaign_manager.web.inbox_cards import dismissal_cards, inbox_card
from campaign_manager.web.parts import Block, Button, Card, Field, Form, Links, Page, Part
from campaign_manager.web.plug import Pages, Visit

WAITING = "Waiting for you"  # a game's own part of this title joins the inbox's


def home_page(visit: Visit[Any], pages: Pages[Any], players: Iterable[Participant]) -> Page:
    inbox, person = visit.inbox, visit.person
    assert person is not None
    asked: list[Card] = []
    sent: list[Card] = []
    others_sent: list[Card] = []
    if visit.player == visit.viewer:
        for item in inbox.items():
            if card := inbox_card(visit, item):
                own = item.sent.author.player == person.player
                (sent if own else asked if inbox.may_settle(item, person) else others_sent).append(card)
        sent += dismissal_cards(visit)
    blocks: list[Block] = []
    for block in pages.home(visit):
        if isinstance(block, Part) and block.title == WAITING:
            asked += block.cards
        else:
            blocks.append(block)
    if visit.deputy:
        others = (each for each in players if each.id != visit.player and not each.withdrawn)
        links = [Button(each.name, link=f"/?for={each.id}") for each in others]
        blocks.append(Links("As a deputy, act for", links))
    leaving = Form("Sign out", [], post="/api/leave", fold="Not you?", then="/")
    first = (
        Part(WAITING, asked, "Nothing is waiting for you."),
        Part("You sent", sent),
        Part("Not confirmed yet", others_sent),
    )
    return Page("Me", [*first, *blocks, Part("This phone", [Card("leave", "", forms=[leaving])])])


def joining_page(players: dict[str, Participant], holder: Holder | None, said: str = "") -> Page:
    if holder and holder.asking and holder.player in players:
        lines = [f"Ask the scorekeeper to let {players[holder.player].name} in, and say this number."]
        cancel = Button("Pick another name", post="/api/leave")
        return Page(
            "Join", [Part("Nearly in", [Card("asked", f"Your number is {holder.code}", lines, [cancel])])]
        )
    names = sorted(((each.id, each.name) for each in players.values()), key=lambda pair: unaccented(pair[1]))
    form = Form(
        "Ask to join", [Field("list", ("player",), "Your name", names, required=True)], post="/api/join"
    )
    how = "Scan the code on your card. If you have none, pick your name, and the scorekeeper lets you in."
    lines = [how if names else "Nobody has joined this campaign yet."]
    card = Card("join", "Who are you?", lines, forms=[form] if names else [], problems=[said] if said else [])
    return Page("Join", [Part("Join in", [card])])
