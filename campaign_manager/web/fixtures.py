"""The pages of a game that is run as a club: a player's fixtures, and reporting a result."""

from typing import Any

from campaign_manager.games.common.bulletin import Item, Section
from campaign_manager.games.common.fixtures import actions as do
from campaign_manager.games.common.fixtures.state import Club, Fixture, HasClub
from campaign_manager.games.common.fixtures.views import fixture_row, results
from campaign_manager.games.common.words import number
from campaign_manager.web.parts import Block, Button, Card, Field, Fold, Form, Page, Part
from campaign_manager.web.plug import Missing, Pages, Visit


def home(visit: Visit[HasClub]) -> list[Block]:
    club, me = visit.state.club, visit.player
    own = sorted((each for each in club.unplayed() if me in each.players), key=lambda each: each.round)
    played = [
        Item(f"{line.verdict.capitalize()}: {line.against}", line.traits, line.game, _score(club, line.score))
        for line in reversed(results(club, me))
    ]
    return [
        Part(
            "Your games",
            [game_card(visit, fixture, first=fixture is own[0]) for fixture in own],
            "You have no game to play.",
        ),
        Part("Another game", _arranging(visit)),
        Section("Your results", items=played),
    ]


def game_card(visit: Visit[HasClub], fixture: Fixture, *, first: bool = False) -> Card:
    club = visit.state.club
    against = club.names([each for each in fixture.players if each != visit.player])
    reported = visit.reported(do.Result, game=fixture.id)
    words = "Report other figures" if reported else "Report the result"
    report = Button(words, link=f"/game/{fixture.id}", primary=first and not reported)
    title = f"Next: {against}" if first else against
    return Card(fixture.id, title, [fixture_row(club, fixture).stage], [report], tag=fixture.code)


def game_page(visit: Visit[HasClub], named: str) -> Page:
    club = visit.state.club
    if (fixture := club.fixtures.get(named) or club.coded(named)) is None:
        raise Missing("There is no such game.")
    row = fixture_row(club, fixture)
    mine = fixture in club.unplayed() and (visit.deputy or visit.player in fixture.players)
    forms = [result_form(club, fixture)] if mine else []
    card = Card(fixture.id, row.players, [row.stage, row.result or row.status], forms=forms, tag=row.game)
    return Page(f"Game {fixture.code}", [Part("Report the result" if mine else "The game", [card])])


def result_form(club: Club, fixture: Fixture) -> Form:
    form, players = club.format, [(each, club.name_of(each)) for each in fixture.players]
    fields: list[Field | Fold] = [
        Field("number", ("scores", each), f"{name}: {form.score}", required=form.score_wins, least=None)
        for each, name in players
        if form.score
    ]
    if form.score_wins:
        winner = Field("list", ("winner",), "Winner", [(None, f"By {form.score}"), *players], None)
        fields.append(Fold("A tie was broken", [winner]))
    else:
        fields.insert(
            0, Field("choice", ("winner",), "Who won?", [*players, (None, "A draw")], required=True)
        )
    traits = [
        Field("text", ("traits", each, trait), f"{name}: {trait}")
        for each, name in players
        for trait in form.traits
    ]
    if traits:
        fields.append(Fold(" and ".join(form.traits).capitalize(), traits))
    return Form("Send the result", fields, do.Result(fixture.id), then="/")


def _arranging(visit: Visit[HasClub]) -> list[Card]:
    club, me = visit.state.club, visit.player
    others = [(each.id, each.name) for each in club.active_players() if each.id != me]
    if not others or club.players[me].withdrawn or do.Arrange not in visit.inbox.access.permits:
        return []
    fields = [
        Field("list", ("players", 1), "Opponent", others, required=True),
        Field("tick", ("friendly",), "A friendly, which is left out of the standings"),
    ]
    form = Form("Propose it", fields, do.Arrange((me,)), fold="Propose a game")
    return [Card("arrange", "", forms=[form])]


def _score(club: Club, score: int) -> str:
    return number(score) if club.format.score else ""


CLUB_PAGES: Pages[Any] = Pages(home, {"game": game_page})
