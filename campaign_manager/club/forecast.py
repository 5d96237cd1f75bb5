"""What the club can say of a game that is still to be played, and of a field to be seeded."""

from collections.abc import Sequence

from campaign_manager.club.annals import OVERALL, Annals
from campaign_manager.club.ratings import Skill, chance, percent
from campaign_manager.club.state import Season
from campaign_manager.club.views.careers import meetings
from campaign_manager.club.views.games import Tally, tally
from campaign_manager.games.common.words import counted
from campaign_manager.journal.records import Record

_ENOUGH_GAMES = 5


class Forecast(Record):
    """Two players' past and prospects, from the first one's side."""

    player: str
    opponent: str
    record: Tally
    chance: int | None  # per cent; None while neither has a rated game
    game: str  # whose ratings it rests on, or OVERALL
    provisional: bool

    @property
    def brief(self) -> str:
        """For a table's cell, such as "3–1 · 64%"."""
        met = str(self.record)
        return met if self.chance is None else f"{met} · {self.chance}%{'?' if self.provisional else ''}"

    @property
    def sentence(self) -> str:
        wins, losses, draws = self.record.wins, self.record.losses, self.record.draws
        drawn = f", with {counted(draws, 'draw')}" if draws else ""
        if not self.record.games:
            met = "they have never met"
        elif wins == losses:
            met = f"they are level at {wins}–{losses}{drawn}"
        else:
            leader = self.player if wins > losses else self.opponent
            met = f"{leader} leads {max(wins, losses)}–{min(wins, losses)}{drawn}"
        met = f"At the club, {met}."  # it stands beside words about this season alone
        if self.chance is None:
            return met
        favourite = self.player if self.chance > 50 else self.opponent
        odds = f"{favourite}'s chance of a win is {max(self.chance, 100 - self.chance)}%"
        odds = "Their chances are even" if self.chance == 50 else odds
        return f"{met} {odds}{', on few games' if self.provisional else ''}."


def forecast(annals: Annals, season: Season, entrant: str, opponent: str) -> Forecast | None:
    """None if either is the computer or is anonymous, since their campaign shows who they are."""
    one, other = season.people.get(entrant), season.people.get(opponent)
    if not (one and other) or one == other or any(annals.club.people[p].anonymous for p in (one, other)):
        return None
    game = _best_ratings(annals, annals.game_title(season), (one, other))
    ratings, names = annals.ratings(game), {each.id: each.person for each in season.entrants}
    ours, theirs = ratings.skill(one), ratings.skill(other)
    return Forecast(
        names[entrant],
        names[opponent],
        tally(dict(played.meetings(one))[other] for played in meetings(annals, one, other)),
        percent(chance([ours], [theirs])) if one in ratings.of or other in ratings.of else None,
        game,
        ours.provisional or theirs.provisional,
    )


def seeds(annals: Annals, season: Season) -> list[str]:
    """The season's entrants, the best rated first. Each is rated in this game, or else over all games."""

    def skill(entrant: str) -> Skill:
        person = season.people.get(entrant, "")
        return annals.ratings(_best_ratings(annals, annals.game_title(season), [person])).skill(person)

    return sorted((each.id for each in season.entrants), key=lambda entrant: -skill(entrant).mean)


def _best_ratings(annals: Annals, game: str, people: Sequence[str]) -> str:
    """The game's own ratings if each of them has played enough of it, and otherwise the overall ones."""
    played = annals.ratings(game).of
    return game if all(len(played.get(person, ())) >= _ENOUGH_GAMES for person in people) else OVERALL
