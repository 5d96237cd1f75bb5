"""Reading campaign files for a club. They are never changed."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from campaign_manager.campaign import Campaign
from campaign_manager.club.copies import Copy, copy_of
from campaign_manager.club.state import Season
from campaign_manager.games.common.members import PRIVATE_VIEW, MemberRow
from campaign_manager.journal.errors import BadInput, UserError
from campaign_manager.journal.records import Record
from campaign_manager.kinds import CLUB
from campaign_manager.storage.club_links import last_seen
from campaign_manager.storage.file import SUFFIX, OnWait


class Found(Record):
    path: Path
    copy: Copy
    members: tuple[MemberRow, ...] = ()  # their private details, under the people's names


class Haul(Record):
    """What some files and folders hold."""

    seasons: tuple[Found, ...] = ()  # the oldest first, each once
    problems: tuple[str, ...] = ()  # a sentence for each file that could not be read
    twins: tuple[str, ...] = ()  # and for each that is a further copy of one that was


def read_all(paths: Iterable[Path], progress: Callable[[float], None] = lambda done: None) -> Haul:
    """Reads files, and folders with all that is below them. Of several copies, the latest is taken."""
    files: dict[Path, Path] = {}
    problems, found = [], []
    for path in paths:
        inside = list(_campaigns_in(path)) if os.path.isdir(path) else [path]  # noqa: PTH112 (never raises)
        files |= {Path(os.path.realpath(each)): each for each in inside}
        problems += [] if inside else [f"{path} holds no campaign file."]
    for number, path in enumerate(files.values()):
        progress(number / len(files))
        try:
            found.append(read(path))
        except UserError as error:
            problems.append(str(error))
    latest = {each.copy.campaign: each for each in sorted(found, key=_lateness)}
    twins = [_passed_over(each, kept) for each in found if (kept := latest[each.copy.campaign]) is not each]
    seasons = sorted(latest.values(), key=lambda each: each.copy.about.began)
    return Haul(tuple(seasons), tuple(problems), tuple(twins))


def read(path: Path, on_wait: OnWait | None = None) -> Found:
    return found_in(Campaign.open(path, on_wait))


def found_in(campaign: Campaign[Any]) -> Found:
    game, state = campaign.game, campaign.state
    if game.key == CLUB.key:
        raise BadInput(f"{campaign.path} is a club, and only campaigns can be added to one.")
    people = {each.id: each.person for each in game.players(state)}
    rows: Any = game.views[PRIVATE_VIEW].rows(state) if PRIVATE_VIEW in game.views else ()
    members = tuple(
        MemberRow(people[row.player_id], row.notes, row.details, row.player_id)
        for row in rows
        if people.get(row.player_id) and (row.notes or row.details)
    )
    return Found(campaign.path, copy_of(game, state, campaign.journal, ""), members)


def file_name(club: Path, campaign: Path) -> str:
    """The way from a club's folder to a campaign, as the club stores it."""
    target = os.path.realpath(campaign)
    try:
        way = Path(os.path.relpath(target, Path(os.path.realpath(club)).parent)).as_posix()
    except ValueError:  # on another drive
        way = target
    return way.encode(errors="replace").decode()


def file_of(club: Path, season: Season) -> Path | None:
    """The season's file. An invented season has none.

    The way from the club's folder comes first, which holds when the two are moved together. Where this
    computer last saw the file comes second, which holds when the club is moved alone.
    """
    if not season.about.file:
        return None
    usual = Path(os.path.normpath(Path(os.path.realpath(club)).parent / season.about.file))
    if not is_there(usual) and (earlier := last_seen(season.id)) and is_there(earlier):
        return earlier
    return usual


def is_there(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 (Path's own test may raise)


def _passed_over(twin: Found, kept: Found) -> str:
    words = f"{twin.path.name} is a copy of {kept.path.name}, so it counts once."
    if own := {game.id for game in twin.copy.games} - {game.id for game in kept.copy.games}:
        words += f" The later copy lacks {len(own)} of its games. If those should count, merge the two first."
    return words


def _lateness(found: Found) -> tuple[object, ...]:
    """Between equal copies the shorter name wins, since "Winter copy" is seldom the one in use."""
    return found.copy.about.as_of, -len(str(found.path))


def _campaigns_in(folder: Path) -> Iterable[Path]:
    for top, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        visible = (name for name in sorted(names) if not name.startswith("."))
        yield from (Path(top, name) for name in visible if name.lower().endswith(SUFFIX))
