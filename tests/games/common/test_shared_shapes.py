"""What every game must give, so that shared code need know none of them."""

from collections import Counter
from typing import Annotated, Literal

import msgspec
import pytest

from campaign_manager import founding
from campaign_manager.games import GAMES
from campaign_manager.games.common.references import Names, PlayerName, names_in, players_named, with_ids
from campaign_manager.games.common.settings import group, guide_to
from campaign_manager.games.common.standings import with_ranks
from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.records import Action, Record


class Pair(Record):
    host: PlayerName
    note: str = ""


class Odd(Action, tag="odd"):
    anyone: PlayerName
    player: str = ""
    maybe: PlayerName | None = None
    teams: tuple[tuple[PlayerName, ...], ...] = ()
    guards: dict[PlayerName, Annotated[str, Names("ship")]] | None = None
    pairs: tuple[Pair, ...] = ()


def upper(name, field):
    return name.upper()


def test_a_fields_type_and_not_its_name_says_that_it_names_a_player():
    typed = Odd("a", "z", "b", (("c", "a"),), {"d": "ship"}, (Pair("e", "note"),))
    assert players_named(typed) == ["a", "b", "c", "d", "e"]
    assert ("ship", "ship") in names_in(typed)
    assert with_ids(typed, player=upper) == Odd(
        "A", "z", "B", (("C", "A"),), {"D": "ship"}, (Pair("E", "note"),)
    )
    assert players_named(Odd("a", maybe="")) == ["a"]


def test_two_spellings_of_one_key_are_refused_and_not_merged():
    with pytest.raises(Impossible, match="named twice") as refusal:
        with_ids(Odd("a", guards={"d": "x", "D": "y"}), player=upper)
    assert refusal.value.problem.field == "guards"


def test_one_declaration_gives_a_setting_its_words_its_limits_and_its_recommendation():
    table = group("At the table")

    class Settings(Record):
        rounds: Annotated[int, table("Rounds", least=1, most=9, recommended=5)] = 3
        tie: Annotated[Literal["draw", "roll"], table("A tie", "Is a draw", "Is rolled off")] = "draw"
        secret: Annotated[bool, table("Secret lists")] = False

    guide, decision = guide_to(Settings), Decision("e", None)
    assert guide.recommended == {"rounds": 5}
    assert guide.changed(Settings(), {"tie": "roll", "secret": True}, decision) == Settings(3, "roll", True)
    assert decision.details == [
        "A tie: is rolled off (before: is a draw).",
        "Secret lists: yes (before: no).",
    ]
    with pytest.raises(Impossible, match="“Rounds” must be from 1 to 9, not 10"):
        guide.changed(Settings(), {"rounds": 10}, decision)


def test_equals_share_a_rank_and_keep_their_order():
    assert with_ranks(["c", "bb", "aaa", "ab"], len) == [(1, "aaa"), (2, "bb"), (2, "ab"), (4, "c")]


@pytest.fixture(params=GAMES, scope="module")
def demo(request, tmp_path_factory):
    return founding.create_demo(tmp_path_factory.mktemp("demo") / "a.campaign", GAMES[request.param].load())


def test_a_games_players_are_those_of_its_standings(demo):
    players = demo.game.players(demo.state)
    assert players
    assert {(p.id, p.name) for p in players} == {(row.id, row.name) for row in demo.game.placings(demo.state)}


def test_the_results_that_count_add_up_to_the_standings(demo):
    results, ids = demo.game.results(demo.state), {player.id for player in demo.game.players(demo.state)}
    tally = Counter(
        (each.player, side.verdict)
        for game in results.games
        if game.counts
        for side in game.sides
        for each in side.team
    )
    for row, shared in zip(
        demo.game.views["standings"].rows(demo.state), demo.game.placings(demo.state), strict=True
    ):
        for verdict, column in (("won", "wins"), ("lost", "losses"), ("drew", "draws")):
            assert tally[shared.id, verdict] == getattr(row, column, tally[shared.id, verdict])
    assert len({game.id for game in results.games}) == len(results.games)
    assert all(game.at.tzinfo for game in results.games)
    assert {player for title in results.titles for player in title.players} <= ids
    assert not results.finished


def test_no_player_is_stored_in_a_field_whose_type_does_not_say_so(demo):
    players, found = demo.game.players(demo.state), 0
    for entry in demo.journal.timeline:
        stored = msgspec.json.encode(entry.action).decode()
        named = {name for _, name in names_in(entry.action)} & {player.id for player in players}
        assert named == {player.id for player in players if f'"{player.id}"' in stored}, entry.action
        found += len(named)
    assert found


def test_what_a_new_campaign_is_recommended_passes_the_games_own_checks(demo):
    guide = demo.game.settings
    better = guide.changed(guide.defaults, guide.recommended, Decision("e", None))
    assert [
        field for field in guide.labels if getattr(better, field) != getattr(guide.defaults, field)
    ] == list(guide.recommended)


def test_a_ledger_line_says_whose_it_is_and_what_changed(demo):
    if "ledger" in demo.game.views:
        rows = demo.game.views["ledger"].rows(demo.state)
        assert all(row.account and row.reason for row in rows)
        assert any(amount for row in rows for amount in row.changes.values())
