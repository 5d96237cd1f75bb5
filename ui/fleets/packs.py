"""Installing, starting and removing the packs that a player's fleets are priced from."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from campaign_manager.games.common.cells import quoted
from campaign_manager.games.common.editing import HeldPack
from campaign_manager.games.common.words import counted, listed, some_of
from campaign_manager.journal.errors import UserError
from campaign_manager.library import Arrival, load_any_pack, rules_of
from ui.fleets.open_fleet import OpenFleet
from ui.widgets.dialog import Dialog, confirm
from ui.widgets.fields import TextField
from ui.widgets.form import Form
from ui.widgets.text import banner, muted

_MOST_NOTICES = _MOST_NAMED = 4


def install(parent: QWidget, opened: OpenFleet[Any, Any], path: Path) -> None:
    library = opened.library
    game, pack = load_any_pack(path, opened.fleet.game if opened.id else "")
    catalogue = rules_of(game).catalogue(pack)
    tables = [t for t in rules_of(game).tables if not t.dice and pack.tables.get(t.name)]
    holds = [f"{len(pack.tables[table.name])} {table.title.lower()}" for table in tables]
    budget = rules_of(game).check(rules_of(game).blank(catalogue), catalogue, {}).budget
    intro = f"{path.name} holds {listed(holds) or 'no ships'}. Its fleets are built to {budget} points."
    dialog, form = Dialog(parent, "Install a pack", "Install", intro=intro), Form()
    name, effect = TextField("Pack name", pack.name), banner()
    form.add_row("Pack name", name)
    dialog.body.addLayout(form)
    dialog.body.addWidget(effect)
    for notice in [notice for notice in pack.notices if notice not in pack.loans][:_MOST_NOTICES]:
        dialog.body.addWidget(muted(notice, wrap=True))

    def explain() -> None:
        taken = library.pack_named(game, name.value())
        users = [
            f for f in opened.fleets.values() if f.game == game and library.pack_named(game, f.pack) == taken
        ]
        if taken:
            kept = "Give it another name to keep both."
            text = f"It replaces your pack of this name, and reprices {counted(len(users), 'fleet')}. {kept}"
            edits = fate_of_edits(library.arrival(game, replace(pack, name=taken)))
            effect.show_text(f"{text} {edits}".strip(), "warning")
        else:
            effect.show_text("It is remembered, and new fleets use it.", "accent")
        dialog.confirm_button.set_text("Replace" if taken else "Install")
        dialog.confirm_button.disable_because("" if name.value() else "Give the pack a name.")

    name.changed.connect(explain)
    explain()
    if dialog.ask():
        _adopt(opened, game, replace(pack, name=name.value()))
        opened.noticed.emit(f"Installed {quoted(name.value())}.", "good")


def fate_of_edits(arrival: Arrival) -> str:
    merger, said = arrival.merger, []
    if merger.carried:
        said.append(f"What you added stays: {_some_of(merger.carried)}.")
    if merger.overruled:
        said.append(f"The new figures for {_some_of(merger.overruled)} take the place of yours,")
        said.append(f"which are kept in the pack {quoted(arrival.spare)}.")
    return " ".join(said)


def _some_of(names: Sequence[str]) -> str:
    return some_of(map(quoted, names), _MOST_NAMED)


def start_empty(parent: QWidget, opened: OpenFleet[Any, Any]) -> None:
    from ui.fleets.pack_dialog import PackDialog
    from ui.tables.naming import ask_free_name

    game, intro = opened.fleet.game, "For your club's own ships. You can paste them from a spreadsheet next."
    if name := ask_free_name(parent, "New empty pack", "", opened.library.pack_names(game), intro):
        _adopt(opened, game, HeldPack(name, {table.name: () for table in rules_of(game).tables}))
        PackDialog(parent, opened).ask()


def remove(parent: QWidget, opened: OpenFleet[Any, Any]) -> None:
    name = opened.pack.name
    text = f"{quoted(name)} goes, with your edits to it. Fleets that were built with it keep all their ships."
    if confirm(parent, "Remove this pack?", text, "Remove", danger=True):
        opened.save()
        opened.library.uninstall(opened.fleet.game, name)
        opened.reload()


def _adopt(opened: OpenFleet[Any, Any], game: str, pack: HeldPack) -> None:
    """Open a fleet of that pack: the present one if it was waiting for the pack, or else a new one."""
    library = opened.library
    opened.save()
    if opened.not_saved:
        raise UserError(opened.not_saved)
    library.install(game, pack)
    opened.reload()
    name = library.pack_named(game, pack.name)
    mine = opened.fleet if opened.id and opened.fleet.game == game else None
    if mine and library.pack_named(game, mine.pack) == name:
        return
    fresh = replace(library.blank(game), player=opened.fleet.player if opened.id else "")
    if mine and any(problem.code == "empty" for problem in opened.verdict.problems):
        opened.edit(replace(fresh, name=mine.name), "Change the pack")
    elif mine and len(library.check(replace(mine, pack=name)).problems) < len(opened.verdict.problems):
        opened.edit(replace(mine, pack=name), "Change the pack")
    else:
        opened.add(fresh)
