"""Which rule decides each action."""

from campaign_manager.games.common import members
from campaign_manager.games.common.dispatch import Rule, Rulebook, through
from campaign_manager.games.common.setup import naming
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.effects import Named
from campaign_manager.games.silent_death.rules import (
    accounts,
    challenges,
    draws,
    fleets,
    houses,
    income,
    nights,
    players,
    reports,
    resources,
    results,
    season,
    setup,
    ships,
    takeover,
    terrain,
)
from campaign_manager.games.silent_death.state import NAMES, League
from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.records import Action

_ANY_TIME: Rulebook[League] = {
    do.Name: naming("league", Named),
    do.Rename: players.rename,
    do.Adjust: accounts.adjust,
    members.SetDetails: members.setting_details(NAMES),
    do.Report: reports.report,
    do.Refund: results.refund,
    do.LetStand: fleets.let_stand,
}
_UNTIL_THE_END: Rulebook[League] = {
    do.ChangeSettings: setup.change_settings,
    do.ChangePack: setup.change_pack,
    do.AddHouse: setup.add_house,
    do.RenameHouse: houses.rename,
    do.AddShips: ships.add,
    do.RenameShip: ships.rename_ship,
    do.RenameWeapon: ships.rename_weapon,
    do.CarryOver: takeover.carry_over,
    do.Join: players.join,
    do.Withdraw: players.withdraw,
    do.Reinstate: players.reinstate,
    do.Choose: resources.choose,
    do.Share: resources.share,
    do.HandIn: fleets.hand_in,
    do.UseFleet: fleets.use_fleet,
    do.DateWeek: nights.date_week,
    do.Start: season.start,
}
_IN_SEASON: Rulebook[League] = {
    do.Resume: takeover.resume,
    do.SetLength: season.set_length,
    do.CloseWeek: season.close_week,
    do.SkipWeek: season.skip_week,
    do.Challenge: challenges.issue,
    do.Accept: challenges.accept,
    do.Decline: challenges.decline,
    do.Ally: challenges.ally,
    do.Leave: challenges.leave,
    do.Arrange: challenges.arrange,
    do.Cancel: challenges.cancel,
    do.Postpone: challenges.postpone,
    do.Book: nights.book,
    do.Unbook: nights.unbook,
    do.Attend: nights.attend,
    do.Result: results.result,
    do.NoShow: results.no_show,
    do.NoResult: results.no_result,
    do.BuyChallenge: accounts.buy_challenge,
    do.Claim: draws.claim,
    do.PassReward: draws.pass_reward,
    do.RollDraw: draws.roll,
    do.Pick: draws.pick,
    do.PayToRoll: draws.pay_to_roll,
    do.Forgo: draws.forgo,
    do.Used: resources.used,
    do.Upgrade: resources.upgrade,
    do.Trade: resources.trade,
    do.WeeklyRoll: income.weekly_roll,
    do.Declare: terrain.declare,
    do.RollTerrain: terrain.roll,
    do.ChooseTerrain: terrain.choose,
    do.RollTwice: terrain.roll_twice,
    do.CountPieces: terrain.count_pieces,
    do.ChooseEdges: terrain.choose_edges,
}


def _if_open(rule: Rule[League], league: League, action: Action, decision: Decision) -> None:
    if closed := why_not_now(league, type(action)):
        raise Impossible(closed)
    rule(league, action, decision)


RULES = through(_if_open, _UNTIL_THE_END | _IN_SEASON | _ANY_TIME)


def why_not_now(league: League, kind: type[Action]) -> str:
    """Why no action of that kind can be taken at this point of the season, if so."""
    if league.finished and kind not in _ANY_TIME:
        return "The season is over. Results can still be corrected, and CP adjusted."
    if not league.week and kind in _IN_SEASON:
        return "The league has not started yet."
    return ""
