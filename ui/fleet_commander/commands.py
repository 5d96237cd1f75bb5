"""The game's menu, and which of the club's boards a window is showing."""

from functools import partial

from campaign_manager.games.fleet_commander import actions as do
from campaign_manager.games.fleet_commander.battle import Battle
from campaign_manager.games.fleet_commander.state import Season
from campaign_manager.journal.records import Action
from ui.fleet_commander.ending_turn import end_turn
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
    def form(title: str, draft: Action, why_not: str = "", keys: str = "") -> Command:
        return Command(title, partial(session.ask, draft), keys, why_not, "battle")

    new = form("New battle…", do.SetUp("", {}), keys="Ctrl+G")
    if not (battle := shown_battle(session)) or battle.ending:
        # A window binds its shortcuts as it opens, which may be before any battle.
        return [new, Command("End the turn", lambda: None, "Ctrl+T", "No battle is being played.", "battle")]
    end, not_begun = do.EndTurn(battle=battle.id), "" if battle.turn.number else "The battle has not begun."
    why_not = session.preview(end).why_not
    return [
        new,
        Command("End the turn", partial(end_turn, session, battle), "Ctrl+T", why_not, "battle"),
        form("Drain…", do.Drain("", "", "", battle=battle.id), not_begun),
        form("Referee's edit…", do.Referee("", "", battle=battle.id), not_begun),
        form("End the battle…", do.Concede(None, battle=battle.id)),
    ]
