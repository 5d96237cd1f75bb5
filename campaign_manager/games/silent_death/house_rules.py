"""What the two house rules mean for one player, in the words of the standings and the ledger."""

from campaign_manager.games.common.words import counted
from campaign_manager.games.silent_death.state import League, Player


def short_of_games(league: League, player: Player) -> str:
    least, games = league.settings.title_games, player.tally().games
    if games >= least or player.withdrawn:
        return ""
    return f"No title{'' if league.finished else ' yet'}: {games} of the {counted(least, 'game')} needed"


def caught_up(player: Player) -> int:
    return sum(line.cp for line in player.ledger if line.rule == "catch-up")


def notes_on(league: League, player: Player) -> str:
    """Both rules. It is empty where neither touches the player."""
    cp = caught_up(player)
    notes = (
        short_of_games(league, player),
        f"Has {cp} catch-up CP for joining late" if cp else "",
    )
    return ". ".join(filter(None, notes))
