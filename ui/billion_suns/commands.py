"""What can be done from the game's menu and the palette."""

from functools import partial

from campaign_manager.games.billion_suns.actions import Start
from campaign_manager.games.billion_suns.state import Season
from ui.club import ClubUi
from ui.shell.plug import Command
from ui.shell.session import Session


def play(session: Session[Season], fixture_id: str) -> None:
    club = session.state.club
    begun = fixture_id in club.playing or fixture_id in club.outcomes
    if (begun or session.record(Start(fixture_id))) and (battle := session.state.battle_of(fixture_id)):
        session.go_to("companion", battle.id)


def new_game(session: Session[Season]) -> None:
    from ui.billion_suns.forms import NewGameForm

    if NewGameForm(session).ask():
        session.go_to("companion", session.state.live_battles()[-1].id)


def referee(session: Session[Season], what: str, battle_id: str = "") -> None:
    from ui.billion_suns.forms import REFEREE_FORMS

    REFEREE_FORMS[what](session, battle_id or session.state.live_battles()[-1].id).run()


CLUB = ClubUi(play)
REFEREE = {"ship": "Referee's edit…", "credits": "Adjust credits…", "abandon": "Abandon the game…"}


def commands(session: Session[Season]) -> list[Command]:
    live = len(session.state.live_battles())
    why_not = {0: "No game is being played.", 1: ""}.get(live, "Use Referee, in the companion of that game.")
    return [
        Command("New game…", partial(new_game, session), "Ctrl+G"),
        *(
            Command(title, partial(referee, session, what), "", why_not, "referee")
            for what, title in REFEREE.items()
        ),
        *CLUB.commands(session),
    ]
