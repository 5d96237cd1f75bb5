"""A player's own list, handing one in, and the other players' once they are shown."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import msgspec

from campaign_manager.exchange.event.lists import handing_in
from campaign_manager.games.common.bulletin import Section
from campaign_manager.games.common.words import counted
from campaign_manager.games.event.actions import HandIn
from campaign_manager.games.event.bulletin import list_groups
from campaign_manager.games.event.checking import catalogue_of
from campaign_manager.games.event.effects import HandedIn
from campaign_manager.games.event.lists import is_shown, shown_list
from campaign_manager.games.event.state import Event, PlayerList
from campaign_manager.journal.errors import BadInput, plain_words
from campaign_manager.journal.records import Record
from campaign_manager.web.news import page_index, paged
from campaign_manager.web.parts import Block, Button, Card, Field, Form, Page, Part
from campaign_manager.web.plug import Edited, Visit
from campaign_manager.web.uploads import read_pasted, read_upload


class _Edit(Record):
    edit: Literal["", "upload", "paste"] = ""
    name: Annotated[str, msgspec.Meta(max_length=200)] = ""
    content: str = ""  # a file in base64, or a pasted list


class _Draft(Record):
    fleet: dict[str, Any] | None = None
    roster: dict[str, Any] | None = None


def lists_due(visit: Visit[Event]) -> list[Block]:
    """A reminder, where the event asks for lists and the player has none."""
    event = visit.state
    if (
        not (event.builder or event.settings.limits)
        or event.list_of(visit.player)
        or visit.player != visit.viewer
    ):
        return []
    return [
        Part(
            "Your list",
            [Card("list", "You have handed in no list", buttons=[Button("Hand one in", link="/list")])],
        )
    ]


def list_page(visit: Visit[Event], rest: str) -> Page:
    event, now, cards = visit.state, visit.campaign.clock(), []
    if own := event.list_of(visit.viewer):
        seen = (
            "Everybody can see it." if is_shown(event, own, now) else "The other players cannot see it yet."
        )
        cards.append(_card(event, "own", own, seen))
    games = (game for game in event.club.unplayed() if visit.viewer in game.players)
    opponents = dict.fromkeys(player for game in games for player in game.players if player != visit.viewer)
    theirs = [
        _card(event, player, handed, event.club.name_of(player))
        for player in list(opponents)[:1]
        if (handed := shown_list(event, player, now))
    ]
    everybody = paged(Section("All lists", groups=list_groups(event, now)), page_index(rest), "/list")
    mine = Part("Your list", cards, "You have handed in no list yet.")
    return Page("Lists", [mine, Part("Your opponent's", theirs), *everybody], "list")


def edit_list(visit: Visit[Event], sent: Any, wanted: Mapping[str, Any]) -> Edited:
    event, said = visit.state, ""
    try:
        edit, draft = msgspec.convert(wanted, _Edit), msgspec.convert(sent or {}, _Draft)
    except msgspec.ValidationError as error:
        raise BadInput(f"That edit cannot be read: {plain_words(error)}.") from None
    if edit.edit:
        builder = (event.builder.game, catalogue_of(event.builder)) if event.builder else ("", None)
        uploaded = edit.edit == "upload"
        brought, said = (
            read_upload(edit.name, edit.content, *builder)
            if uploaded
            else read_pasted(edit.content, *builder)
        )
        action = handing_in(visit.viewer, brought)
        draft = _Draft(action.fleet, action.roster)
    file = Field("file", ("content",), "Upload a .fleet file, or a BattleScribe or New Recruit roster")
    pasted = Field("story", ("content",), "The list", required=True)
    forms = [
        Form("", [file], edit={"edit": "upload"}),
        Form("Read it", [pasted], edit={"edit": "paste"}, fold="Paste a list"),
    ]
    cards = [*_checked(visit, draft), Card("ways", "", forms=forms)]
    return Edited(msgspec.to_builtins(draft), [Part("Hand in a list", cards)], said)


def _checked(visit: Visit[Event], draft: _Draft) -> list[Card]:
    if draft == _Draft():
        return []
    decision = visit.campaign.preview(action := HandIn(visit.viewer, draft.fleet, draft.roster))
    problems = [problem.message for problem in decision.problems]
    handed = next((effect.handed for effect in decision.effects if isinstance(effect, HandedIn)), None)
    if handed is None:
        return [Card("draft", "That list cannot be taken", problems=problems)]
    own = visit.state.list_of(visit.viewer)
    if own and msgspec.structs.replace(own, round=handed.round) == handed:
        return []
    button = Button("Hand it in", action, primary=True, why_not=problems[0] if problems else "")
    return [
        msgspec.structs.replace(_card(visit.state, "draft", handed, ""), buttons=[button], problems=problems)
    ]


def _card(event: Event, key: str, handed: PlayerList, note: str) -> Card:
    limit = event.settings.limit_in(handed.round)
    figure = f"{handed.total} / {limit}" if limit else counted(handed.total, "point")
    return Card(key, handed.name, [note, handed.faction, *handed.lines], figure=figure)
