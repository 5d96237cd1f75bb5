"""Who stands where, who holds the two titles, and what decided it."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from campaign_manager.games.common.standings import with_ranks
from campaign_manager.games.silent_death.settings import Settings
from campaign_manager.games.silent_death.state import Tally

EMPEROR, COMMANDER = "emperor", "commander"
TITLES = {EMPEROR: "Emperor", COMMANDER: "Commander of the armed forces"}


def ratio(tally: Tally, settings: Settings) -> tuple[int, Fraction | int]:
    """Orders win/loss records: undefeated above any ratio, and no decided battle below them all."""
    if tally.losses:
        return 1, Fraction(tally.wins, tally.losses)
    if tally.wins:
        return 2, tally.wins if settings.undefeated == "most-wins" else 0
    return 0, 0


def ranked(tallies: Iterable[Tally], settings: Settings) -> list[tuple[int, Tally]]:
    """Ranks the players by CP and then ratio. Those who dropped out come last."""
    return with_ranks(tallies, lambda tally: (not tally.withdrawn, tally.cp, ratio(tally, settings)))


def may_hold_a_title(tally: Tally, settings: Settings) -> bool:
    return not tally.withdrawn and tally.games >= settings.title_games


def title_holders(order: Sequence[tuple[int, Tally]], settings: Settings) -> dict[str, list[str]]:
    """Who would hold each title if the league ended now. A tie shares it; a Commander needs a win."""
    eligible = [(rank, tally) for rank, tally in order if may_hold_a_title(tally, settings)]
    emperors = [tally.player for rank, tally in eligible if rank == eligible[0][0]]
    barred = emperors if settings.both_titles == "passes-down" else []
    merit = {
        tally.player: (ratio(tally, settings), tally.cp)
        for _, tally in eligible
        if tally.wins and tally.player not in barred
    }
    best = max(merit.values(), default=None)
    return {EMPEROR: emperors, COMMANDER: [player for player, own in merit.items() if own == best]}
