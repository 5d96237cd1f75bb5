"""The pages of a league or a tournament: a player's table and clock, checking in, and results."""

import math
from typing import Any

from campaign_manager.games.common.bulletin import Item, Section
from campaign_manager.games.common.days import short_day
from campaign_manager.games.common.fixtures import actions as do
from campaign_manager.games.common.fixtures import ladder
from campaign_manager.games.common.fixtures.fixture_rows import fixture_row, seats
from campaign_manager.games.common.fixtures.state import Club, Fixture, HasClub
from campaign_manager.games.common.fixtures.views import ResultLine, results
from campaign_manager.games.common.words import counted, number
from campaign_manager.web.inbox_cards import cards_about
from campaign_manager.web.news import page_index, paged
from campaign_manager.web.parts import Block, Button, Card, Field, Fold, Form, Page, Part
from campaign_manager.web.plug import Missing, Pages, Visit

_VERDICTS = {"won": "Beat", "lost": "Lost to", "drew": "Drew with"}


def home(visit: Visit[HasClub]) -> list[Block]:
    club, me = visit.state.club, visit.player
    own = sorted((each for each in club.unplayed() if me in each.players), key=lambda each: each.round)
    played = [_result_item(club, line) for line in reversed(results(club, me))]
    return [
        Part("Check-in", _checking_in(visit)),
        Part("The clock", _clock(visit)),
        Part(
            "Your games",
            [*_bye(visit), *(game_card(visit, fixture, first=fixture is own[0]) for fixture in own)],
            "You have dropped out." if club.players[me].withdrawn else "You have no game to play.",
        ),
        Part("Another game", _challenging(visit) if club.settings.format == "ladder" else _arranging(visit)),
        Section("Your results", items=played),
        Part("Leaving early", _leaving(visit)),
    ]


def game_card(visit: Visit[HasClub], fixture: Fixture, *, first: bool = False) -> Card:
    club = visit.state.club
    against = club.names([each for each in fixture.players if each != visit.player])
    reported = visit.reported(do.Result, game=fixture.id)
    words = "Report other figures" if reported else "Report the result"
    report = Button(words, link=f"/game/{fixture.id}", primary=first and not reported)
    title = f"Next: {against}" if first else against
    factions = ", ".join(
        filter(None, (club.players[each].faction for each in fixture.players if each != visit.player))
    )
    lines = [" · ".join(filter(None, (fixture_row(club, fixture).stage, factions))), fixture.why]
    lines.append(visit.outlook(fixture.players))
    return Card(
        fixture.id, title, lines, [report], tag=f"Table {fixture.table}" if fixture.table else fixture.code
    )


def game_page(visit: Visit[HasClub], named: str) -> Page:
    club = visit.state.club
    if (fixture := club.fixtures.get(named) or club.coded(named)) is None:
        raise Missing("There is no such game.")
    row = fixture_row(club, fixture)
    mine = fixture in club.unplayed() and (visit.deputy or visit.player in fixture.players)
    forms = [result_form(club, fixture)] if mine else []
    card = Card(fixture.id, row.players, [row.stage, row.result or row.status], forms=forms, tag=row.game)
    unconfirmed = Part("Not confirmed yet", cards_about(visit, game=fixture.id))
    return Page(
        f"Game {fixture.code}", [Part("Report the result" if mine else "The game", [card]), unconfirmed]
    )


