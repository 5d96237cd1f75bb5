"""What each player has still to roll, claim or settle, for the close of a week and for the digest."""

from msgspec.structs import replace

from campaign_manager.games.common.words import counted, listed
from campaign_manager.games.silent_death.ranking import TITLES, ranked, title_holders
from campaign_manager.games.silent_death.rules import benefits
from campaign_manager.games.silent_death.rules.checks import dice_of
from campaign_manager.games.silent_death.state import Holding, League, Player
from campaign_manager.journal.records import Record


class WeeklyRolls(Record):
    """The rolls that one resource still owes its holder, and the least and most CP that they can make."""

    holding: Holding
    weeks: tuple[int, ...]
    least: int
    most: int

    @property
    def words(self) -> str:
        worth = f"{self.least} to {self.most}" if self.least != self.most else self.most
        return f"{counted(len(self.weeks), 'weekly roll')} for {self.holding.resource.name} ({worth} CP)"


def weekly_rolls(league: League, player: Player) -> list[WeeklyRolls]:
    found = []
    for holding in benefits.active(player) if league.week else ():
        if weeks := benefits.weeks_owed(league, player, holding):
            dice = dice_of(holding.resource.weekly_cp)
            least, most = dice.lowest * len(weeks), dice.highest * len(weeks)
            found.append(WeeklyRolls(holding, tuple(weeks), least, most))
    return found


def left_undone(league: League, player: Player) -> list[str]:
    """Phrases such as "2 resources to roll". A loser's chance to buy is not owed, so it is left out."""
    rewards = [
        battle.code
        for (_, claimant), battle in league.unclaimed.items()
        if claimant == player.id and battle.won_by(claimant)
    ]
    draws = sum(draw.player == player.id for draw in league.draws.values())
    used = sum(battle.status == "played" for battle, _ in benefits.unsettled(league, player))
    shares = sum(each.resource.kind == "shared" and not each.partner for each in player.holdings.values())
    counts = (
        (len(rewards), f"{counted(len(rewards), 'reward')} to claim ({', '.join(rewards)})"),
        (draws, f"{counted(draws, 'resource')} to roll"),
        (used, f"{counted(used, 'used temporary', 'used temporaries')} to settle"),
        (shares, f"{counted(shares, 'resource')} to share"),
        (player.starting_picks, f"{counted(player.starting_picks, 'starting resource')} to choose"),
    )
    return [rolls.words for rolls in weekly_rolls(league, player)] + [w for n, w in counts if n > 0]


def titles_at_stake(league: League) -> str:
    """The titles that the weekly rolls still owed could move, in words, or nothing."""
    owed = {player.id: weekly_rolls(league, player) for player in league.active_players()}

    def holders(lucky: str | None) -> dict[str, list[str]]:
        """With the best dice for one player and the worst for the rest. With None, nobody rolls."""
        tallies = []
        for player in league.active_players():
            gain = sum(rolls.most if player.id == lucky else rolls.least for rolls in owed[player.id])
            tallies.append(replace(player.tally(), cp=player.cp + (0 if lucky is None else gain)))
        return title_holders(ranked(tallies, league.settings), league.settings)

    now, cases = holders(None), [holders(lucky) for lucky in ("", *(p for p in owed if owed[p]))]
    moved = (title for title in TITLES if any(set(case[title]) != set(now[title]) for case in cases))
    return listed(f"the {TITLES[title]}" for title in moved)
