"""A form for each kind of action that play stops to ask about."""

from campaign_manager.games.fleet_commander import actions as do
from ui.fleet_commander.forms import attacking, in_play, refereeing, setting_up
from ui.shell.plug import Forms

FORMS: Forms = {
    do.SetUp: setting_up.SetUpForm,
    do.Attack: attacking.AttackForm,
    do.Offensive: attacking.OffensiveForm,
    do.Drain: in_play.DrainForm,
    do.PlaceSquare: in_play.OtherSquareForm,
    do.Fire: in_play.TokenForm,
    do.Referee: refereeing.RefereeForm,
    do.Concede: refereeing.EndForm,
}
