"""The game's forms. Each is imported when it is first opened."""

from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.battle import Battle, Side
from campaign_manager.games.fleet_commander.state import Season
from ui.shell.session import Session


def set_up(session: Session[Season], game: str = "") -> None:
    from ui.fleet_commander.forms.setting_up import SetUpForm

    if SetUpForm(session, game).run():
        session.go_to("battle", next(reversed(session.state.battles)))


def attack(session: Session[Season], draft: do.Attack) -> None:
    from ui.fleet_commander.forms.attacking import AttackForm

    AttackForm(session, draft).run()


def offensive(session: Session[Season], draft: do.Offensive) -> None:
    from ui.fleet_commander.forms.attacking import OffensiveForm

    OffensiveForm(session, draft).run()


def drain(session: Session[Season], battle: Battle) -> None:
    from ui.fleet_commander.forms.in_play import DrainForm

    DrainForm(session, battle).run()


def other_square(session: Session[Season], battle: Battle, side: Side) -> None:
    from ui.fleet_commander.forms.in_play import OtherSquareForm

    OtherSquareForm(session, battle, side).run()


def turn_token_over(session: Session[Season], shot: do.Fire) -> None:
    from ui.fleet_commander.forms.in_play import TokenForm

    TokenForm(session, shot).run()


def referee(session: Session[Season], battle: Battle) -> None:
    from ui.fleet_commander.forms.refereeing import RefereeForm

    RefereeForm(session, battle).run()


def end_battle(session: Session[Season], battle: Battle) -> None:
    from ui.fleet_commander.forms.refereeing import EndForm

    EndForm(session, battle).run()


def allow(session: Session[Season], order: do.Order) -> None:
    from ui.shell.action_dialog import AllowForm

    AllowForm(session, order).run()
