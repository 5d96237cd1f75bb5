"""A campaign's tables. Edits are applied together, as one step."""

from typing import Any

from campaign_manager.exchange.proposals import editing_of
from campaign_manager.games.common.words import listed
from campaign_manager.journal.records import Action
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.tables.editor import UNCHANGED, PackEditor
from ui.widgets.buttons import Button
from ui.widgets.layout import add
from ui.widgets.text import restyle

_OVERTAKEN = "The tables were changed elsewhere meanwhile. Applying puts yours in their place."


class TablesScreen(Screen[Any]):
    def __init__(self, session: Session[Any]) -> None:
        super().__init__(session, "Tables")
        self._editing = editing_of(session.campaign.game)
        self.editor = PackEditor(session.campaign.game.tables(), self._editing.held(session.state))
        self._why_not = UNCHANGED
        self.discard_button = Button("Discard", self._load)
        self.apply_button = Button("Apply", self.apply, "primary", "check")
        export = Button("Export workbook…", self._export, "quiet", "save")
        add(self.toolbar, export, self.discard_button, self.apply_button)
        add(self.body, (self.editor, 1))
        self.editor.changed.connect(self._preview)
        self.editor.grid.typing.connect(self._offer_apply)
        self.setFocusProxy(self.editor)
        self.editor.imported.connect(lambda alone: self.apply("Import") if alone else None)

    def refresh(self) -> None:
        if not self.editor.draft.touched and self._overtaken():
            self._load()
        self._preview()

    def show_subject(self, subject: str) -> None:
        self.editor.show_table(subject)

    def unsaved(self) -> str:
        self.editor.grid.finish_typing()
        return "Your edits to the tables are not applied yet." if self.editor.draft.touched else ""

    def apply(self, verb: str = "Edit") -> None:
        self.editor.grid.finish_typing()
        if why_not := self.editor.why_not():
            self.session.notify(why_not, "bad")
            return
        actions, names = self._actions(), listed(self.editor.edit().tables)
        if not actions:
            self.session.notify("Those edits leave the tables as they were.")
        if not actions or self.session.record(*actions, label=f"{verb} {names}"):
            self._load()

    def _actions(self) -> list[Action]:
        return list(self._editing.change(self.session.state, self.editor.edit()))

    def _overtaken(self) -> bool:
        return self._editing.held(self.session.state) != self.editor.draft.held

    def _export(self) -> None:
        from ui.tables.sharing import export_pack

        export_pack(self.session)

    def _load(self) -> None:
        self.editor.load(self._editing.held(self.session.state))

    def _offer_apply(self, typing: bool) -> None:
        """An open cell may hold just what was missing."""
        self.apply_button.disable_because("" if typing else self._why_not)

    def _preview(self) -> None:
        draft, why_not = self.editor.draft, self.editor.why_not()
        if not why_not:
            why_not = next((self.session.preview(action).why_not for action in self._actions()[:1]), "")
        if not draft.touched:
            words, tone = f"Pack: {draft.held.name}. Type in a cell, or paste from a spreadsheet.", "muted"
        elif why_not or self._overtaken():
            words, tone = (why_not, "bad") if why_not else (_OVERTAKEN, "warning")
        else:
            renamed = "".join(f" {each.old} becomes {each.new} everywhere." for each in draft.renamings)
            words, tone = f"Not applied yet.{renamed} Past entries stay as they were decided.", "accent"
        self.subtitle.setText(words)
        restyle(self.subtitle, "tone", tone)
        self._why_not = why_not
        self._offer_apply(typing=self.editor.grid.state() == self.editor.grid.State.EditingState)
        self.discard_button.disable_because("" if draft.touched else UNCHANGED)
