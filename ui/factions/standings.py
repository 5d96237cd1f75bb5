"""The factions' table, where the selected one stands on each system, and the permissions between them."""

from functools import partial

from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions import lookup
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.games.factions.views.books import Permission, permissions
from campaign_manager.games.factions.views.standings import Standing, period, standings
from campaign_manager.games.factions.views.systems import ControlLine, control, needs_in_words
from ui.factions.commands import FOUND, lacking
from ui.factions.parts import badge_of
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.layout import Card, add, row
from ui.widgets.ranks import rank_column
from ui.widgets.table import Column, RecordTable


def _total(title: str) -> Column[Standing]:
    return Column(title, lambda s: f"{getattr(s, title.lower()):,}", number=True, bold=title == "Systems")


class StandingsScreen(Screen[Galaxy]):
    def __init__(self, session: Session[Galaxy]) -> None:
        super().__init__(session, "Standings")
        self.books_button = Button("Its books", lambda: session.go_to("books", self._chosen()), icon="ledger")
        self.rename_button = Button("Rename…", self._rename, icon="edit")
        add(
            self.toolbar,
            self.books_button,
            self.rename_button,
            Button("Found a faction…", partial(session.ask, FOUND), icon="plus"),
            Button("Print", lambda: session.print_document("standings"), "primary", "print"),
        )
        self.table: RecordTable[Standing] = RecordTable(
            "Standings",
            [
                rank_column(lambda: self.table.rows),
                Column(
                    "Faction",
                    lambda s: s.faction,
                    stretch=True,
                    bold=True,
                    badge=lambda s: badge_of(session.state, s.faction_id),
                    tooltip=lambda s: s.leader and f"Led by {s.leader}",
                ),
                *map(_total, ("Systems", "Outposts", "IP", "XP", "RP", "Credits", "Fleets")),
                Column("Won–lost", lambda s: f"{s.wins}–{s.losses}", number=True),
                Column("Tie-break", lambda s: s.tie_break, colour=lambda _: "muted", optional=True),
            ],
            lambda standing: standing.faction_id,
            empty="Found a faction, and it is ranked here.",
        )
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
        below = row(
            (self._held, 1),
            (Card("Permissions", self.rights, corner=self.grant_button, padding=12), 1),
            spacing=2 * GAP,
        )
        add(self.body, (Card("", self.table, padding=GAP), 4), (below, 5))
        self.table.row_selected.connect(self._show_systems)
        self.rights.row_activated.connect(self._grant)
        self.systems.row_activated.connect(
            lambda line: session.go_to("galaxy", lookup.system(session.state, line.system).id)
        )

    def refresh(self) -> None:
        galaxy = self.session.state
        self.subtitle.setText(f"{period(galaxy)} · Ranked by systems, then outposts elsewhere, then IP")
        self.table.set_rows(standings(galaxy))
        self.table.select_any()
        self.rights.set_rows(permissions(galaxy))
        for button in (self.books_button, self.rename_button, self.grant_button):
            button.disable_because(lacking(galaxy, "faction"))
        self._show_systems()

    def show_subject(self, subject: str) -> None:
        self.table.select(subject)

    def _chosen(self) -> str:
        chosen = self.table.current()
        return chosen.faction_id if chosen else ""

    def _show_systems(self) -> None:
        galaxy, chosen = self.session.state, self._chosen()
        self.systems.set_rows(
            sorted((c for c in control(galaxy) if c.faction_id == chosen), key=lambda c: -c.ip)
        )
        self._held.heading.setText(f"Where {galaxy.name_of(chosen)} has IP" if chosen else "Its systems")

    def _rename(self) -> None:
        if faction := self.session.state.factions.get(self._chosen()):
            self.session.ask(do.SetFaction(faction.name, faction.leader, faction.id))

    def _grant(self) -> None:
        line = self.rights.current()
        pair = (line.by_id, line.to_id) if line else (self._chosen(), "")
        self.session.ask(do.Permit(*pair, self.session.state.rights.get(pair, ())))
