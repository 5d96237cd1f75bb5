"""Every action, and the rule that decides it."""

from collections.abc import Callable
from typing import Any

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis.effects import Named
from campaign_manager.games.bellum_astralis.rules import (
    bugs,
    deadlines,
    edits,
    ground,
    orders,
    production,
    sealing,
    setup,
    space,
    turn,
)
from campaign_manager.games.bellum_astralis.rules.play import Play
from campaign_manager.games.bellum_astralis.state import NAMES, Galaxy
from campaign_manager.games.common import members
from campaign_manager.games.common.dispatch import Rulebook, through
from campaign_manager.games.common.setup import naming
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action

_RULES: dict[type[Action], Callable[[Play, Any], None]] = {
    do.ChangeSettings: setup.change_settings,
    do.UsePreset: setup.use_preset,
    do.Join: setup.join,
    do.ChangeEmpire: setup.change_empire,
    do.Leave: setup.leave,
    do.GenerateMap: setup.generate_map,
    do.AddWorld: edits.add_world,
    do.PlaceWorld: edits.place_world,
    do.EditWorld: edits.edit_world,
    do.RemoveWorld: edits.remove_world,
    do.EditRoute: edits.edit_route,
    do.EditFleet: edits.edit_fleet,
    do.EditStock: edits.edit_stock,
    do.ChooseHome: setup.choose_home,
    do.SeedBugs: setup.seed_bugs,
    do.Start: setup.start,
    do.Breed: bugs.breed,
    do.Swarm: bugs.swarm,
    do.Income: turn.income,
    do.Initiative: turn.initiative,
    do.BuildShips: production.build_ships,
    do.Recruit: production.recruit,
    do.Ready: production.ready,
    do.Transfer: production.transfer,
    do.Embark: production.embark,
    do.Merge: production.merge,
    **dict.fromkeys(orders.ORDERS, sealing.give_order),
    do.SpaceBattle: space.space_battle,
    do.SpaceResult: space.space_result,
    do.TakeDamage: space.take_damage,
    do.Duel: ground.duel,
    do.FightOn: ground.fight_on,
    do.Land: ground.land,
    do.Finish: ground.finish,
    do.Score: turn.score,
    do.PlaceBug: setup.place_bug,
    do.Convert: turn.convert,
    do.Reveal: sealing.reveal,
    do.CarryOut: sealing.carry_out,
    do.Send: ground.send,
    do.SetDeadline: deadlines.set_deadline,
    do.PlayOn: deadlines.play_on,
    do.Overdue: deadlines.overdue,
}


def _in_play(rule: Callable[[Play, Any], None], galaxy: Galaxy, action: Action, decision: Decision) -> None:
    play = Play(galaxy, decision)
    rule(play, action)
    turn.carry_on(play)


RULES: Rulebook[Galaxy] = {
    do.Name: naming("campaign", Named),
    members.SetDetails: members.setting_details(NAMES),
    **through(_in_play, _RULES),
}
