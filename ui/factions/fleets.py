"""Every fleet, and the sheet of the one selected."""

from functools import partial

from campaign_manager.games.common.words import counted, listed, signed
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.rules.checks import why_frozen
from campaign_manager.games.factions.state import UNCLAIMED, Fleet, Galaxy
from campaign_manager.games.factions.strength import immunities, why_unfit
from campaign_manager.games.factions.views.fleets import FleetRow, ShipLine, fleet_row, fleets, ship_lines
from ui.factions.commands import MUSTER, lacking
from ui.factions.parts import Offer, badge, badge_of, offer_grid
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.shell.times import local_time
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.empty_state import EmptyState
from ui.widgets.layout import Card, add, clear, column, panel, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import ElidedLabel, Label, banner, heading, muted

_ICONS = {"frozen": ("clock", "accent"), "unfit": ("warning", "warning"), "blockading": ("target", "muted")}


class FleetsScreen(Screen[Galaxy]):
    def __init__(self, session: Session[Galaxy]) -> None:
        super().__init__(session, "Fleets")
        self.books_button = Button(
            "Its books", lambda: session.go_to("books", self.table.chosen_id()), icon="ledger"
        )
        self.print_button = Button(
            "Print sheet",
            lambda: session.print_document("fleet-sheets", only=self.table.chosen_id()),
            icon="print",
        )
        self.form_button = Button("Form a fleet…", partial(session.ask, MUSTER), "primary", "plus")
        add(self.toolbar, self.books_button, self.print_button, self.form_button)
        self.table = RecordTable[FleetRow](
            "Fleets",
            [
                Column(
                    "Fleet",
                    lambda f: f.fleet,
                    stretch=True,
                    bold=True,
                    badge=lambda f: badge_of(session.state, f.faction_id),
                    icons=lambda f: [_ICONS[f.condition_key]] if f.condition_key in _ICONS else [],
                    tooltip=lambda f: f"{f.faction}, at {f.where}. {f.condition}.",
                ),
                Column("Fights at", lambda f: f.fights_at, number=True),
            ],
            lambda fleet: fleet.fleet_id,
        )
        self.table.row_selected.connect(self._show_fleet)
        self.ships = RecordTable[ShipLine](
            "Ships",
            [
                Column("Ship", lambda s: s.ship, bold=True),
                Column("Class and role", lambda s: s.what),
                Column("Score", lambda s: s.score, number=True),
                Column("XP", lambda s: s.xp, number=True),
                Column("Dice", lambda s: s.dice, number=True),
                Column("Bays", lambda s: s.bays, number=True),
                Column("Aboard", lambda s: s.aboard, stretch=True, colour="muted"),
            ],
        )
        self.ships.row_activated.connect(lambda ship: session.go_to("entries", ship.ship_id))
        listing, self.top = Card("", self.table, padding=GAP), column(spacing=12)
        listing.setFixedWidth(35 * GAP)
        self._both = panel(row(listing, (Card("", self.top, (self.ships, 1)), 1), spacing=2 * GAP))
        self.nothing = EmptyState("fleets", "", "")
        self._empty = Card("", self.nothing)
        add(self.body, (self._both, 1), (self._empty, 1))

    def refresh(self) -> None:
        galaxy = self.session.state
        known = {each.fleet_id for each in self.table.rows}
        self.table.set_rows(fleets(galaxy))
        if known and (new := galaxy.fleets.keys() - known):
            self.table.select(min(new))
        self.table.select_any()
        docked = sum(berth in galaxy.systems for berth in galaxy.berths.values())
        self.subtitle.setText(
            f"{counted(len(galaxy.berths) - docked, 'starship')} in fleets, {docked} docked"
        )
        self.nothing.say(
            "No fleet has been formed",
            "Form one from the starships that are docked at a system."
            if docked
            else "Score some starships in Entries, then form a fleet of them.",
        )
        self._both.setVisible(bool(galaxy.fleets))
        self._empty.setVisible(not galaxy.fleets)
        self.form_button.disable_because(lacking(galaxy, "starship"))
        for button in (self.books_button, self.print_button):
            button.disable_because(lacking(galaxy, "fleet"))
        self._show_fleet()

    def show_subject(self, subject: str) -> None:
        self.table.select(subject)

    def _show_fleet(self) -> None:
        galaxy = self.session.state
        clear(self.top)
        if not (fleet := galaxy.fleets.get(self.table.chosen_id())):
            return
        line = fleet_row(galaxy, fleet)
        facts = {
            "Fights at": line.fights_at,
            "RP / total Score": f"{line.rp} / {line.score}",
            "Slots": f"{line.slots} / {galaxy.settings.slots}",
            "Grids a week": str(line.speed),
            "Credits": f"{line.credits:,}",
        }
        name = column(
            heading(fleet.name), muted(f"{line.faction} · {line.where} · {line.condition}"), spacing=2
        )
        tiles = (
            (column(Label(label, "caption", "muted"), ElidedLabel(fact, "heading"), spacing=0), 1)
            for label, fact in facts.items()
        )
        add(self.top, row(badge(galaxy, fleet.faction), (name, 1)), row(*tiles))
        if note := why_frozen(galaxy, fleet.id) or why_unfit(galaxy, fleet):
            add(self.top, banner(note, "accent" if galaxy.freezing(fleet.id) else "warning"))
        self.ships.set_rows(ship_lines(galaxy, fleet))
        notes = (
            [f"Upgrades: {listed(f'{u.name} ({signed(u.modifier)})' for u in galaxy.upgrades(fleet))}."]
            if galaxy.upgrades(fleet)
            else []
        )
        for ban in immunities(galaxy, fleet, self.session.campaign.clock()):
            attacker = galaxy.name_of(
                ban.faction if galaxy.settings.immunity == "faction" else ban.attacker[0]
            )
            notes.append(f"Immune to {attacker} until {local_time(ban.until)}.")
        add(
            self.top,
            *([muted(" ".join(notes), wrap=True)] if notes else []),
            offer_grid(self.session, self._offers(fleet), 5),
        )

    def _offers(self, fleet: Fleet) -> list[Offer]:
        galaxy, id_ = self.session.state, fleet.id
        frozen, store = why_frozen(galaxy, id_), fleet.faction if fleet.system else UNCLAIMED
        fit = "" if why_unfit(galaxy, fleet) else "Its RP cover its total Score."
        adrift = "" if fleet.system else "It is in deep space."
        siege = galaxy.sieges.get(fleet.system)
        return [
            ("Move…", do.Move(id_, ""), frozen),
            ("Attack…", do.Declare(id_, ""), ""),
            ("Lift blockade…", do.LiftSiege(fleet.system), "")
            if siege and siege.fleet == id_
            else ("Blockade…", do.Blockade(id_), frozen or adrift),
            ("Repair…", do.Repair(id_), frozen or fit),
            ("Load…", do.Transfer(store, id_), frozen),
            ("Unload…", do.Transfer(id_, store), frozen),
            ("Fit an upgrade…", do.FitUpgrade(id_, ""), frozen),
            ("Change ships…", do.Muster(fleet.name, fleet.ships, fleet.carried, fleet=id_), frozen),
            ("Disband…", do.Disband(id_), frozen or adrift),
        ]
