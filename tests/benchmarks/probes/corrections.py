"""The correction that the benchmarks time."""

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.corrections import correct
from ui.shell.correction import CorrectionDialog


def week_one_preview(session):
    """Show the preview of the first battle's winner being changed."""
    battle = next(battle for battle in session.state.battles.values() if battle.outcome)
    loser = next(player for player in battle.players if not battle.won_by(player))
    change = correct(session.state, do.Correct(battle.id, loser, battle.outcome.tpv, "Sides swapped"))
    (dialog := CorrectionDialog(session, change)).show()
    return dialog
