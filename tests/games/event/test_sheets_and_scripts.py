"""What a table of results or a script does to an event, in each game that has the formats."""

import json

import pytest

from campaign_manager.__main__ import main
from campaign_manager.campaign import Campaign
from campaign_manager.games.common.fixtures import fixture_rows, stages, views
from campaign_manager.games.common.fixtures.figures import figures_of

GAMES = ("event", "billion-suns", "fleet-commander")


class Script:
    def __init__(self, folder, game, names="", **settings):
        self.folder, self.path = folder, folder / "day.campaign"
        assert not main(["new", str(self.path), "--game", game])
        self.do({"do": "settings", "changes": settings}, *({"do": "join", "player": n} for n in names))

    def do(self, *lines):
        (script := self.folder / "script.jsonl").write_text(
            "\n".join(map(json.dumps, lines)), encoding="utf-8"
        )
        assert not main(["record", str(self.path), str(script)])

    def imports(self, *rows):
        sheet = self.folder / "results.csv"
        sheet.write_text("\n".join(("Round,Player,Opponent,Score,Opponent's score", *rows)), encoding="utf-8")
        return not main(["import", str(self.path), "results", str(sheet)])

    @property
    def club(self):
        return Campaign.open(self.path).state.club

    def order(self):
        return "".join(row.player for row in views.standings(self.club))

    def tables(self, round_):
        return ["".join(row.players) for row in fixture_rows.pairings(self.club, round_)]


@pytest.mark.parametrize("game", GAMES)
def test_the_same_script_runs_a_swiss_event_in_every_game(tmp_path, game):
    day = Script(tmp_path, game, "ABCD", format="swiss", rounds=5)
    day.do(
        {"do": "pair", "tables": [["A", "B"], ["C", "D"]]},
        {"do": "result", "scores": {"A": 5, "B": 4}},
        {"do": "result", "scores": {"C": 1, "D": 9}},
        {"do": "pair", "tables": [["B", "A"], ["D", "C"]]},
    )
    assert (day.club.settings.swiss_rounds, day.order(), day.tables(2)) == (5, "DABC", ["BA", "DC"])
    assert day.club.format.score


def test_a_game_of_a_billion_suns_keeps_its_own_rounds(tmp_path):
    day = Script(tmp_path, "billion-suns", rounds=4)
    day.do({"do": "settings", "changes": {"format": "swiss", "rounds": 2}})
    assert (day.club.settings.rounds, day.club.settings.swiss_rounds) == (4, 2)
    day.do({"do": "settings", "changes": {"rounds": 6, "league_rounds": 2}})
    assert (day.club.settings.rounds, day.club.settings.swiss_rounds) == (6, 2)


@pytest.mark.parametrize("game", GAMES)
def test_a_growing_sheet_posts_a_seeded_knockout_s_rounds(tmp_path, game):
    day, rows = Script(tmp_path, game, "ABCD", format="knockout"), ["1,B,C,2,1", "1,A,D,3,1", "2,A,B,1,4"]
    assert all(day.imports(*rows[:count]) for count in (1, 3, 3))
    assert (day.tables(1), day.order()[:2]) == (["AD", "BC"], "BA")


def test_a_sheet_brings_its_own_bracket_with_its_players_and_byes(tmp_path):
    day = Script(tmp_path, "event", format="knockout")
    assert day.imports("3,F,C,2,0", "2,A,F,0,1", "2,E,C,0,1", "1,A,B,1,0", "1,C,D,1,0")
    assert (day.order()[:2], sorted(day.tables(1))) == ("FC", ["AB", "CD", "E", "F"])


def test_a_double_knockout_s_rematch_is_a_second_game(tmp_path):
    day = Script(tmp_path, "event", "ABCD", format="double-knockout")
    rows = ["1,A,D,1,0", "1,B,C,1,0", "2,A,B,1,0", "2,C,D,1,0", "3,B,C,1,0", "4,A,B,1,0"]
    assert day.imports(*rows) and day.imports(*rows)
    assert (day.order(), len(day.club.outcomes)) == ("ABCD", 6)


def test_a_row_that_the_bracket_does_not_lead_to_stops_the_import(tmp_path):
    day = Script(tmp_path, "event", "ABCD", format="knockout")
    assert not day.imports("1,A,D,3,1", "1,B,C,2,1", "2,D,B,1,4")
    assert not day.club.rounds


def test_rows_after_the_swiss_rounds_are_those_of_the_cut(tmp_path):
    day = Script(tmp_path, "event", rounds=1, cut=2)
    assert day.imports("1,A,B,9,0", "1,C,D,2,1", "2,A,C,0,1")
    assert (day.club.bracket.first_round, day.order()[:2]) == (2, "CA")


def test_a_latecomer_who_adds_a_round_is_warned_of(tmp_path, capsys):
    day = Script(tmp_path, "event", "ABCD", format="swiss")
    day.do({"do": "pair"}, {"do": "join", "player": "E"}, {"do": "join", "player": "F"})
    assert capsys.readouterr().err.count("This makes it 3 rounds. To stay at 2") == 1


def test_the_rounds_are_no_fewer_when_the_player_with_the_bye_drops_out(tmp_path):
    day = Script(tmp_path, "event", "ABCDE", format="swiss")
    day.do({"do": "pair", "tables": [["A", "B"], ["C", "D"], ["E"]]}, {"do": "withdraw", "player": "E"})
    assert stages.swiss_rounds(day.club) == 3


@pytest.mark.parametrize("game", GAMES)
def test_the_standings_name_each_player_s_group(tmp_path, game):
    day = Script(tmp_path, game, "ABCD", format="round-robin", groups=2)
    day.do({"do": "pair"})
    group = figures_of(day.club)[0]
    assert group.title == "Group"
    assert sorted(group.text(row)[0] for row in views.standings(day.club)) == ["A", "A", "B", "B"]


@pytest.mark.parametrize("bye", ["BYE", "(bye)", "Bye round", "-- BYE --"])
def test_a_sheet_gives_a_bye_however_it_is_written(tmp_path, bye):
    day = Script(tmp_path, "event", format="swiss")
    assert day.imports("1,A,B,1,0", f"1,C,{bye},0,0")
    assert {row.player: row.byes for row in views.standings(day.club)} == {"A": 0, "B": 0, "C": 1}
