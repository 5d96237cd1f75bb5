"""What can be entered in a club."""

from typing import Annotated

from msgspec.structs import replace

from campaign_manager.club.copies import About, Copy, Entrant, Match, Title
from campaign_manager.club.state import Club
from campaign_manager.games.common.references import Names, PlayerName
from campaign_manager.journal.records import Action

SeasonName = Annotated[str, Names("season")]


class CopySeason(Action, tag="copy-season"):
    """Copies a campaign's results in, as `club add` does. For a known one, it holds only what changed."""

    campaign: str
    about: About
    entrants: tuple[Entrant, ...] | None = None
    titles: tuple[Title, ...] | None = None
    games: tuple[Match, ...] = ()  # new or corrected
    gone: tuple[str, ...] = ()  # the ids of games that no longer count


class RemoveSeason(Action, tag="remove-season"):
    """Takes a season's results out of the club. Its file is not touched."""

    season: SeasonName


class CloseSeason(Action, tag="close-season"):
    """Counts a season as over although its campaign has not ended, or with closed false as running again."""

    season: SeasonName
    closed: bool = True


class GiveAward(Action, tag="award"):
    """Gives an honour of the club's own for a season, such as Best painted."""

    season: SeasonName
    title: str
    player: PlayerName


class Join(Action, tag="join"):
    """Adds a person who has not played yet."""

    player: str


class Rename(Action, tag="rename"):
    """Changes the name that the club shows. The old one stays among the person's other names."""

    player: PlayerName
    name: str


class SamePerson(Action, tag="same-person"):
    """Joins two people into one, under the name of player."""

    player: PlayerName
    other: PlayerName


class DifferentPeople(Action, tag="different-people"):
    """Says that two people with like names are not one, so that they are not suggested again."""

    player: PlayerName
    other: PlayerName


class SomeoneElse(Action, tag="someone-else"):
    """Gives one of a person's seasons to somebody of another name, who is added if they are new."""

    player: PlayerName
    season: SeasonName
    name: str


class MakeAnonymous(Action, tag="anonymous"):
    """Hides a person's name in the club and all that it publishes, or with anonymous false shows it again."""

    player: PlayerName
    anonymous: bool = True


class MarkInvented(Action, tag="invented"):
    """Says on every page that the club is invented, as the demo is."""


def copying(club: Club, copy: Copy) -> CopySeason | None:
    """The action that makes the club's copy equal this one, or None if it does already."""
    if (held := club.seasons.get(copy.campaign)) is None:
        return CopySeason(copy.campaign, copy.about, copy.entrants, copy.titles, copy.games)
    kept = {game.id for game in copy.games}
    action = CopySeason(
        copy.campaign,
        copy.about,
        None if copy.entrants == held.entrants else copy.entrants,
        None if copy.titles == held.titles else copy.titles,
        tuple(game for game in copy.games if held.games.get(game.id) != game),
        tuple(game for game in held.games if game not in kept),
    )
    unchanged = CopySeason(copy.campaign, replace(held.about, as_of=copy.about.as_of))
    return None if action == unchanged else action
