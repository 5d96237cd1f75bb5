"""A form for each kind of action. The same form enters it, and later corrects it."""

from collections.abc import Callable
from typing import Any

from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.state import League
from campaign_manager.journal.records import Action
from ui.shell.action_dialog import Past
from ui.shell.session import Session
from ui.silent_death.forms import battles, fleets, players, resources, result, rewards, season, terrain
from ui.silent_death.forms.base import LeagueForm

FORMS: dict[type[Action], Callable[[Session[League], Any, Past[League] | None], LeagueForm]] = {
    do.Challenge: battles.ChallengeForm,
    do.Arrange: battles.ChallengeForm,
    do.Accept: battles.AnswerForm,
    do.Decline: battles.AnswerForm,
    do.Cancel: battles.cancel_form,
    do.Ally: battles.AllyForm,
    do.Leave: battles.LeaveForm,
    do.Postpone: battles.PostponeForm,
    do.Result: result.ResultForm,
    do.NoShow: result.ResultForm,
    do.NoResult: result.ResultForm,
    do.Claim: rewards.ClaimForm,
    do.RollDraw: rewards.RollForm,
    do.Pick: rewards.PickForm,
    do.Choose: rewards.PickForm,
    do.Share: resources.ShareForm,
    do.Used: resources.UsedForm,
    do.Upgrade: resources.UpgradeForm,
    do.Trade: resources.TradeForm,
    do.Declare: resources.DeclareForm,
    do.WeeklyRoll: resources.WeeklyForm,
    do.RollTerrain: terrain.TerrainRollForm,
    do.ChooseTerrain: terrain.TerrainChoiceForm,
    do.RollTwice: terrain.TerrainChoiceForm,
    do.CountPieces: terrain.PiecesForm,
    do.ChooseEdges: terrain.EdgesForm,
    do.HandIn: fleets.HandInForm,
    do.UseFleet: fleets.UseFleetForm,
    do.LetStand: fleets.IllegalFleetForm,
    do.Join: players.JoinForm,
    do.Rename: players.RenameForm,
    do.Adjust: players.AdjustForm,
    do.BuyChallenge: players.OnePlayerForm,
    do.Withdraw: players.OnePlayerForm,
    do.Reinstate: players.OnePlayerForm,
    do.Start: season.LengthForm,
    do.SetLength: season.LengthForm,
}
