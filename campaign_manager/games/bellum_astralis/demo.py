"""Four invented empires, played by the computer until one of them has an order to give in turn 8."""

from datetime import datetime, timedelta

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import computer
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.common.scorekeeper import Playable
from campaign_manager.journal.decision import DieSource
from campaign_manager.journal.records import Action, Request

_EMPIRES = ("Auric Throne", "Cinder Pact", "Verdant League", "Night Synod")
_TURN = 8
_WORLDS = 22


def play(campaign: Playable[Galaxy], die: DieSource, now: datetime) -> None:
    at = now - timedelta(hours=3)

    def record(action: Action) -> None:
        nonlocal at
        at = min(now, at + timedelta(minutes=1))
        campaign.record(Request(action, at=at))

    record(do.Name("Demo Empires (invented)"))
    record(do.UsePreset("balanced"))
    record(do.ChangeSettings({"turns": 12}))
    for name in _EMPIRES:
        record(do.Join(name, "computer"))
    record(do.GenerateMap(_WORLDS))
    for empire in list(campaign.state.empires):
        record(computer.choice(campaign.state, empire, die))
    record(do.SeedBugs(4))
    record(do.Start())
    while (campaign.state.turn, campaign.state.phase) != (_TURN, "orders"):
        if not (action := computer.unattended(campaign.state, die)):
            return
        record(action)
    record(do.ChangeEmpire(campaign.state.waiting[0], control="player"))
