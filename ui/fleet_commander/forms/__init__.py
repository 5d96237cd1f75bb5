"""The game's forms. Each is imported when it is first opened."""

from campaign_manager.games.fleet_commander import orders
from campaign_manager.games.fleet_commander.battle import Battle, Side
from campaign_manager.games.fleet_commander.state import Season
from ui.shell.session import Session


def set_up(session: Session[Season], game: str = "") -> None:
    from ui.fleet_commander.forms.setting_up import SetUpForm

    if SetUpForm(session, game).run():
        session.go_to("battle", next(reversed(session.state.battles)))


def attack(session: Session[Season], draft: orders.Attack) -> None:
    from ui.fleet_commander.forms.attacking import AttackForm

    AttackForm(session, draft).run()


def offensive(session: Session[Season], draft: orders.Offensive) -> None:
    from ui.fleet_commander.forms.attacking import OffensiveForm

    OffensiveForm(session, draft).run()


def drain(session: Session[Season], battle: Battle) -> None:
    from ui.fleet_commander.forms.small import DrainForm

    DrainForm(session, battle).run()


def other_square(session: Session[Season], battle: Battle, side: Side) -> None:
    from ui.fleet_commander.forms.small import OtherSquareForm

    OtherSquareForm(session, battle, side).run()


def turn_token_over(session: Session[Season], shot: orders.Fire) -> None:
    from ui.fleet_commander.forms.small import TokenForm

    TokenForm(session, shot).run()


def referee(session: Session[Season], battle: Battle) -> None:
    from ui.fleet_commander.forms.small import RefereeForm

    RefereeForm(session, battle).run()


def end_battle(session: Session[Season], battle: Battle) -> None:
    from ui.fleet_commander.forms.small import EndForm

    EndForm(session, battle).run()


def allow(session: Session[Season], order: orders.Order) -> None:
    from ui.fleet_commander.forms.small import AllowForm

    AllowForm(session, order).run()
