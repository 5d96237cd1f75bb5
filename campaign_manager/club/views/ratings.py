"""The table of ratings, and a person's rating over time."""

from datetime import datetime

from campaign_manager.club.annals import OVERALL, Annals
from campaign_manager.club.ratings import NEWCOMER, START
from campaign_manager.games.common.standings import with_ranks
from campaign_manager.games.common.words import unaccented
from campaign_manager.journal.records import Record

ALL_GAMES = "All games"
EXPLANATION = (
    f"Everybody starts at {START}, and 200 points more wins about three games in four. The true strength "
    "is within the ± two times in three. A rating marked ? rests on few games. Forfeits are not rated."
)
_RECENT = 5


class RatingRow(Record):
    rank: int
    player: str
    rating: int
    margin: int
    games: int
    provisional: bool
    trend: int  # over the last five games
    peak: int
    last_played: datetime
    game: str
    player_key: str

    @property
    def marked(self) -> str:
        return f"{self.rating}{'?' if self.provisional else ''}"


class Point(Record):
    at: datetime
    rating: int
    margin: int


def ratings(annals: Annals, game: str = OVERALL) -> list[RatingRow]:
    """The best first. Somebody without a rated game has no rating."""
    rated = annals.ratings(game)
    people = sorted((p for p in annals.people if p in rated.of), key=lambda p: unaccented(annals.names[p]))
    return [
        RatingRow(
            rank,
            annals.names[person],
            (skill := rated.skill(person)).rating,
            skill.margin,
            len(changes := rated.of[person]),
            skill.provisional,
            skill.rating - changes[-_RECENT:][0].before[person].rating,
            START + round(max(change.after[person].mean for change in changes)),
            annals.whole.by_key[changes[-1].contest.key].match.at,
            game or ALL_GAMES,
            person,
        )
        for rank, person in with_ranks(people, lambda person: rated.skill(person).rating)
    ]


def ratings_by_game(annals: Annals) -> list[RatingRow]:
    return [row for game in annals.game_titles for row in ratings(annals, game)]


def course(annals: Annals, person: str, game: str = OVERALL) -> list[Point]:
    """A person's rating before their first rated game, and after each."""
    points = [
        Point(
            annals.whole.by_key[each.contest.key].match.at, (skill := each.after[person]).rating, skill.margin
        )
        for each in annals.ratings(game).of.get(person, ())
    ]
    return [Point(points[0].at, NEWCOMER.rating, NEWCOMER.margin), *points] if points else []


def scale(points: list[Point]) -> range:
    """Round ratings for a chart's axis, which enclose the points and their margins."""
    low = min(point.rating - point.margin for point in points)
    high = max(point.rating + point.margin for point in points)
    step = 100 * (1 + (high - low) // 600)
    return range(low // step * step, high + step, step)


def year_marks(points: list[Point]) -> list[tuple[int, int]]:
    """The place of each year's first point, and the year. One that would crowd the last is left out."""
    marks: list[tuple[int, int]] = []
    for place, point in enumerate(points):
        year = point.at.astimezone().year
        if not marks or (year > marks[-1][1] and year != points[place - 1].at.astimezone().year):
            marks += [(place, year)] if not marks or place - marks[-1][0] > len(points) / 14 else []
    return marks
