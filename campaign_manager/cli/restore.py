"""List a campaign's automatic backups, or put one in its place."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path
from typing import Any

from campaign_manager.campaign import Campaign
from campaign_manager.cli.common import add_file, warn
from campaign_manager.games.common.days import timestamp
from campaign_manager.games.common.words import counted
from campaign_manager.journal.errors import BadInput
from campaign_manager.missing import find_missing, let_go, missing_at
from campaign_manager.storage.backups import Backup, Backups
from campaign_manager.storage.file import Unreadable


def declare(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument(
        "number", metavar="NUMBER", nargs="?", type=int, help="1 is the latest; none lists them"
    )
    parser.add_argument("--let-go", action="store_true", help="stop warning of work that the file lacks")


def run(given: Namespace) -> int:
    from campaign_manager.founding import restore

    if given.let_go:
        return _let_go(Campaign.open(given.file))
    backups = Backups(given.file).all()
    if not backups:
        raise BadInput(f"There is no backup of {given.file} on this computer.")
    if given.number is None:
        print("\n".join(f"{number:3}  {_in_words(backup)}" for number, backup in enumerate(backups, 1)))
        return 0
    if not 1 <= given.number <= len(backups):
        raise BadInput(f"There is no backup {given.number}. They run from 1 to {len(backups)}.")
    existed = given.file.exists()
    aside = restore(given.file, backups[given.number - 1])
    kept = f"The file that would not open is kept as {aside}." if aside else "What was there is now a backup."
    print(f"Restored {_in_words(backups[given.number - 1])}.", *([kept] if existed else []))
    return 0


def _let_go(campaign: Campaign[Any]) -> int:
    """Let go only of the work that the warning named. Any other then gets a warning of its own."""
    if missing := find_missing(campaign):
        let_go(campaign, missing)
        print(f"Let go: {counted(len(missing.steps), 'step')}, the last of them “{missing.steps[-1]}”.")
    return 0


def warn_of_missing_work(path: Path) -> None:
    """Say so if the file has gone back in time. One that cannot be read is left to the command."""
    with suppress(Unreadable):
        if missing := missing_at(path):
            merge = (
                f'To bring it back: campaign-manager merge "{path}" "{missing.path}"\n'
                if missing.path
                else ""
            )
            warn([f'{missing.words}\n{merge}To do without it: campaign-manager restore "{path}" --let-go'])


def offer(error: Unreadable) -> str:
    """What to add to the message of a file that will not open."""
    latest = next(iter(Backups(error.path).all()), None) if error.offers_backup else None
    how = f'campaign-manager restore "{error.path}" 1'
    return f"\nThe latest backup is {_in_words(latest)}. To go back to it: {how}" if latest else ""


def _in_words(backup: Backup) -> str:
    label = backup.label
    holds = f": {label.period}, {counted(label.entries, 'entry', 'entries')}" if label.entries else ""
    return f"{timestamp(label.made)} ({label.occasion}){holds}"
