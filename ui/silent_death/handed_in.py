"""The fleet that each player has handed in, checked against today's pack and their budget."""

from pathlib import Path

from campaign_manager.games.common.words import counted, listed, unaccented
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.fleets.priced import PricedLine
from campaign_manager.games.silent_death.inspection import catalogue_of, pricing_again
from campaign_manager.games.silent_death.invented import invented_ships_note
from campaign_manager.games.silent_death.rules import why_not_now
from campaign_manager.games.silent_death.secrecy import may_see_latest
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.fleets import FleetRow, crew, fleets, times
from ui.shell.plug import Screen
from ui.shell.session import Session
from ui.silent_death.forms.hand_in import HandInForm
from ui.silent_death.standings_table import badge_of
from ui.theme import GAP, Tone
from ui.widgets.buttons import Button
from ui.widgets.layout import Card, ScrollColumn, add, column, panel, row
from ui.widgets.table import Column, RecordTable
from ui.widgets.text import Label, banner, muted, title, wrapped

_MOST_NAMED = 3


class FleetsScreen(Screen[League]):
    def __init__(self, session: Session[League]) -> None:
        super().__init__(session, "Fleets")
        self.hand_in_button = Button("Hand in a fleet…", self._hand_in, "primary", "plus")
        add(
            self.toolbar,
            Button("Send the ships…", self._send, icon="save", tip="A workbook for everyone's builder"),
            Button("Print rosters", lambda: self._print_all("rosters"), icon="print"),
            Button("Print cards", lambda: self._print_all("ship-cards"), icon="print"),
            self.hand_in_button,
        )
        self.table = RecordTable[FleetRow](
            "Fleets",
            [
                Column(
                    "Player", lambda each: each.player, bold=True, badge=badge_of(lambda: self.session.state)
                ),
                Column("Fleet", lambda each: each.fleet, stretch=True),
                Column("Points", lambda each: each.total if each.fleet else "", number=True),
                Column(
                    "Budget", lambda each: each.budget, number=True, tooltip=lambda each: each.budget_working
                ),
                Column("Status", lambda each: each.status, colour=_tone),
            ],
            lambda each: each.player_id,
            empty="Add the players first. A league can be played without any fleet handed in.",
        )
        self.table.row_selected.connect(self._show_fleet)
        self.table.row_activated.connect(self._hand_in)
        self.ships = RecordTable[PricedLine](
            "Ships",
            [
                Column("Ship", _ships_of, stretch=True),
                Column("Crew", crew, colour="muted"),
                Column("TPV", lambda line: line.tpv, number=True, tooltip=lambda line: line.arithmetic),
                Column("Total", lambda line: line.total, number=True, bold=True),
            ],
            empty="Hand in a list from a file, a chat or paper, or build one for this player.",
        )
        self.name, self.facts = title(), muted(wrap=True)
        self.problems, self.notes = wrapped(tone="bad"), Label("", "caption", "muted", wrap=True)
        self._remarks = ScrollColumn(self.problems, self.notes)
        self.builder_button = Button("Open in the builder", self._build, icon="edit")
        self.list_button = Button(
            "A battle's list…", lambda: session.ask(do.UseFleet("", self.table.chosen_id()))
        )
        self.print_button = Button(
            "Print roster",
            lambda: session.print_document("rosters", only=self.table.chosen_id()),
            icon="print",
        )
        self.illegal_button = Button(
            "Found illegal later…", lambda: session.ask(do.LetStand("", self.table.chosen_id(), ""))
        )
        self._card = Card(
            "",
            column(self.name, self.facts, spacing=0),
            (self.ships, 1),
            self._remarks,
            row(self.builder_button, self.print_button),
            row(self.list_button, self.illegal_button),
        )
        self._card.setFixedWidth(52 * GAP)
        self.new_prices, self.price_button = banner(tone="warning"), Button("", self._price_again)
        self._repricing = panel(row((self.new_prices, 1), self.price_button))
        add(self.body, self._repricing)
        add(self.body, row((Card("", self.table, padding=GAP), 1), self._card, spacing=2 * GAP))

    def refresh(self) -> None:
        league = self.session.state
        rows = sorted(fleets(league), key=lambda each: unaccented(each.player))
        handed = sum(bool(each.fleet) for each in rows)
        lists = [player.fleet.priced for player in league.active_players() if player.fleet]
        note = invented_ships_note(league.pack, (line.ship for each in lists for line in each.lines))
        if not league.pack.ships:
            note = "The league has no ships yet: fleets bring them."
        self.subtitle.setText(f"{handed} of {len(rows)} handed in. {note}")
        self._offer_new_prices()
        self.hand_in_button.disable_because(
            why_not_now(league, do.HandIn) or ("" if rows else "Add a player first.")
        )
        self.table.set_rows(rows)
        self.table.select_any()
        self._show_fleet()

    def show_subject(self, subject: str) -> None:
        self.table.select(subject)

    def _hand_in(self) -> None:
        self.session.ask(do.HandIn(self.table.chosen_id()))

    def _at_new_prices(self) -> list[do.HandIn]:
        league = self.session.state
        catalogue, players = catalogue_of(league), [] if league.finished else league.active_players()
        return [draft for player in players for draft in pricing_again(league, catalogue, player)]

    def _offer_new_prices(self) -> None:
        drafts = self._at_new_prices()
        names = list(dict.fromkeys(self.session.state.name_of(draft.player) for draft in drafts))
        whose = listed(names) if len(names) <= _MOST_NAMED else counted(len(names), "player")
        self.new_prices.setText(f"The ship table has changed since {whose} handed in.")
        self.price_button.set_text("Price it again" if len(drafts) == 1 else "Price them again")
        self._repricing.setVisible(bool(drafts))

    def _price_again(self) -> None:
        """The legal ones are one step. Each of the others is shown, to be mended or let through."""
        drafts = self._at_new_prices()
        if legal := [draft for draft in drafts if self.session.preview(draft).allowed]:
            self.session.record(*legal, label=f"{counted(len(legal), 'fleet')} priced again")
        for draft in drafts:
            if draft not in legal:
                self.session.ask(draft)

    def _send(self) -> None:
        from ui.tables.sharing import export_pack

        export_pack(self.session)

    def _build(self) -> None:
        from ui.silent_death.league_builder import open_in_builder

        open_in_builder(self.session, self.session.state.players[self.table.chosen_id()])

    def _print_all(self, document: str) -> None:
        """While fleets are hidden, a print holds only the selected player's."""
        chosen = self.table.chosen_id()
        self.session.print_document(
            document, only="" if may_see_latest(self.session.state, chosen) else chosen
        )

    def _show_fleet(self) -> None:
        league, chosen = self.session.state, self.table.current()
        self._card.setVisible(chosen is not None)
        if chosen is None:
            return
        player = league.players[chosen.player_id]
        self.name.setText(chosen.fleet or "No fleet yet")
        points = f"{chosen.total} of {chosen.budget} points" if chosen.fleet else f"budget {chosen.budget}"
        self.facts.setText(f"{player.name} · {player.house} · {points}")
        self.ships.set_rows(player.fleet.priced.lines if player.fleet else ())
        coming = [battle for battle in league.unplayed.values() if player.id in battle.players]
        notes = [f"Budget: {chosen.budget_working}."] if chosen.budget != league.settings.budget else []
        notes += [
            f"{b.code} is fought with {b.lists[player.id].priced.name}."
            for b in coming
            if player.id in b.lists
        ]
        self.problems.show_text("\n".join(chosen.problems), _tone(chosen))
        self.notes.show_text("\n".join([*chosen.notes, *notes]))
        remarks = len(chosen.problems) + len(chosen.notes) + len(notes)
        self._remarks.setVisible(bool(remarks))
        self._remarks.setFixedHeight(min(remarks, 3) * 5 * GAP)
        none, foreign = f"{player.name} has handed in no fleet.", player.fleet and player.fleet.priced.foreign
        self.builder_button.set_text(
            "Open in the builder" if player.fleet and not foreign else "Build a fleet"
        )
        self.print_button.disable_because("" if player.fleet else none)
        self.list_button.disable_because(
            ("" if player.fleets else none) or ("" if coming else f"{player.name} has no open battle.")
        )
        fought = any(battle.outcome for battle in player.battles)
        self.illegal_button.disable_because("" if fought else f"{player.name} has fought no battle yet.")


def _tone(fleet: FleetRow) -> Tone:
    if not fleet.fleet:
        return "muted"
    return "good" if fleet.legal else "warning" if fleet.status_key == "exception" else "bad"


def take_fleet(session: Session[League], path: Path) -> None:
    """Hand in a file that was dropped on any of the league's screens, and show it."""
    form = HandInForm(session, do.HandIn(""), None)
    form.read_file(path)
    if isinstance(handed := form.run(), do.HandIn):
        session.go_to("fleets", handed.player)


def _ships_of(line: PricedLine) -> str:
    return " ".join(filter(None, (times(line), line.ship, line.name and f"“{line.name}”")))
