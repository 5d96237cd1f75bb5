"""The edits that a phone can make to the fleet that it is building."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import replace

from campaign_manager.games.common.fleets import AnyFleet, ForeignRoster
from campaign_manager.games.silent_death.fleets import editing
from campaign_manager.games.silent_death.fleets.carried import supplied
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue
from campaign_manager.games.silent_death.fleets.fleet import MOST_OF_A_LINE, Fleet, Line, Skill, crewed
from campaign_manager.games.silent_death.fleets.prices import unpriced
from campaign_manager.games.silent_death.pack import Mount
from campaign_manager.games.silent_death.state import Player
from campaign_manager.journal.errors import BadInput, plain_words
from campaign_manager.journal.records import Record
from campaign_manager.web.uploads import read_pasted, read_upload

_Text = Annotated[str, msgspec.Meta(max_length=200)]


class Draft(Record):
    fleet: Fleet = Fleet()
    roster: ForeignRoster | None = None  # while there is one, it stands in place of the fleet
    touched: bool = False  # until then, the draft follows the fleet that was handed in


class Edit(Record):
    edit: Literal[
        "", "name", "add", "count", "crew", "call", "refit", "upload", "paste", "clear", "reset"
    ] = ""
    line: int = 0
    ship: _Text = ""  # on an edit of a line, the ship that the phone showed there
    name: _Text = ""
    pilot: _Text = ""
    change: int = 0
    skills: Annotated[tuple[Skill, ...], msgspec.Meta(max_length=101)] = ()
    mount: Mount | None = None  # for a refit: one more weapon, or else None to strip it bare
    content: str = ""  # a file in base64, or a pasted list


def edited(sent: Any, wanted: Mapping[str, Any], me: Player, catalogue: Catalogue) -> tuple[Draft, str]:
    """The draft after one edit, and anything to say of it."""
    try:
        edit = msgspec.convert(wanted, Edit)
    except msgspec.ValidationError as error:
        raise BadInput(f"That edit cannot be read: {plain_words(error)}.") from None
    try:
        draft = msgspec.convert(sent or {}, Draft)
    except msgspec.ValidationError:
        draft = Draft()
    if not draft.touched or edit.edit == "reset":
        handed = me.fleet.priced if me.fleet and not me.fleet.priced.foreign else None
        draft = Draft(unpriced(handed) if handed else Fleet(name=f"{me.name}'s fleet"))
    match edit.edit:
        case "" | "reset":
            return draft, ""
        case "clear":
            return Draft(Fleet(name=draft.fleet.name), touched=True), ""
        case "upload" | "paste":
            brought, notes = _read(edit, catalogue)
            if isinstance(brought, ForeignRoster):
                return Draft(draft.fleet, brought, True), notes
            if not isinstance(brought, Fleet):
                raise BadInput("That fleet is for another game.")
            return Draft(replace(brought, name=brought.name or draft.fleet.name), touched=True), notes
    return Draft(_changed(draft.fleet, edit, supplied(draft.fleet, catalogue)), touched=True), ""


def _changed(fleet: Fleet, edit: Edit, catalogue: Catalogue) -> Fleet:
    if edit.edit == "name":
        return replace(fleet, name=edit.name)
    if edit.edit == "add":
        if (ship := catalogue.ship(edit.ship)) is None:
            raise BadInput(f"The league has no ship called “{edit.ship}”.")
        return editing.added(fleet, crewed(ship))[0]
    if not 0 <= edit.line < len(fleet.ships) or fleet.ships[edit.line].ship != edit.ship:
        raise BadInput("That ship is no longer on that line.")
    line = _changed_line(editing.with_seats_filled(fleet.ships[edit.line], catalogue), edit)
    return (
        editing.changed(fleet, [edit.line], lambda _: line)
        if line.count > 0
        else editing.removed(fleet, [edit.line])
    )


def _changed_line(line: Line, edit: Edit) -> Line:
    match edit.edit:
        case "count":
            return replace(line, count=min(line.count + edit.change, MOST_OF_A_LINE))
        case "call":
            return replace(line, name=edit.name, pilot=edit.pilot)
        case "refit":
            return replace(line, refit=(*(line.refit or ())[:98], edit.mount) if edit.mount else ())
    for seat, skill in enumerate(edit.skills):
        line = editing.with_skill(line, seat, skill)
    return line


def _read(edit: Edit, catalogue: Catalogue) -> tuple[AnyFleet | ForeignRoster, str]:
    if edit.edit == "upload":
        return read_upload(edit.name, edit.content, Fleet().game, catalogue)
    return read_pasted(edit.content, Fleet().game, catalogue)
