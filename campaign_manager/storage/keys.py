"""Players' keys to a campaign, and how it is served. They are in the data folder, and never in its file.

Each key is one small file, named by its hash, so that the window, the server and a command need no lock.
"""

import hashlib
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import msgspec
from msgspec.structs import replace

from campaign_manager.files import delete, patiently, replacing
from campaign_manager.journal.errors import BadInput
from campaign_manager.journal.records import Record
from campaign_manager.storage.home import data_folder, hashed_name

_ASKING_LASTS = timedelta(hours=12)


class Holder(Record):
    """Whose a key is."""

    hash: str
    player: str
    made: datetime
    deputy: bool = False
    asking: bool = False  # picked on the page, and not yet let in

    @property
    def code(self) -> str:
        """Four digits that a phone and the window both show, so that the right phone is let in."""
        return f"{int(self.hash[:8], 16) % 10_000:04}"


class Serving(Record):
    address: str = ""  # where phones last found the campaign, for printed codes
    port: int = 0  # kept, so that printed codes go on working
    network: str = ""  # the name of the Wi-Fi to join first
    members_only: bool = False  # the public pages need a key too


def hash_of(key: str) -> str:
    """A key is long and random, so a plain hash is as hard to reverse as a slow one."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


class Keys:
    def __init__(self, campaign_id: str) -> None:
        self._folder = data_folder() / "phones" / hashed_name(campaign_id.encode())

    def issue(self, player: str, *, deputy: bool = False, asking: bool = False) -> str:
        """Make a key of 160 random bits. This is the only time that it can be read."""
        key = secrets.token_hex(20)
        self._keep(Holder(hash_of(key), player, datetime.now(UTC), deputy, asking))
        return key

    def holder(self, key: str) -> Holder | None:
        return self._read(self._folder / f"{hash_of(key)}.key")

    def holders(self) -> list[Holder]:
        found = filter(None, map(self._read, self._folder.glob("[!.]*.key")))
        return sorted(found, key=lambda holder: holder.made)

    def is_deputy(self, player: str) -> bool:
        return any(each.deputy for each in self.holders() if each.player == player)

    def let_in(self, holder: Holder) -> None:
        self._keep(replace(holder, asking=False, deputy=self.is_deputy(holder.player)))

    def set_deputy(self, player: str, deputy: bool) -> None:
        for holder in self.holders():
            if holder.player == player and not holder.asking:
                self._keep(replace(holder, deputy=deputy))

    def revoke(self, player: str) -> int:
        """End all of a player's keys, and return how many there were."""
        own = [holder for holder in self.holders() if holder.player == player]
        for holder in own:
            self.end(holder)
        return len(own)

    def end(self, holder: Holder) -> None:
        with self._changing():
            for suffix in ("key", "seen"):
                delete(self._folder / f"{holder.hash}.{suffix}")

    def mark_seen(self, holder: Holder) -> None:
        with suppress(OSError):
            (self._folder / f"{holder.hash}.seen").touch()

    def last_seen(self, holder: Holder) -> datetime | None:
        try:
            return datetime.fromtimestamp((self._folder / f"{holder.hash}.seen").stat().st_mtime, UTC)
        except OSError:
            return None

    def serving(self) -> Serving:
        try:
            return msgspec.json.decode(patiently((self._folder / "serving.json").read_bytes), type=Serving)
        except FileNotFoundError:
            return Serving()
        except (OSError, ValueError):  # the choice is lost, so the safer one stands
            return Serving(members_only=True)

    def change_serving(self, **changes: object) -> None:
        self._write("serving.json", replace(self.serving(), **changes))

    def _read(self, path: Path) -> Holder | None:
        try:
            holder = msgspec.json.decode(patiently(path.read_bytes), type=Holder)
            if holder.asking and datetime.now(UTC) - holder.made > _ASKING_LASTS:
                path.unlink()
                return None
        except (OSError, ValueError):
            return None
        return holder

    def _keep(self, holder: Holder) -> None:
        self._write(f"{holder.hash}.key", holder)

    def _write(self, name: str, record: Record) -> None:
        with self._changing():
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with replacing(self._folder / name) as draft:
            draft.write_bytes(msgspec.json.encode(record))

    @contextmanager
    def _changing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise BadInput(f"The keys in {self._folder} cannot be changed: {error.strerror}.") from None
