"""Making a campaign file: a new one, a demo, or one brought back from a backup."""

import random
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from campaign_manager.campaign import Campaign
from campaign_manager.exchange.packs import LoadedPack, read_pack
from campaign_manager.file_names import check_name
from campaign_manager.games.game import Game
from campaign_manager.journal.errors import BadInput
from campaign_manager.journal.records import NOBODY, Action, Author
from campaign_manager.journal.rules import S
from campaign_manager.storage.backups import Backup, Backups
from campaign_manager.storage.durability import put_in_place
from campaign_manager.storage.file import CampaignFile, Unreadable, damaged, scratch_beside
from campaign_manager.storage.last_steps import LastSteps

_DEMO_SEED = 7


def load_pack(game: Game[Any], path: Path | None = None) -> LoadedPack:
    """The pack in a folder or a workbook, or else the game's starter pack."""
    pack = read_pack(game.key, game.tables(), path)
    return replace(pack, name="Starter pack") if path is None and game.starter_note else pack


def opening(game: Game[Any], name: str, pack: LoadedPack) -> Sequence[Action]:
    adopted = game.editing().adopt(pack.about) if pack.about and game.editing else ()
    return [*game.opening(name, pack.name, pack.tables, pack.invented), *adopted]


def create(
    path: Path,
    game: Game[S],
    first: Sequence[Action],
    then: Callable[[Campaign[S]], object] | None = None,
    author: Author | None = None,
) -> Campaign[S]:
    """Write a whole new file or none, never over another. `first` cannot be undone; `then` plays on."""
    _check_unused(path)
    with scratch_beside(path) as scratch:
        file = CampaignFile(scratch)
        file.initialise(game.key)
        draft = Campaign(file, game)
        draft.backs_up, draft.author = False, author or draft.author
        with draft.transaction():
            draft.play(lambda: [draft.take(action) for action in first], kind="opening")
            if then:
                then(draft)
        _check_unused(path)
        put_in_place(scratch, path)
    return Campaign.open(path)


def create_demo(path: Path, game: Game[S]) -> Campaign[S]:
    """Make a demo campaign: the same story every time, dated so that it has reached today."""
    chance, now = random.Random(_DEMO_SEED), datetime.now(UTC)

    def play(draft: Campaign[S]) -> None:
        draft.die = lambda sides: chance.randint(1, sides)
        game.demo(draft, draft.die, now)

    return create(path, game, opening(game, "Demo", load_pack(game)), play, NOBODY)


def restore(path: Path, backup: Backup) -> Path | None:
    """Put a backup in the file's place. What was there is backed up or, if it will not open, set aside.

    Returns where a damaged file went.
    """
    source = Campaign.open(backup.path)
    with scratch_beside(path) as scratch:
        # Copied first, since backing up the present may thin this very backup away.
        source.file.copy_to(scratch)
        present, take_its_place = _back_up_the_present(path), partial(put_in_place, scratch, path.resolve())
        if present is None:
            return Backups(path).set_aside(then=take_its_place)
        take_its_place()
    # Going back is a choice, so what is left behind is not missed.
    LastSteps(path, source.id).let_go(present - {step.id for step in source.journal.steps})
    return None


def _back_up_the_present(path: Path) -> set[str] | None:
    """Returns the file's steps, or None if it is damaged or gone."""
    try:
        present = Campaign.open(path)
        if faults := present.file.faults():
            raise damaged(path, faults[0])
    except Unreadable as error:
        if not error.offers_backup:
            raise
        return None
    if not present.back_up("Before restoring"):
        raise BadInput(f"Nothing was restored, because {path} could not be backed up first.")
    return {step.id for step in present.journal.steps}


def _check_unused(path: Path) -> None:
    check_name(path)
    if path.exists() or path.is_symlink():
        raise BadInput(f"{path} exists already, and is never overwritten. Choose another name.")