def result_form(club: Club, fixture: Fixture) -> Form:
    form, players = club.format, [(each, club.name_of(each)) for each in fixture.players]
    fields: list[Field | Fold] = [
        Field("number", ("scores", each), f"{name}: {form.score}", required=form.score_wins, least=None)
        for each, name in players
        if form.score
    ]
    fields += [
        Field("number", ("further", each, score), f"{name}: {score}", least=None)
        for score in club.settings.further_scores
        for each, name in players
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
    if club.posted or club.settings.format != "round-robin":
        return []
    if not others or club.players[me].withdrawn or do.Arrange not in visit.inbox.access.permits:
        return []
    fields = [
        Field("list", ("players", 1), "Opponent", others, required=True),
        Field("tick", ("friendly",), "A friendly, which is left out of the standings"),
    ]
    form = Form("Propose it", fields, do.Arrange((me,)), fold="Propose a game")
    return [Card("arrange", "", forms=[form])]


def _challenging(visit: Visit[HasClub]) -> list[Card]:
    club, me = visit.state.club, visit.player
    if club.ended or club.players[me].withdrawn:
        return []
    near = reversed(ladder.within_reach(club, me))
    buttons = [visit.button(f"Challenge {club.name_of(each)}", do.Challenge(me, each)) for each in near]
    return [Card("ladder", f"You are on rung {ladder.rungs(club).index(me) + 1}", buttons=buttons)]


def _checking_in(visit: Visit[HasClub]) -> list[Card]:
    club, me = visit.state.club, visit.state.club.players[visit.player]
    if not club.settings.check_in or me.withdrawn or (me.id in club.checked_in and club.rounds):
        return []
    if me.id in club.checked_in:
        return [Card("check-in", "You are checked in", ["Your table will show here when round 1 is posted."])]
    button = Button(f"Check in as {me.name}", do.CheckIn(me.id), primary=True)
    return [Card("check-in", "Are you here?", ["Only those who have checked in are paired."], [button])]


def _clock(visit: Visit[HasClub]) -> list[Card]:
    """In whole minutes, since a page is made afresh only twice a minute."""
    club, now = visit.state.club, visit.campaign.clock()
    if not (club.current_round and club.clock and club.clock.round == club.current_round):
        round_ = club.current_round or club.rounds + 1
        coming = (at.astimezone() for at in club.timetable[round_ - 1 : round_] if at > now)
        return [
            Card("clock", f"Round {round_} starts", figure=f"{short_day(at.date())}, {at:%H:%M}")
            for at in coming
        ]
    left = club.clock.left(now)
    minutes = math.ceil(left.total_seconds() / 60)
    ends = f"It ends at {(now + left).astimezone():%H:%M}." if club.clock.since else "The clock is stopped."
    return [
        Card(
            "clock",
            f"{counted(minutes, 'minute')} left" if minutes > 0 else "Time is up",
            [ends * (minutes > 0)],
        )
    ]


def _bye(visit: Visit[HasClub]) -> list[Card]:
    club = visit.state.club
    posted = club.posted.get(club.current_round)
    why = posted.byes.get(visit.player) if posted else None
    return [] if why is None else [Card("bye", f"You have a bye in round {club.current_round}", [why])]


def _leaving(visit: Visit[HasClub]) -> list[Card]:
    club, me = visit.state.club, visit.player
    if not club.posted or club.players[me].withdrawn or visit.reported(do.Withdraw, player=me):
        return []
    return [
        Card("leave", "", forms=[Form("Ask to drop out", [], do.Withdraw(me), fold="I have to drop out")])
    ]


def tables_page(visit: Visit[HasClub], rest: str) -> Page:
    club = visit.state.club
    items = [
        Item(
            seat.player,
            seat.opponent and f"against {seat.opponent}",
            figure=f"Table {seat.table}" if seat.table else "Bye",
        )
        for seat in (seats(club, club.round_now) if club.rounds else ())
    ]
    listing = paged(Section(f"Round {club.round_now}", items=items), page_index(rest), "/tables")
    return Page("Tables", listing if items else [Part("Tables", empty="No round has been posted yet.")])


def _result_item(club: Club, line: ResultLine) -> Item:
    """A line of a player's own record, with their score first."""
    if not line.game:
        score = number(line.score) if club.format.score else ""
        figure = counted(line.points, "point") if line.points else score
        return Item(f"{line.verdict.capitalize()}: {line.against}", figure=figure)
    scores = club.outcomes[line.game_id].scores
    order = sorted(scores, key=lambda player: player != line.player_id)
    figure = " to ".join(number(scores[player]) for player in (order if len(order) == 2 else order[:1]))
    return Item(f"{_VERDICTS[line.verdict]} {line.against}", line.traits, line.game, figure)


LEAGUE_PAGES: Pages[Any] = Pages(home, {"game": game_page, "tables": tables_page}, (("tables", "Tables"),))
