"""The exact odds of a draw for one house, before any CP is spent on it."""

from collections import Counter
from fractions import Fraction

from campaign_manager.games.silent_death.pack import Resource, Tier
from campaign_manager.games.silent_death.rules.draws import landing, table
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.records import Record

OVER = "Over 100: any, or a tier up"
_MOST_STEPS = 10


class Odds(Record):
    """A draw's chances after rerolls. A preferred neighbour is on offer too, so they can add up past 1."""

    boost: int  # in CP
    bonus: int  # added to the roll
    over: Fraction
    offered: dict[Resource, Fraction]


class OddsRow(Record):
    house: str
    tier: str
    boost: int
    result: str
    chance: str  # an exact fraction


def odds(league: League, tier: Tier, house: str, boost: int) -> Odds:
    bonus = boost // league.settings.boost_price * league.settings.boost_bonus
    offered: Counter[Resource] = Counter()
    over = stops = 0
    for face in range(1, 101):
        try:
            found = landing(league.pack, tier, house, face + bonus)
        except Impossible:  # a gap in the table, where the roll would be refused and made again
            continue
        stops += found.stage != "roll"
        if found.stage == "over":
            over += 1
        else:
            offered.update(found.choices)
    chances = {row: Fraction(offered[row], stops or 1) for row in table(league.pack, tier)}
    return Odds(boost, bonus, Fraction(over, stops or 1), chances)


def boosts(league: League) -> list[int]:
    """0, 5, 10 ... CP, up to where going over 100 is certain."""
    settings = league.settings
    steps = min(-(-100 // settings.boost_bonus), _MOST_STEPS) if settings.boost_bonus else 0
    return [step * settings.boost_price for step in range(steps + 1)]


def odds_rows(league: League) -> list[OddsRow]:
    """The odds for each house in play, on the tables that a reward can be boosted on."""
    tiers: tuple[Tier, ...] = ("minor", "major")
    rows = []
    for house in dict.fromkeys(player.house for player in league.active_players()):
        for tier, boost in ((tier, boost) for tier in tiers for boost in boosts(league)):
            found = odds(league, tier, house, boost)
            results = [(OVER, found.over), *((row.name, chance) for row, chance in found.offered.items())]
            rows += [OddsRow(house, tier, boost, result, str(chance)) for result, chance in results]
    return rows
