"""What can be done from the game's menu and the palette."""

from functools import partial

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns.state import Season
from campaign_manager.journal.records import Action
from ui.fixtures import FixturesUi
from ui.shell.plug import Command
from ui.shell.session import Session


def play(session: Session[Season], fixture_id: str) -> None:
    club = session.state.club
    begun = fixture_id in club.playing or fixture_id in club.outcomes
    if (begun or session.record(do.Start(fixture_id))) and (battle := session.state.battle_of(fixture_id)):
        session.go_to("companion", battle.id)


def referees_edits(battle_id: str) -> dict[str, Action]:
    """The title and the draft of each."""
    return {
        "Referee's edit…": do.EditShip("", "", game=battle_id),
        "Adjust credits…": do.Adjust("", 0, "", battle_id),
        "Abandon the game…": do.Abandon("", battle_id),
    }


FIXTURES = FixturesUi(play)
NEW_GAME = do.Start("")


def commands(session: Session[Season]) -> list[Command]:
    live = session.state.live_battles()
    why_not = {0: "No game is being played.", 1: ""}.get(
        len(live), "Use Referee, in the companion of that game."
    )
    return [
        Command("New game…", partial(session.ask, NEW_GAME), "Ctrl+G"),
        *(
            Command(title, partial(session.ask, draft), "", why_not, "referee")
            for title, draft in referees_edits(live[-1].id if live else "").items()
        ),
        *FIXTURES.commands(session),
    ]
