"""The map, and what there is to know and do at the place picked on it."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from campaign_manager.games.common.words import counted, listed
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.grids import LAST, Grid, grid_name, read_grid
from campaign_manager.games.factions.influence import controller, open_grids
from campaign_manager.games.factions.state import UNCLAIMED, Fleet, Galaxy, System
from campaign_manager.games.factions.views.fleets import condition
from campaign_manager.games.factions.views.systems import (
    closed_to,
    control_of,
    garrisons_in_words,
    goods_in_words,
    marks,
    needs_in_words,
    siege_in_words,
)
from ui import theme
from ui.factions.commands import CHART, lacking
from ui.factions.glyphs import KEY, SIDE, GalaxyMap, Sample, star_of
from ui.factions.parts import Offer, badge, offer_grid
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.starmap.panel import MapPanel
from ui.theme import GAP
from ui.widgets.buttons import Button
from ui.widgets.fields import Picker, Tick
from ui.widgets.layout import Card, ScrollColumn, add, clear, column, divider, panel, row
from ui.widgets.text import ElidedLabel, Label, banner, heading, muted, set_tooltip, wrapped

_NOBODY = "nobody"
_HELP = (
    "Pick a system to see who holds it, and what each faction still needs for control.\n\n"
    "Double-click empty space to chart a system there. With “Drag systems” ticked, drag one to another grid."
)


def _grid_at(x: float, y: float) -> Grid | None:
    grid = round(x / SIDE), round(y / SIDE)
    return grid if min(grid) >= 1 and max(grid) <= LAST else None


class _Key(QWidget):
    """The map's symbols, on two lines where one is too short."""

    def __init__(self) -> None:
        super().__init__()
        self._entries = [
            panel(row(Sample(look), ElidedLabel(words, "caption", "muted"), spacing=2))
            for words, look in KEY.items()
        ]
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(GAP // 2)
        self._lay_out(len(self._entries))

    def resizeEvent(self, event: QResizeEvent) -> None:
        needed = sum(entry.sizeHint().width() + GAP // 2 for entry in self._entries)
        self._lay_out(len(self._entries) // (1 + (needed > self.width())))

    def _lay_out(self, across: int) -> None:
        for place, entry in enumerate(self._entries):
            self._grid.removeWidget(entry)
            self._grid.addWidget(entry, *divmod(place, across))


class GalaxyScreen(Screen[Galaxy]):
    def __init__(self, session: Session[Galaxy]) -> None:
        super().__init__(session, "Galaxy")
        self.place = ""  # a system's id, or a grid's name
        self.map = GalaxyMap(self._describe)
        self.map.empty = "Chart a system, or import a table of them."
        self.panel, self.details = MapPanel(self.map, "Find a system or fleet"), ScrollColumn()
        self.open_to, self.dragging = Picker("Open grids"), Tick("Drag systems")
        self.open_to.setFixedWidth(30 * GAP)
        add(self.panel.tools, self.dragging)
        add(self.panel.body, _Key())
        add(
            self.toolbar,
            self.open_to,
            Button("Import a table", partial(session.go_to, "tables", "systems"), icon="tables"),
            Button("Print", lambda: session.print_document("map"), icon="print"),
            Button("Chart a system…", lambda: self._chart(read_grid(self.place)), "primary", "plus"),
        )
        self.offers = column()
        side = Card("", (self.details, 1), self.offers, padding=12)
        side.setFixedWidth(39 * GAP)
        self.body.addLayout(row((self.panel, 1), side, spacing=2 * GAP))
        self.map.picked.connect(self._pick)
        self.map.space_picked.connect(
            lambda x, y: self._pick(grid_name(grid) if (grid := _grid_at(x, y)) else "")
        )
        self.map.space_activated.connect(lambda x, y: self._chart(_grid_at(x, y)))
        self.map.activated.connect(self._open)
        self.map.dropped.connect(self._drop)
        self.open_to.changed.connect(self._tint)
        self.dragging.changed.connect(lambda: setattr(self.map, "draggable", self.dragging.value()))

    def refresh(self) -> None:
        galaxy = self.session.state
        self.map.set_map([star_of(mark) for mark in marks(galaxy)])
        invented = (
            " · the starter sector is invented"
            if any(system.invented for system in galaxy.systems.values())
            else ""
        )
        self.subtitle.setText(f"{counted(len(galaxy.systems), 'system')}{invented}")
        factions = ((faction.id, f"Open to {faction.name}") for faction in galaxy.factions.values())
        self.open_to.offer([(_NOBODY, "Open grids: not shown"), *factions])
        self._tint()
        self._pick(self.place)

    def show_subject(self, subject: str) -> None:
        self.map.show_star(subject)
        self._pick(subject)

    def _tint(self) -> None:
        faction = self.session.state.factions.get(self.open_to.value())
        self.map.tint(
            open_grids(self.session.state, faction.id) if faction else (),
            theme.player_colour(faction.colour if faction else 0),
        )

    def _chart(self, grid: Grid | None) -> None:
        self.session.ask(do.SetSystem("", grid_name(grid)) if grid else CHART)

    def _edit(self, system: System, grid: Grid | None = None) -> do.SetSystem:
        return do.SetSystem(system.name, grid_name(grid or system.grid), system.notes, system.id)

    def _open(self, star: str) -> None:
        if system := self.session.state.systems.get(star):
            self.session.ask(self._edit(system))

    def _drop(self, star: str, x: float, y: float) -> None:
        system, grid = self.session.state.systems.get(star), _grid_at(x, y)
        if system and grid and grid != system.grid:
            self.session.record(self._edit(system, grid))

    def _fleets(self, place: str) -> list[Fleet]:
        return [f for f in self.session.state.fleets.values() if (f.system or grid_name(f.grid)) == place]

    def _describe(self, place: str) -> str:
        galaxy, system = self.session.state, self.session.state.systems.get(place)
        lines = [
            galaxy.place_name(system.grid, place) if system else f"Deep space in {place}",
            siege_in_words(galaxy, place),
        ]
        lines += (
            [
                f"{c.faction}: {c.ip} IP. {needs_in_words(c)}"
                for c in control_of(galaxy, system, everyone=False)
            ]
            if system
            else []
        )
        return "\n".join(filter(None, (*lines, listed(fleet.name for fleet in self._fleets(place)))))

    def _pick(self, place: str) -> None:
        galaxy, body = self.session.state, self.details.body
        system, grid = galaxy.systems.get(place), read_grid(place)
        self.place = place if system or grid else ""
        clear(body)
        clear(self.offers)
        if system:
            self._show_system(system)
        elif grid:
            add(body, heading(f"Deep space in {place}"))
            self._show_fleets_and_goods(goods_in_words(galaxy, galaxy.adrift.get(grid)))
            fleet = next((each.id for each in self._fleets(place)), "")
            if not fleet:
                add(body, muted("No fleet is here. Double-click to chart a system in this grid.", wrap=True))
            offers: list[Offer] = [
                ("Bring a fleet…", do.Move("", place), lacking(galaxy, "fleet")),
                (
                    "Salvage…",
                    do.Transfer(UNCLAIMED, fleet),
                    "" if fleet else "It takes a fleet in deep space here.",
                ),
            ]
            add(self.offers, offer_grid(self.session, offers, 2))
        else:
            add(
                body,
                heading("Factions"),
                *(row(badge(galaxy, f.id), (ElidedLabel(f.name), 1)) for f in galaxy.factions.values()),
            )
            add(body, divider(), muted(_HELP, wrap=True))

    def _show_system(self, system: System) -> None:
        galaxy, body, id_ = self.session.state, self.details.body, system.id
        holder, siege, closed = controller(galaxy, system), galaxy.sieges.get(id_), closed_to(galaxy, system)
        about = (
            grid_name(system.grid),
            f"Controlled by {galaxy.name_of(holder)}" if holder else "Nobody controls it",
            system.notes,
        )
        add(body, column(heading(system.name), muted(" · ".join(filter(None, about)), wrap=True), spacing=2))
        if siege:
            add(
                body,
                banner(f"{siege_in_words(galaxy, id_)}, against {galaxy.name_of(siege.against)}.", "warning"),
            )
        for garrison in garrisons_in_words(galaxy, system):
            add(body, wrapped(f"Garrison: {garrison}"))
        self._show_fleets_and_goods(goods_in_words(galaxy, system.stocks.get("")))
        add(body, divider())
        for line in control_of(galaxy, system):
            barred = closed.get(line.faction_id, "")
            denied = (holder, line.faction_id) in system.denials
            words = needs_in_words(line) + (
                ". No access" if barred else (". Denied, to no effect now" if denied else "")
            )
            name = row((ElidedLabel(line.faction, "strong"), 1), Label(f"{line.ip} IP"))
            needs = Label(words, "caption", "muted" if line.needs else "good", wrap=True)
            made = panel(row(badge(galaxy, line.faction_id), (column(name, needs, spacing=0), 1)))
            set_tooltip(made, f"{line.working} {barred}".strip())
            add(body, made)
        fleets, no_faction = self._fleets(id_), lacking(galaxy, "faction")
        besieger = next((fleet.id for fleet in fleets if fleet.faction != holder), "")
        offers: list[Offer] = [
            ("Score an entry…", do.Enter("", "", id_, "ip", 0), no_faction),
            ("Move goods…", do.Transfer("", "", system=id_), no_faction),
            ("Bring a fleet…", do.Move("", id_), lacking(galaxy, "fleet")),
            ("Garrison…", do.SetGarrison(id_, holder, -1), no_faction),
            ("Subjugate…", do.Subjugate(id_), "It is subjugated already." * siege.subjugated)
            if siege
            else ("Blockade…", do.Blockade(besieger), "" if besieger else "No hostile fleet is here."),
            ("Lift blockade…", do.LiftSiege(id_), "")
            if siege
            else ("Deny…", do.Deny(id_, ""), "" if holder else "Nobody controls it."),
            ("Edit…", self._edit(system), ""),
            ("Remove…", do.RemoveSystem(id_), ""),
        ]
        add(self.offers, offer_grid(self.session, offers, 2))

    def _show_fleets_and_goods(self, goods: str) -> None:
        galaxy, body = self.session.state, self.details.body
        for fleet in self._fleets(self.place):
            show = Button(
                "",
                partial(self.session.go_to, "fleets", fleet.id),
                "quiet",
                "chevron-right",
                f"Show {fleet.name}",
            )
            words = column(
                ElidedLabel(fleet.name),
                ElidedLabel(f"Fleet · {condition(galaxy, fleet)}", "caption", "muted"),
                spacing=0,
            )
            add(body, row(badge(galaxy, fleet.faction), (words, 1), show))
        if goods:
            add(body, wrapped(f"Dropped here, unclaimed: {goods}", "warning"))
