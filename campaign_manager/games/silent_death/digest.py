"""The league's week, for one message in the club's chat."""

from campaign_manager.games.common.bulletin import Digest, Item, Section
from campaign_manager.games.common.words import listed, unaccented
from campaign_manager.games.silent_death import nights
from campaign_manager.games.silent_death.rules.owing import left_undone
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.games.silent_death.views.standings import period, reporting_week

_NAMES_A_LINE = 6  # so that no line outgrows a message


def digest(league: League, results: dict[int, list[Item]], table: Section, *rest: Section) -> Digest:
    """This week's news or, until it has any, the last week's. `results` are by week."""
    week = reporting_week(league)
    title = period(league) if league.finished or not week else f"Week {week} of {league.weeks}"
    fought = Section("Results", items=results.get(week, ()), results=True)
    players = sorted(league.active_players(), key=lambda player: unaccented(player.name))
    alike: dict[str, list[str]] = {}
    for player in () if league.finished else players:
        if owed := _owed(league, player):
            alike.setdefault(listed(owed), []).append(player.name)
    lines = [
        Item(f"{listed(who[first : first + _NAMES_A_LINE])}: {what}")
        for what, who in alike.items()
        for first in range(0, len(who), _NAMES_A_LINE)
    ]
    owing = Section("Who owes what", items=lines)
    since = league.closed[week - 2].closed_at if week >= 2 else None
    weeks = () if league.finished else range(max(league.week, 1), nights.last_week(league) + 1)[:2]
    ahead = [Item(f"Week {each}: {when}") for each in weeks if (when := nights.night_words(league, each))]
    return Digest(title, (fought, table), (*rest, owing, Section("Nights", items=ahead)), since)


def _owed(league: League, player: Player) -> list[str]:
    answers = [
        f"an answer to {league.name_of(battle.challenger)} ({battle.code})"
        for battle in league.unplayed.values()
        if battle.status == "issued" and battle.defender == player.id
    ]
    debt = [f"a debt of {-player.cp} CP"] if player.cp < 0 else []
    return [*answers, *left_undone(league, player), *debt]
