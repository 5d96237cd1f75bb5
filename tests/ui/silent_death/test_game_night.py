"""The worked game night of the rules, and the forms around a battle, played through the window."""

import pytest

from campaign_manager.games.silent_death import actions as do
from tests.support.silent_death.fleets_and_pay import fleet, paying
from tests.support.silent_death.league import Club
from tests.ui.silent_death.test_season import chore, typing
from ui.silent_death.forms import FORMS


@pytest.fixture
def club(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet", starting_resources=2)
    club.do(paying(club.league))
    return club


def test_a_minor_roll_under_0_has_a_button_for_taking_nothing(open_window, user, club):
    club.do(
        do.Challenge("Ash", "Bolt", "B1"), do.Accept("B1"), do.Result("B1", "Ash", {"Ash": 90, "Bolt": 0})
    )
    club.do(do.Claim("B1", "Ash", "minor"), do.RollDraw("Ash", 3, modifier=-20))
    before = club.cp("Ash")
    night = open_window(club.campaign).page.screen_shown()
    user.click(chore(night, "Ash rolled"), "Take nothing")
    assert "Ash rolled" not in user.reads(night)
    assert club.cp("Ash") == before


def test_a_whole_game_night_ends_with_the_table_that_the_rules_give(open_window, user, tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet", "Dart", "Echo", "Flint", starting_resources=0)
    window = open_window(club.campaign)
    night = window.page.screen_shown()

    def challenge(by, to, answer, multiplayer=False):
        with user.answering(typing(user, f"{by}\t{to}\t{'Multi' * multiplayer}\n")):
            user.click(night, "Challenge")
        user.click(chore(night, f"{by} challenges {to}"), answer)

    def sheet(code, *scripts):
        with user.answering(*scripts):
            user.type(night.sheet_code, f"{code}\n")

    challenge("Echo", "Bolt", "Accept", multiplayer=True)
    for ally, friend in (("Flint", "Echo"), ("Comet", "Bolt")):
        with user.answering(typing(user, f"{ally}\t{friend}\n")):
            user.click(chore(night, " v Bolt"), "Add ally")
    challenge("Ash", "Bolt", "Accept")
    challenge("Flint", "Bolt", "Decline: free")

    def result(dialog):
        user.type(dialog, "212\t40")
        user.click(dialog, "Record and settle up")

    def boost(dialog):
        user.type(user.field(dialog, "Boost"), "10")
        assert "At +20, 20.0% to go over 100." in user.reads(dialog)
        user.click(dialog, "Claim")

    def settle_up(dialog):
        with user.answering(boost):
            user.click(dialog, "Major or boost")
        user.type(chore(dialog, "Ash has a major").die.face, "85\n")
        user.click(dialog, "Roll a tier up: 10 CP")
        user.type(chore(dialog, "Ash has a greater").die.face, "10\n")
        user.click(dialog, "Buy: 10 CP")
        user.type(chore(dialog, "Bolt has a minor").die.face, "10\n")
        summary = user.reads(dialog)
        assert "All settled" in summary and "Gained Bloodthirsty (greater)" in summary
        user.click(dialog, "Done")

    sheet("b2", result, settle_up)
    assert (club.cp("Ash", "Bolt"), club.challenges("Bolt")) == ((15, 15), 3)
    assert [roll.witness for entry in club.campaign.journal.timeline for roll in entry.rolls] == [
        "Bolt",
        "Bolt",
        "Ash",
    ]

    challenge("Comet", "Dart", "Decline: costs 10 CP")
    challenge("Comet", "Echo", "Accept")
    sheet("B5", typing(user, "95\t60\tEcho\n"))
    with user.answering(typing(user, "Dart\tFlint\n")):
        user.click(night, "Paid battle")
    sheet("6", typing(user, "0\t0\n"))
    challenge("Flint", "Dart", "Decline: costs 10 CP")
    club.wait(days=2)
    sheet("B1", typing(user, "260\t0\t0\t21\n"))

    def caught(dialog):
        assert "B2 was entered already: Ash beat Bolt, 212 to 40." in user.reads(dialog)
        assert not dialog.confirm_button.isEnabled()
        user.click(dialog, "Correct it")

    sheet("B2", caught, typing(user, "185\n"), typing(user, "Misread the sheet\n"))
    assert [(row.player, row.cp, row.record, row.challenges) for row in night.table.rows] == [
        ("Echo", 55, "2–0–0", 1),
        ("Comet", 25, "0–2–0", 2),
        ("Flint", 20, "1–0–1", 1),
        ("Bolt", 15, "0–2–0", 4),
        ("Ash", 10, "1–0–0", 1),
        ("Dart", -5, "0–0–1", 2),
    ]
    assert club.holds("Ash") == ["greater Bloodthirsty"]


def test_a_code_typed_twice_is_not_taken_for_the_start_of_another(open_window, user, club):
    club.do(do.Arrange(("Ash", "Bolt"), "B1"), do.Result("B1", None, {"Ash": 0, "Bolt": 0}))
    club.do(do.Arrange(("Ash", "Comet"), "B12"))

    def retype(dialog):
        user.type(user.field(dialog, "Battle"), "B1")
        assert "B1 was entered already" in user.reads(dialog)

    with user.answering(retype):
        user.press(open_window(club.campaign), "Ctrl+R")


def test_the_table_is_laid_out_from_the_keyboard_and_a_slip_undone(open_window, user, club):
    club.do(do.Choose("Ash", "Spare Parts"))
    club.schedule("Ash", "Bolt")
    night = open_window(club.campaign).page.screen_shown()

    def lay_out(dialog):
        user.type(dialog, "10\n")
        user.click(dialog, "Undo")
        user.type(dialog, "85\n")
        assert "Bolt picks one terrain" in user.reads(dialog)
        user.click(dialog, "Roll twice")
        user.type(dialog, "50\n7\n70\n")
        user.settle()
        user.click(dialog, "Short sides")
        user.click(dialog, "Plays Spare Parts")
        words = user.reads(dialog)
        assert "Bolt places 4, then Ash 3." in words and "Budget 315" in words and "those of Wreck" in words
        assert "Bolt picked the short sides to enter on. Ash sets up first." in words

    with user.answering(lay_out):
        user.click(chore(night, "Ash v Bolt"), "Set up")
    assert [(row.terrain, row.pieces) for row in club.view("terrain")] == [("Asteroids", 7), ("Wreck", 1)]


def test_kills_and_temporaries_go_in_with_the_result_and_the_rest_waits(open_window, user, club):
    club.do(do.Choose("Ash", "Informant"), do.Choose("Bolt", "Bloodthirsty"), do.Choose("Bolt", "Feud"))
    club.schedule("Ash", "Bolt")
    night = open_window(club.campaign).page.screen_shown()

    def result(dialog):
        user.type(dialog, "40\t0")
        user.click(dialog, "Used Informant")
        user.type(user.field(dialog, "Bolt's enemy pilots killed"), "6\n")

    with user.answering(result):
        user.click(night, "Enter result")
    user.click(chore(night, "Ash used Informant"), "Keep: 5 CP")
    user.type(chore(night, "Bolt has 1d4 CP").die.face, "3\n")
    with user.answering(typing(user, "Comet\n")):
        user.click(chore(night, "Bolt has Feud"), "Name the partner")
    assert (club.cp("Ash", "Bolt"), club.challenges("Ash")) == ((30, 40), 2)
    assert club.holds("Comet") == ["minor Feud"]


def test_resources_are_chosen_traded_and_upgraded_on_their_screen(open_window, user, club):
    screen = open_window(club.campaign, "resources").page.screen_shown()
    for _ in range(2):
        with user.answering(typing(user, "Blood\n")):
            user.click(screen, "Choose")
    assert [line[-1] for line in screen.held.texts()] == ["+2 CP a kill", "Outranked"]
    assert "permanent resource is never used up" in screen.buttons["Used…"].why_not
    with user.answering(typing(user, "\n")):
        user.click(screen, "Trade")
    user.type(chore(screen, "Ash has a minor").die.face, "75\n")
    with user.answering(typing(user, "Rock\n")):
        user.click(screen, "Upgrade two")
    assert (club.holds("Ash"), club.draws("Ash")) == ([], ["major"])

    def read_the_odds(dialog):
        assert dialog.table.texts()[0][1:4] == ["–", "10.0%", "20.0%"]

    with user.answering(read_the_odds):
        user.click(screen, "Odds")


def test_each_form_reopens_on_its_entry_and_says_the_same(open_window, user, club):
    club.campaign.die = lambda sides: 3
    for name, resource in (
        ("Ash", "Feud"),
        ("Ash", "Rock Charts"),
        ("Bolt", "Informant"),
        ("Bolt", "Informant"),
    ):
        club.do(do.Choose(name, resource))
    club.do(do.Choose("Comet", "Bloodthirsty"), do.Choose("Comet", "Spare Parts"))
    first = len(club.campaign.journal.timeline) + 2
    code = club.schedule("Ash", "Bolt")
    club.do(
        do.Share("Ash", "Feud", "Bolt"),
        do.WeeklyRoll("Ash", "Feud", None, "Comet"),
        do.HandIn("Ash", fleet(Wasp=5), exception="Proxies"),
        do.HandIn(
            "Bolt", roster={"name": "Guard", "total": 9, "units": [{"name": "U", "points": 9}]}, battle=code
        ),
        do.UseFleet(code, "Ash", "Night Wing"),
        do.RollTerrain(code, 85),
        do.RollTwice(code),
        do.RollTerrain(code),
        do.RollTerrain(code, 50),
        do.CountPieces(code),
        do.ChooseEdges(code, "short"),
        do.Declare(code, "Ash", "Rock Charts"),
        do.Declare(code, "Ash", "Rock Charts", take_back=True),
        do.Trade("Bolt", "Informant", up=True),
        do.Result(
            code,
            "Bolt",
            {"Bolt": 9},
            used={"Bolt": ("Informant",)},
            fates={"Ash": ("fled", "survived") * 2 + ("far-edge",)},
        ),
        do.Used(code, "Bolt", "Informant", keep=True),
        do.Upgrade("Comet", "minor", ("Bloodthirsty", "Spare Parts")),
        do.LetStand(code, "Ash", "Five Wasps"),
    )
    session = open_window(club.campaign).page.session
    for entry in club.campaign.journal.timeline[first:]:
        assert type(entry.action) in FORMS

        def same(dialog, entry=entry):
            assert (dialog.decision.summary, tuple(dialog.decision.details)) == (entry.summary, entry.details)
            assert dialog.confirm_button.isEnabled()

        with user.answering(same):
            session.edit_entry(entry.id)


def test_the_title_race_follows_the_open_battles_and_flags_a_pair(open_window, user, club):
    club.fight("Ash", "Bolt", 260, paid=True)
    club.give("Bolt", -5)
    club.arrange("Bolt", "Ash")
    screen = open_window(club.campaign, "standings").page.screen_shown()
    user.click(screen, "Title race")
    assert [row.emperor for row in screen.race.table.rows] == [
        "Leads by 10 CP",
        "Needs a battle",
        "Out of reach for now: +30 CP at best",
    ]
    assert "Ash and Bolt have had 2 paid battles (B1, B2)" in user.reads(screen)
