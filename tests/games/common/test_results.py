"""Results and titles, from each kind of campaign's first game to its end."""

from campaign_manager.games.common.fixtures import actions as club_do
from campaign_manager.games.silent_death import actions as do
from tests.support import billion_suns
from tests.support.silent_death.league import Club


def told(campaign):
    """Each result's sides and whether it counts, the titles, and whether the season is finished."""
    names = {player.id: player.name for player in campaign.game.players(campaign.state)}
    results = campaign.game.results(campaign.state)
    games = [
        (
            [(side.verdict, *((names[c.player], c.score) for c in side.team)) for side in game.sides],
            game.counts,
        )
        for game in results.games
    ]
    return games, {t.title: [names[p] for p in t.players] for t in results.titles}, results.finished


def test_a_league_gives_its_teams_its_void_battles_and_its_titles(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt", "Comet", weeks=1)
    assert told(club.campaign) == ([], {}, False)
    code = club.schedule("Ash", "Bolt", multiplayer=True)
    club.do(do.Ally(code, "Comet", "Ash"), do.Result(code, "Ash", {"Ash": 200, "Comet": 20, "Bolt": 5}))
    club.do(do.Void(club.fight("Bolt", "Comet"), "The wrong fleet"), do.CloseWeek())
    (won, void), titles, finished = told(club.campaign)
    assert won == ([("won", ("Ash", 200), ("Comet", 20)), ("lost", ("Bolt", 5))], True)
    assert (void[1], titles["Emperor"], finished) == (False, ["Ash"], True)
    first = club.campaign.game.results(club.league).games[0]
    assert (first.at, first.period, first.sides[1].team[0].faction) == (club.now, "Week 1", "Orlan")


def test_a_no_show_counts_but_was_not_fought(tmp_path):
    club = Club(tmp_path, "Ash", "Bolt")
    club.do(do.NoShow(club.schedule("Ash", "Bolt"), "Bolt"))
    [game] = club.campaign.game.results(club.league).games
    assert ([side.verdict for side in game.sides], game.counts, game.fought) == (["won", "lost"], True, False)


def test_a_round_robin_ends_with_its_last_fixture_and_a_friendly_does_not_count(tmp_path):
    club = billion_suns.Club(tmp_path, "Ash", "Bolt")
    club.do(
        club_do.Arrange(("Ash", "Bolt"), "F", friendly=True),
        club_do.Result("F", scores={"Ash": 3, "Bolt": 3}),
    )
    club.do(club_do.Schedule())
    assert told(club.campaign) == ([([("drew", ("Ash", 3)), ("drew", ("Bolt", 3))], False)], {}, False)
    club.do(club_do.Result("G1", scores={"Ash": 1, "Bolt": 9}))
    assert told(club.campaign)[1:] == ({"Champion": ["Bolt"]}, True)
