"""Lists: checking them, and keeping them hidden."""

import json
from datetime import timedelta
from pathlib import Path

import pytest

from campaign_manager.__main__ import main
from campaign_manager.exchange.event.lists import builder_for, handing_in, read_list
from campaign_manager.exchange.templates import read_template, write_template
from campaign_manager.exchange.web_page import web_page
from campaign_manager.games.event import lists
from campaign_manager.games.event.actions import HandIn, ShowLists
from campaign_manager.games.event.game import GAME
from campaign_manager.games.event.templates import TEMPLATE_KINDS, template_of
from campaign_manager.journal.errors import BadInput
from campaign_manager.library import Library
from tests.support.event import Day, Rehearsal

PACK = Path(__file__).parents[2] / "fixtures" / "pack"


def roster(player, points, name="Secret Plan", **more):
    return HandIn(
        player,
        roster={"name": name, "total": points, "units": [{"name": "Ambush", "points": points}]},
        **more,
    )


def test_a_list_is_held_to_its_round_s_limit():
    day = Rehearsal("A", "B", limits=[250, 500])
    day.refuses(roster("A", 251), "1 point over the budget of 250")
    day.do(roster("A", 250), roster("B", 260, exception="Agreed"))
    day.pair()
    day.do(roster("A", 500))
    assert [day.state.list_of(day.club.named("A").id, n).total for n in (1, 2, 3)] == [250, 500, 500]
    assert [row.total for row in lists.shown_lists(day.state)] == [250, 260]
    assert lists.all_lists(day.state)[1].status == "Excused: Agreed"


def test_a_list_is_in_nothing_public_before_its_time(tmp_path):
    day = Day(tmp_path, "A", "B")
    later = day.campaign.clock() + timedelta(hours=1)
    day.do(roster("A", 437), ShowLists(later))
    day.pair()

    def public():
        views_ = [view.rows(day.state) for view in day.campaign.views().values() if not view.private]
        words = [(line.summary, line.details) for line in day.campaign.history()]
        return f"{views_} {words}", web_page(
            GAME, day.state, "Open", day.campaign.clock(), day.campaign.journal
        )

    assert not any(secret in "".join(public()) for secret in ("Secret Plan", "Ambush"))
    assert [row.name for row in lists.shown_lists(day.state, later)] == ["Secret Plan"]
    day.campaign.clock = lambda: later
    assert all("Ambush" in text for text in public())


def test_a_game_s_own_builder_checks_a_fleet_by_the_event_s_pack(tmp_path):
    day = Day(tmp_path, "A", limits=[100])
    fleet = {
        "game": "silent-death",
        "house": "Vey",
        "budget": 9000,
        "ships": [{"ship": "No Such Ship", "piloting": 6, "gunnery": 5}],
    }
    day.refuses(HandIn("A", fleet), "no builder")
    (script := tmp_path / "builder.jsonl").write_text(
        json.dumps({"do": "use-builder", "game": "silent-death", "pack": str(PACK)}), encoding="utf-8"
    )
    assert not main(["record", str(day.campaign.path), str(script)])
    day.campaign.refresh()
    day.refuses(HandIn("A", fleet), "No Such Ship")
    day.refuses(handing_in("A", read_list(day.state, "6x Heron (P6 G5)")), "over the budget of 100")
    day.do(handing_in("A", read_list(day.state, "House: Vey\n2x Kestrel (P6 G5)")))
    assert lists.all_lists(day.state)[0].lines[0].startswith("2× Kestrel")


@pytest.mark.parametrize("game", ["silent-death", "fleet-commander"])
def test_a_template_gives_the_next_event_the_same_set_up(tmp_path, game):
    day = Rehearsal(
        "A", played="Starfall", cut=8, limits=[300], further_scores=["Flags"], tie_breaks=["Flags"]
    )
    day.do(builder_for(game, Library().pack(game).held))
    write_template(template_of(day.state), path := tmp_path / "open.jsonl")
    (other := Rehearsal(format="ladder")).do(*read_template(path, TEMPLATE_KINDS))
    assert (other.state.settings, other.state.builder, other.club.players) == (
        day.state.settings,
        day.state.builder,
        {},
    )
    actions = read_template(path, TEMPLATE_KINDS)
    path.write_text(path.read_text(encoding="utf-8"), encoding="utf-16")
    assert read_template(path, TEMPLATE_KINDS) == actions
    path.write_text('{"do": "join", "player": "A"}')
    with pytest.raises(BadInput, match="line 1 is no part of a set-up"):
        read_template(path, TEMPLATE_KINDS)


def test_a_sheet_with_rounds_makes_its_players_and_tables_and_can_grow(tmp_path):
    day, sheet = Day(tmp_path), tmp_path / "results.csv"
    rows = [
        "Round,Player,Opponent,Score,Opponent's score",
        "1,A,B,9,2",
        "1,E,Bye,,",
        "1,C,D,4,4",
        "2,A,E,1,3",
        "2,B,C,5,0",
    ]
    for count in (3, 6, 6):
        sheet.write_text("\n".join(rows[:count]), encoding="utf-8")
        assert not main(["import", str(day.campaign.path), "results", str(sheet)])
    day.campaign.refresh()
    assert (day.tables(1), day.tables(2)) == (["A B", "C D", "E"], ["A E", "B C"])
    assert day.standings("player", "points")[0] == ("E", 6)
