"""The fleet library: what a player drafts outside any league, and the packs that it is priced from."""

from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from campaign_manager.exchange.fleet_files import parse_fleet
from campaign_manager.exchange.packs import STARTER_NAME, ForAnotherGame, LoadedPack, read_pack
from campaign_manager.games.common.cells import name_key, quoted
from campaign_manager.games.common.editing import HeldPack, PackEdit, Renaming
from campaign_manager.games.common.fleets import AnyFleet, AnyRules, Owned, Verdict
from campaign_manager.games.common.own_rows import Merger, OwnRows, merged, own_after_edit
from campaign_manager.games.common.tables import typed_rows
from campaign_manager.games.fleets import FLEET_GAMES
from campaign_manager.journal.errors import BadInput
from campaign_manager.journal.records import Record
from campaign_manager.storage.library import DamagedLibrary, LibraryFile


class Shelved(Record):
    id: int
    fleet: AnyFleet


class KeptPack(HeldPack):
    own: OwnRows = msgspec.field(default_factory=dict)


class ReadyPack(Record):
    held: HeldPack
    catalogue: Any  # the game's own


class Arrival(Record):
    """What installing a pack does to the player's edits of the one that it replaces."""

    merger: Merger
    spare: str = ""  # the name under which the edited pack is kept, if any edit is overruled


def rules_of(game: str) -> AnyRules:
    return FLEET_GAMES[game].load()


def load_any_pack(path: Path, likeliest: str = "") -> tuple[str, LoadedPack]:
    """The pack in a workbook or a folder, with the key of the game that can read it."""
    refusals = []
    for game in sorted(FLEET_GAMES, key=lambda key: key != likeliest):
        try:
            return game, read_pack(game, rules_of(game).tables, path)
        except BadInput as refusal:
            refusals.append(refusal)
    raise min(refusals, key=lambda refusal: isinstance(refusal, ForAnotherGame))


