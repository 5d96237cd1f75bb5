"""The demo club: three invented years of leagues and one-day events."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from msgspec.structs import replace

from campaign_manager.club import actions as do
from campaign_manager.club.copies import About, Entrant, Match, Part, Title
from campaign_manager.club.state import Club
from campaign_manager.games import DEFAULT_GAME, GAMES
from campaign_manager.games.common.members import SetDetails
from campaign_manager.games.common.results import Verdict
from campaign_manager.games.common.scorekeeper import Playable
from campaign_manager.games.common.setup import Name
from campaign_manager.games.common.standings import with_ranks
from campaign_manager.journal.decision import DieSource
from campaign_manager.journal.records import Record, Request

NAME = "The Tuesday Irregulars"
EVENT = "event"  # the key of the game that has no rules of its own
_HOUSES = ("Ashgrove", "Calloway", "Drummond", "Isolde", "Marrow", "Quillon", "Tamarind", "Zephrine")


class Member(Record):
    name: str
    strength: int  # in rating points above the usual
    gain: int = 0  # with each season
    first: int = 0  # the first and the last season in which they play
    last: int = 99


class Plan(Record):
    name: str
    kind: str
    game: str
    rounds: int
    field: int
    days_apart: float
    unit: int  # about a winning score


_MEMBERS = (
    Member("Afterburn", 230, -8),
    Member("Blackout", 60),
    Member("Comet", -130, 6),
    Member("Deadeye", 150),
    Member("Echo", -140, 32),
    Member("Flint", 90, 8, first=3),
    Member("Gremlin", -60),
    Member("Halo", -40, 14, first=6),
    Member("Ironside", 190, last=6),
    Member("Jinx", -210, 10),
    Member("Kestrel", 20, last=9),
    Member("Lodestar", -100, 10, first=4),
    Member("Mirage", 70, first=8),
    Member("Nightjar", -170, last=4),
    Member("Old Smokey", 0),
)
# They come only to the open events.
_VISITORS = tuple(
    Member(name, 150 - 45 * place)
    for place, name in enumerate(
        ("Deneb", "Altair", "Izar", "Capella", "Mizar", "Electra", "Hadar", "Kochab")
    )
)


def play(club: Playable[Club], die: DieSource, now: datetime) -> None:
    league, other = GAMES[DEFAULT_GAME], [each for each in GAMES.values() if each.fleets][-1]
    plans = (
        Plan("Spring league", league.key, league.title, 7, 10, 7, 200),
        Plan("Summer league", other.key, other.title, 7, 8, 7, 12),
        Plan("Harvest open", EVENT, "Starfall (invented)", 4, 16, 0.08, 20),
        Plan("Winter league", league.key, league.title, 7, 10, 7, 200),
    )
    club.record(Name(NAME), do.MarkInvented())
    for number, (plan, began) in enumerate(_calendar(plans, now)):
        present = [each for each in _MEMBERS if each.first <= number <= each.last]
        present += _VISITORS if plan.kind == EVENT else ()
        field = sorted(present, key=lambda _: die(1000))[: min(plan.field, len(present) // 2 * 2)]
        if number == 6:  # a second spelling, for the club to be asked about
            field = [replace(each, name="Old Smoky") if each is _MEMBERS[-1] else each for each in field]
        copied = invented_season(
            f"demo-{number}", replace(plan, name=f"{plan.name} {began.year}"), field, began, die, number
        )
        club.record(Request(copied, at=copied.about.as_of))
        if plan.kind == EVENT:
            painter = field[die(len(field)) - 1].name
            club.record(
                Request(do.GiveAward(copied.campaign, "Best painted", painter), at=copied.about.as_of)
            )
    club.record(SetDetails("Echo", "Keeps the key to the hall.", {"Email": "echo@example.org"}))


def _calendar(plans: Sequence[Plan], now: datetime) -> list[tuple[Plan, datetime]]:
    """The last twelve seasons, each in its own months, that ended before today's could have begun."""
    starts = ((3, 3), (6, 9), (9, 20), (11, 1))
    seasons = [
        (plan, now.replace(year=year, month=month, day=day, hour=19 if plan.days_apart > 1 else 10, minute=0))
        for year in range(now.year - 4, now.year + 1)
        for plan, (month, day) in zip(plans, starts, strict=True)
    ]
    return [(plan, began) for plan, began in seasons if began + timedelta(days=80) < now][-12:]


def invented_season(
    key: str, plan: Plan, field: Sequence[Member], began: datetime, die: DieSource, number: int = 0
) -> do.CopySeason:
    """A finished season of rounds, in which each game is won as often as the players' strengths say."""
    seats = list(range(len(field)))
    games: list[Match] = []
    houses = [_HOUSES[(sum(map(ord, each.name)) + (die(4) == 1)) % len(_HOUSES)] for each in field]
    for turn in range(plan.rounds):
        for table in range(len(field) // 2):
            pair = seats[table], seats[-1 - table]
            strengths = [field[seat].strength + field[seat].gain * number for seat in pair]
            results = _results(strengths[0] - strengths[1], plan.unit, die)
            parts = tuple(
                Part(str(seat), side, *results[side], houses[seat] if plan.kind == DEFAULT_GAME else "")
                for side, seat in enumerate(pair)
            )
            at, code = began + timedelta(days=turn * plan.days_apart, minutes=table), f"G{len(games) + 1}"
            games.append(Match(code, at, parts, code, f"Round {turn + 1}"))
        seats.insert(1, seats.pop())
    merits = {str(seat): [0, 0] for seat in seats}
    for part in (part for game in games for part in game.parts):
        merits[part.entrant][0] += {"won": 3, "drew": 1, "lost": 0}[part.verdict]
        merits[part.entrant][1] += part.score or 0
    entrants = tuple(
        Entrant(
            seat,
            field[int(seat)].name,
            houses[int(seat)] if plan.kind == DEFAULT_GAME else "",
            rank,
            f"{merits[seat][0]} points",
        )
        for rank, seat in with_ranks(merits, merits.__getitem__)
    )
    champions = Title("Champion", tuple(each.id for each in entrants if each.rank == 1))
    about = About(plan.name, plan.game, began, games[-1].at, "Finished", True, kind=plan.kind)
    return do.CopySeason(key, about, entrants, (champions,), tuple(games))


def _results(lead: int, unit: int, die: DieSource) -> list[tuple[Verdict, int]]:
    high = unit * (69 + die(60)) // 100
    if die(25) == 1:
        return [("drew", high), ("drew", high)]
    results: list[tuple[Verdict, int]] = [("won", high), ("lost", high * (14 + die(80)) // 100)]
    return results if die(1000) <= 1000 / (1 + 10 ** (-lead / 400)) else results[::-1]
