"""Making and opening a club's file, and copying seasons into it."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from campaign_manager import founding
from campaign_manager.campaign import Campaign, Outcome
from campaign_manager.club.actions import CopySeason, copying
from campaign_manager.club.annals import annals_of
from campaign_manager.club.game import GAME
from campaign_manager.club.state import Club
from campaign_manager.club.views.games import day
from campaign_manager.club.views.seasons import seasons
from campaign_manager.clubs.reading import Found, file_name, file_of, found_in, is_there
from campaign_manager.games import DEFAULT_GAME, GAMES
from campaign_manager.games.common.members import Details, SetDetails
from campaign_manager.games.common.setup import Name
from campaign_manager.games.common.words import counted, normalised
from campaign_manager.journal.errors import BadInput
from campaign_manager.journal.records import NOBODY, Author
from campaign_manager.storage import club_links
from campaign_manager.storage.file import OnWait


def create_club(
    path: Path, name: str, found: Sequence[Found] = (), author: Author | None = None
) -> Campaign[Club]:
    """Writes a whole new club or none, with those seasons in it."""
    club = founding.create(path, GAME, [Name(name)], lambda draft: _add(draft, found), author)
    remember(club)
    return club


def create_demo_club(path: Path) -> Campaign[Club]:
    """Makes the demo club and, beside it, the demo campaigns that it has running."""
    club = founding.create_demo(path, GAME)
    club.backs_up = False
    for key in dict.fromkeys((DEFAULT_GAME, *(each.about.kind for each in club.state.seasons.values()))):
        if key in GAMES and (key == DEFAULT_GAME or not GAMES[key].fleets):
            season = founding.create_demo(path.with_name(f"{path.stem} {key}.campaign"), GAMES[key].load())
            with club.signed(NOBODY):
                add(club, [found_in(season)])
    return club


def open_club(path: Path, on_wait: OnWait | None = None) -> Campaign[Club]:
    club: Campaign[Any] = Campaign.open(path, on_wait)
    if club.game.key != GAME.key:
        raise BadInput(f"{path} is a campaign, not a club. The club's file comes first.")
    return club


def add(club: Campaign[Club], found: Sequence[Found]) -> Outcome | None:
    """Copies the seasons in as one step, in place of the club's earlier copies. None if nothing changed."""
    club.refresh()
    outcome = _add(club, found)
    remember(club)
    return outcome


def join_club(campaign: Campaign[Any], path: Path) -> Campaign[Club]:
    """Adds an open campaign to the club at that path, which is returned."""
    club = open_club(path)
    club.author = campaign.author
    add(club, [found_in(campaign)])
    return club


def change_for(club: Campaign[Club], found: Found, state: Club | None = None) -> CopySeason | None:
    about = replace(found.copy.about, file=file_name(club.path, found.path))
    return copying(state or club.state, replace(found.copy, about=about))


def is_older(club: Campaign[Club], found: Found) -> bool:
    """Whether the club has seen a later copy of that campaign."""
    held = club.state.seasons.get(found.copy.campaign)
    return held is not None and found.copy.about.as_of < held.about.as_of


def games_lacking(club: Campaign[Club], found: Found) -> int:
    """How many of the club's games of a season are not in this further copy, as on a second laptop.

    The season's own file lacks none: a game that has gone from that was voided or undone.
    """
    held = club.state.seasons.get(found.copy.campaign)
    if held is None or held.about.file == file_name(club.path, found.path):
        return 0
    return len(set(held.games) - {game.id for game in found.copy.games})


def remember(club: Campaign[Club]) -> None:
    """Notes on this computer which campaigns the club holds, so that each finds it when opened."""
    state = club.state
    running = tuple(
        (row.season, row.status, str(file_of(club.path, state.seasons[row.season_id]) or ""))
        for row in seasons(annals_of(state))
        if not row.finished
    )
    about = club.id, str(club.path.absolute()), state.name, tuple(state.seasons)
    club_links.remember(club_links.KnownClub(*about, running, not club.backs_up, tuple(_files(club))))


def _files(club: Campaign[Club]) -> Iterator[tuple[str, str]]:
    """Where each season's file is. A missing one keeps its last place, since its drive may come back."""
    for season in club.state.seasons.values():
        path = file_of(club.path, season)
        if path and (seen := path if is_there(path) else club_links.last_seen(season.id)):
            yield season.id, str(seen)


def _add(club: Campaign[Club], found: Sequence[Found]) -> Outcome | None:
    if not (changed := [each for each in found if change_for(club, each)]):
        return None
    warnings = tuple(filter(None, (_what_is_lost(club, each) for each in changed)))

    def copy_in() -> None:
        new = [each for each in changed if each.copy.campaign not in club.state.seasons]
        for each in changed:
            if action := change_for(club, each):
                club.take(action)
        for each in reversed(new):  # the latest address first
            _take_details(club, each)

    outcome = club.play(copy_in, f"{counted(len(changed), 'season')} are copied in" if changed[1:] else "")
    return Outcome(outcome.step, (*warnings, *outcome.warnings))


def _what_is_lost(club: Campaign[Club], found: Found) -> str:
    if is_older(club, found):
        return (
            f"{found.path.name} was last changed on {day(found.copy.about.as_of)}, and replaces a later "
            "copy's results. Undo brings those back."
        )
    if lacking := games_lacking(club, found):
        games = counted(lacking, "game")
        return f"{found.path.name} lacks {games} of the copy that it replaces. Undo restores that copy."
    return ""


def _take_details(club: Campaign[Club], found: Found) -> None:
    """Fills in the private details that the club lacks. It never writes over its own."""
    people = club.state.seasons[found.copy.campaign].people
    for member in found.members:
        if (person := people.get(member.player_id)) is None or club.state.people[person].anonymous:
            continue
        own = club.state.details.get(person, Details())
        held = {normalised(heading) for heading, _ in own.further}
        lacking = {
            heading: text for heading, text in member.details.items() if normalised(heading) not in held
        }
        if lacking or (member.notes and not own.notes):
            club.take(SetDetails(person, None if own.notes else member.notes, lacking))
