"""The shell is tested with the league's rules behind the smallest interface that a game could have."""

import pytest

from campaign_manager import founding
from campaign_manager.games import GAMES
from campaign_manager.games.silent_death.actions import Adjust, BuyChallenge, Join, Start
from campaign_manager.journal.correction import Change
from ui.games import GAME_UIS
from ui.shell.action_form import ActionForm, Past
from ui.shell.plug import HISTORY, Command, Destination, GameUi, Screen, ScreenSpec, SetupPage
from ui.widgets.fields import NumberField, Picker, TextField
from ui.widgets.layout import column
from ui.widgets.text import wrapped


class Purses(Screen):
    def __init__(self, session):
        super().__init__(session, "Purses")
        self.refreshes, self.subject, self.listing = 0, "", wrapped()
        self.body.addWidget(self.listing)

    def refresh(self):
        self.refreshes += 1
        self.listing.setText(", ".join(f"{p.name} {p.cp}" for p in self.session.state.players.values()))

    def show_subject(self, subject):
        self.subject = subject


class AdjustDialog(ActionForm):
    words = ("Adjust", "Record")

    def lay_out(self):
        self.player = Picker("Player", [(p.id, p.name) for p in self.state.players.values()])
        self.cp, self.challenges = NumberField("CP", signed=True), NumberField("Challenges", 0, signed=True)
        self.add_field("Player", self.player, "player")
        self.add_field("CP", self.cp, "cp")
        self.challenges_row = self.add_field("Challenges", self.challenges, "challenges")

    def action(self):
        if not self.player.value() or self.cp.value() is None:
            return None
        return Adjust(self.player.value(), self.cp.value(), "Painting", self.challenges.value() or 0)


class Names(SetupPage):
    def __init__(self, state, carried):
        super().__init__()
        self.state, self.names = state, TextField("Players", carried or "")
        self.setLayout(column(self.names))
        self.names.changed.connect(self.changed)

    def missing(self):
        return "" if self.names.value() else "Name a player."

    def first_actions(self):
        return [Join(name, self.state.pack.houses[0]) for name in self.names.value().split()]


def edit_entry(session, entry):
    action = AdjustDialog(
        session, entry.action, Past(session.campaign.state_before(entry.id), entry.at)
    ).run()
    return action and Change("Corrected an adjustment", "", replace={entry.id: action})


SMALLEST = GameUi(
    "&League",
    (ScreenSpec("purses", "Purses", "ledger", Purses), HISTORY),
    lambda session: [
        Command("Adjust…", lambda: AdjustDialog(session, Adjust("", 0, "")).run(), "Ctrl+J"),
        Command("Crown", lambda: None, "Ctrl+G", "The season is not over."),
    ],
    lambda session: [Destination(p.name, "Player", "purses", p.id) for p in session.state.players.values()],
    Names,
    lambda entry: isinstance(entry.action, Adjust),
    edit_entry,
)


@pytest.fixture(autouse=True)
def smallest_game(monkeypatch):
    monkeypatch.setitem(GAME_UIS, "silent-death", lambda: SMALLEST)


@pytest.fixture
def league(tmp_path):
    """Ash, Bolt and R&D <b>, with 25 CP each, in week 1."""
    game = GAMES["silent-death"].load()
    campaign = founding.create(
        tmp_path / "club.campaign", game, founding.opening(game, "Club", founding.load_pack(game))
    )
    house = campaign.state.pack.houses[0]
    campaign.record(*(Join(name, house) for name in ("Ash", "Bolt", "R&D <b>")), Start(), label="Set up")
    return campaign


@pytest.fixture
def spent_prize(league):
    """Ash was given 100 CP, and then spent more than the 25 that everyone has."""
    league.record(Adjust("Ash", 100, "Prize"))
    while next(iter(league.state.players.values())).cp >= 100:
        league.record(BuyChallenge("Ash"))
    return league


@pytest.fixture
def window(open_window, league):
    return open_window(league)
