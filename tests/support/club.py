"""Verbs for stories about a club, and invented clubs of any size."""

import random
from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from campaign_manager import founding
from campaign_manager.club import demo
from campaign_manager.club.game import GAME
from campaign_manager.clubs import keeping
from campaign_manager.clubs.reading import read_all
from campaign_manager.games.common.setup import Name
from tests.support.silent_death.league import Club as League


def league(folder, name, *games, players=("Ash", "Bolt", "Comet"), finish=False):
    """A Silent Death season of one week. Each game is a (winner, loser), fought as a paid battle."""
    story = League(folder, *players, weeks=1, file=f"{name}.campaign")
    story.do(Name(name))
    story.campaign.clock = lambda: datetime.now(UTC)
    for winner, loser in games:
        fight(story, winner, loser)
    if finish:
        story.close_week()
    return story


def fight(story, winner, loser):
    story.give(winner, cp=10)
    story.give(loser, cp=10)
    return story.fight(winner, loser, paid=True)


def club_of(folder, *seasons):
    return keeping.create_club(folder / "tuesday.club", "Tuesday", read_all(s.path for s in seasons).seasons)


def add(club, *seasons):
    return keeping.add(club, read_all(each.path for each in seasons).seasons)


def rows(club, view, *fields):
    return [tuple(getattr(row, field) for field in fields) for row in club.views()[view].rows(club.state)]


def invented_club(path, names, seasons, field, rounds, seed=1):
    """A club whose people have known strengths, which are returned with it. Each round is copied in alone."""
    chance = random.Random(seed)
    members = [demo.Member(name, round(chance.gauss(0, 200))) for name in names]

    def play(club):
        for number in range(seasons):
            game = ("Starfall", "Ironclads")[number % 2]
            plan = demo.Plan(f"Season {number + 1}", "event", game, rounds, field, 7, 100)
            began = datetime(2016, 1, 5, 19, tzinfo=UTC) + timedelta(days=91 * number)
            playing = chance.sample(members, field)
            whole = demo.invented_season(f"s{number}", plan, playing, began, lambda n: chance.randint(1, n))
            for first in range(0, len(whole.games), field // 2):
                club.record(replace(whole, games=whole.games[first : first + field // 2]))

    return founding.create(path, GAME, [Name("An invented club")], play), {
        m.name: m.strength for m in members
    }
