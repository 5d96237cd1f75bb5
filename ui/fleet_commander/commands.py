"""The game's menu, and which of the club's boards a window is showing."""

from functools import partial

from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.battle import Battle
from campaign_manager.games.fleet_commander.state import Season
from ui.shell.plug import Command
from ui.shell.session import Session

_SHOWN = "battle"


def shown_battle(session: Session[Season]) -> Battle | None:
    return session.state.battles.get(session.property(_SHOWN) or "") or session.state.latest()


def show_battle(session: Session[Season], game: str) -> None:
    session.setProperty(_SHOWN, game)


def play(session: Session[Season], game: str) -> None:
    """Goes to a game's board, setting one up if it is still to be played."""
    club = session.state.club
    if game in club.playing or game in club.outcomes:
        session.go_to("battle", game)
    else:
        session.ask(do.SetUp(game, {}))


def battle_commands(session: Session[Season]) -> list[Command]:
    commands = [Command("New battle…", partial(session.ask, do.SetUp("", {})), "Ctrl+G", group="battle")]
    if (battle := shown_battle(session)) and not battle.ending:
        end = do.EndTurn(battle=battle.id)
        not_begun = "" if battle.turn.number else "The battle has not begun."
        commands += [
            Command(
                "End the turn", partial(session.record, end), "Ctrl+T", session.preview(end).why_not, "battle"
            ),
            Command(
                "Drain…",
                partial(session.ask, do.Drain("", "", "", battle=battle.id)),
                "",
                not_begun,
                "battle",
            ),
            Command(
                "Referee's edit…",
                partial(session.ask, do.Referee("", "", battle=battle.id)),
                "",
                not_begun,
                "battle",
            ),
            Command(
                "End the battle…", partial(session.ask, do.Concede(None, battle=battle.id)), group="battle"
            ),
        ]
    else:  # a window binds its shortcuts as it opens, which may be before any battle
        commands.append(
            Command("End the turn", lambda: None, "Ctrl+T", "No battle is being played.", "battle")
        )
    return commands