class Library:
    """The player's fleets, packs and miniatures. Each change is saved at once; reads are cached."""

    def __init__(self) -> None:
        self.file = LibraryFile()
        self.unreadable = 0  # fleets that `fleets` passed over, such as those of a game added since
        self._ready: dict[tuple[str, str, str], ReadyPack] = {}
        self._installed: dict[str, dict[str, str]] = {}
        self._owned: dict[str, Owned] = {}

    def forget(self) -> None:
        """Empty the caches, since another window may have changed the library."""
        self._installed.clear()
        self._owned.clear()

    def fleets(self, game: str = "") -> list[Shelved]:
        """All the fleets, the latest changed first."""
        found, self.unreadable = [], 0
        for id, data in self.file.fleets():
            try:
                found.append(Shelved(id, parse_fleet(data.encode(), "A fleet")))
            except BadInput:
                self.unreadable += 1
        return [each for each in found if game in ("", each.fleet.game)]

    def add(self, fleet: AnyFleet) -> Shelved:
        return Shelved(self.file.add_fleet(fleet.game, _json(fleet)), fleet)

    def save(self, shelved: Shelved) -> None:
        self.file.save_fleet(shelved.id, shelved.fleet.game, _json(shelved.fleet))

    def blank(self, game: str, like: AnyFleet | None = None) -> AnyFleet:
        """A new fleet, for the player and the pack of an earlier one."""
        pack = self.pack(game, like.pack if like and like.game == game else "")
        fleet: AnyFleet = rules_of(game).blank(pack.catalogue)
        return replace(fleet, pack=pack.held.name, player=like.player if like else "")

    def check(self, fleet: AnyFleet) -> Verdict:
        return rules_of(fleet.game).check(fleet, self.catalogue_of(fleet), self.owned(fleet.game))

    def catalogue_of(self, fleet: AnyFleet) -> Any:
        """The fleet's pack, with any ships that came with the fleet and that the pack lacks."""
        return rules_of(fleet.game).supplied(fleet, self.pack_of(fleet).catalogue)

    def for_sending(self, fleet: AnyFleet) -> AnyFleet:
        """The fleet with its pack's figures written in. Without that pack, it keeps its own."""
        if self.lacks_pack(fleet):
            return fleet
        sent: AnyFleet = rules_of(fleet.game).for_sending(fleet, self.pack_of(fleet).catalogue)
        return sent

    def installed(self, game: str) -> dict[str, str]:
        """When each pack was changed, by name, the latest first."""
        if game not in self._installed:
            self._installed[game] = self.file.packs(game)
        return self._installed[game]

    def pack_names(self, game: str) -> list[str]:
        return list(dict.fromkeys([*self.installed(game), FLEET_GAMES[game].starter or STARTER_NAME]))

    def pack_named(self, game: str, name: str) -> str:
        """A pack's name as the library spells it, or nothing if it is not installed."""
        return next((own for own in self.pack_names(game) if name_key(own) == name_key(name)), "")

    def lacks_pack(self, fleet: AnyFleet) -> bool:
        return bool(fleet.pack) and not self.pack_named(fleet.game, fleet.pack)

    def pack_of(self, fleet: AnyFleet) -> ReadyPack:
        return self.pack(fleet.game, fleet.pack)

    def pack(self, game: str, name: str = "") -> ReadyPack:
        """The pack of that name, or else the latest installed, or else the starter pack."""
        name = self.pack_named(game, name) or self.pack_names(game)[0]
        key = (game, name, self.installed(game).get(name, ""))
        if key not in self._ready:
            held = self._stored(game, name) if key[2] else read_pack(game, rules_of(game).tables, None)
            if not key[2] and FLEET_GAMES[game].starter:
                held = HeldPack(name, held.tables)
            self._ready[key] = ReadyPack(held, rules_of(game).catalogue(held))
        return self._ready[key]

    def arrival(self, game: str, pack: HeldPack) -> Arrival:
        if not (name := self.pack_named(game, pack.name)):
            return Arrival(Merger(pack.tables, {}))
        mine = self.pack(game, name).held
        merger = merged(rules_of(game).tables, _own(mine), mine.tables, pack.tables)
        if not merger.overruled:
            return Arrival(merger)
        spares = (f"{name} (my edits{f' {n}' if n > 1 else ''})" for n in count(1))
        return Arrival(merger, next(spare for spare in spares if not self.pack_named(game, spare)))

    def install(self, game: str, pack: HeldPack) -> Arrival:
        """Install a pack in place of any of that name, keeping the player's own edits."""
        arrival = self.arrival(game, pack)
        rules_of(game).catalogue(pack)  # a pack that cannot be used changes nothing
        if arrival.spare:
            mine = self.pack(game, pack.name).held
            self._keep(game, replace(mine, name=arrival.spare), _own(mine), {})
        self._keep(game, replace(pack, tables=arrival.merger.tables), arrival.merger.own, {})
        return arrival

    def edit_pack(self, game: str, pack: HeldPack, renamings: Sequence[Renaming] = ()) -> None:
        """Save an edit of a pack, and carry its renamings into the fleets built with it."""
        rules, before = rules_of(game), self.pack(game, pack.name).held
        followers = {}
        for each in self.fleets(game) if renamings else ():
            if self.pack_of(fleet := each.fleet).held.name == before.name and not self.lacks_pack(fleet):
                for renaming in renamings:
                    fleet = rules.renamed(fleet, renaming)
                followers[each.id] = _json(fleet)
        # What the tables only imply, such as the list of houses, was not typed by the player.
        old, new = (rules.edited(each, PackEdit({}, each.invented)).tables for each in (before, pack))
        own = own_after_edit(rules.tables, _own(before), old, new)
        self._keep(game, pack, own, followers)
        self._own_under_new_names(game, renamings)

    def _own_under_new_names(self, game: str, renamings: Sequence[Renaming]) -> None:
        """Count a renamed ship's miniatures under its new name. The old stays if another pack has it."""
        owned, rules = dict(self.owned(game)), rules_of(game)
        for renaming in (each for each in renamings if each.table == "ships"):
            for name in [name for name in owned if name_key(name) == name_key(renaming.old)]:
                owned.setdefault(renaming.new, owned[name])
                packs = (self.pack(game, each).catalogue for each in self.pack_names(game))
                if name != renaming.new and not any(name in rules.miniatures(each) for each in packs):
                    del owned[name]
        if owned != self.owned(game):
            self.set_owned(game, owned)

    def uninstall(self, game: str, name: str) -> None:
        self.file.back_up()
        self.file.remove_pack(game, name)
        self.forget()

    def owned(self, game: str) -> Owned:
        if game not in self._owned:
            self._owned[game] = self.file.owned(game)
        return self._owned[game]

    def set_owned(self, game: str, owned: Owned) -> None:
        self.file.save_owned(game, {name: count for name, count in owned.items() if count > 0})
        self.forget()

    def _keep(self, game: str, pack: HeldPack, own: OwnRows, fleets: Mapping[int, str]) -> None:
        name = self.pack_named(game, pack.name) or pack.name
        kept = KeptPack(name, dict(pack.tables), pack.invented, dict(pack.about), own)
        rules_of(game).catalogue(kept)  # a pack that cannot be used is refused before it is kept
        self.file.save_pack(game, name, _json(kept), fleets)
        self.forget()

    def _stored(self, game: str, name: str) -> HeldPack:
        try:
            held = msgspec.json.decode(self.file.pack(game, name), type=KeptPack)
            tables = typed_rows(rules_of(game).tables, held.tables)
        except msgspec.MsgspecError:
            raise DamagedLibrary(f"The pack {quoted(name)} in {self.file.path} is damaged.") from None
        return replace(held, tables=tables)


def _own(pack: HeldPack) -> OwnRows:
    return pack.own if isinstance(pack, KeptPack) else {}


def _json(record: Record) -> str:
    return msgspec.json.encode(record).decode()
