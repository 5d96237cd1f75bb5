"""The factions' table, where the selected one stands on each system, and the permissions between them."""

from functools import partial

from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions import lookup
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.games.factions.views.books import Permission, permissions
from campaign_manager.games.factions.views.standings import FIGURES, Standing, period, standings
from campaign_manager.games.factions.views.systems import ControlLine, control, needs_in_words
from ui.factions.commands import FOUND, lacking
from ui.shell.standings import StandingsScreen
from ui.widgets.buttons import Button
from ui.widgets.layout import Card, add
from ui.widgets.table import Column, RecordTable


class FactionStandings(StandingsScreen[Galaxy, Standing]):
    key, titles = "faction_id", FIGURES
    who, empty, opens, shares = "Faction", "Found a faction, and it is ranked here.", "books", (4, 5)

    def lines(self) -> list[Standing]:
        return standings(self.shown)

    def figures(self) -> list[Column[Standing]]:
        return [
            *super().figures(),
            Column("Tie-break", lambda s: s.tie_break, colour="muted", optional=True),
        ]

    def lay_out(self) -> None:
        session = self.session
        self.books_button = Button(
            "Its books", lambda: session.go_to("books", self.table.chosen_id()), icon="ledger"
        )
        self.rename_button = Button("Rename…", self._rename, icon="edit")
        found = Button("Found a faction…", partial(session.ask, FOUND), icon="plus")
        add(self.toolbar, self.books_button, self.rename_button, found)
        self.systems = RecordTable[ControlLine](
            "Its systems",
            [
                Column("System", lambda c: c.system, bold=True),
                Column("IP", lambda c: c.ip, number=True),
                Column(
                    "For control",
                    needs_in_words,
                    stretch=True,
                    tooltip=lambda c: c.working,
                    colour=lambda c: "muted" if c.needs else "good",
                ),
            ],
            empty="It has no IP anywhere yet.",
        )
        self.rights = RecordTable[Permission](
            "Permissions",
            [
                Column("From", lambda p: p.by),
                Column("To", lambda p: p.to),
                Column("Rights", lambda p: p.rights, stretch=True),
            ],
            empty="No faction has granted another anything.",
        )
        self.grant_button = Button("Grant or change…", self._grant, "quiet", "edit")
        self._held = Card("Its systems", self.systems, padding=12)
        add(
            self.below,
            (self._held, 1),
            (Card("Permissions", self.rights, corner=self.grant_button, padding=12), 1),
        )
        self.rights.row_activated.connect(self._grant)
        self.systems.row_activated.connect(
            lambda line: session.go_to("galaxy", lookup.system(session.state, line.system).id)
        )

    def show_rest(self) -> None:
        galaxy = self.session.state
        self.subtitle.setText(f"{period(galaxy)} · Ranked by systems, then outposts elsewhere, then IP")
        self.table.select_any()
        self.rights.set_rows(permissions(galaxy))
        for button in (self.books_button, self.rename_button, self.grant_button):
            button.disable_because(lacking(galaxy, "faction"))

    def show_chosen(self, line: Standing | None) -> None:
        galaxy, chosen = self.session.state, self.table.chosen_id()
        self.systems.set_rows(
            sorted((c for c in control(galaxy) if c.faction_id == chosen), key=lambda c: -c.ip)
        )
        self._held.heading.setText(f"Where {galaxy.name_of(chosen)} has IP" if chosen else "Its systems")

    def _rename(self) -> None:
        if faction := self.session.state.factions.get(self.table.chosen_id()):
            self.session.ask(do.SetFaction(faction.name, faction.leader, faction.id))

    def _grant(self) -> None:
        line = self.rights.current()
        pair = (line.by_id, line.to_id) if line else (self.table.chosen_id(), "")
        self.session.ask(do.Permit(*pair, self.session.state.rights.get(pair, ())))
