"""An invented league with a game in mid-round, played through the real rules. The players are call signs."""

from datetime import datetime, timedelta

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns import turns
from campaign_manager.games.billion_suns.state import BEACONS, Battle, Season
from campaign_manager.games.common.fixtures import actions as club_do
from campaign_manager.games.common.scorekeeper import Playable, Scorekeeper
from campaign_manager.journal.decision import DieSource

_CALL_SIGNS = ("Aphelion", "Borealis", "Corona", "Dynamo", "Eclipse")
_SHOPPING = (
    (("Corvette", 2), ("Gunship", 1), ("Fighter Wing", 2), ("Gunship", 2)),
    (("Gunship", 2), ("Gunship", 2), ("Fighter Wing", 1), ("Gunship", 1), ("Fighter Wing", 1)),
)


def play(campaign: Playable[Season], die: DieSource, now: datetime) -> None:
    club = _Club(campaign, die, now - timedelta(days=14, hours=2))
    club.do(do.Name("Demo Club (invented)"), *map(club_do.Join, _CALL_SIGNS), club_do.Schedule())
    club.type_in("G1", 23, 11)
    club.type_in("G2", -4, 17)
    club.at += timedelta(days=7)
    club.type_in("G3", 19, 19)
    battle = club.start("G4")
    while battle.live:
        club.step(battle)
    club.at = now - timedelta(minutes=75)
    club.type_in("G5", 8, 26)
    battle = club.start("G6")
    while battle.round < 2 or sum(ship.activated for ship in battle.ships.values()) < 3:
        club.step(battle)


class _Club(Scorekeeper[Season]):
    def __init__(self, campaign: Playable[Season], die: DieSource, at: datetime) -> None:
        super().__init__(campaign, at, timedelta(seconds=40))
        self._die = die

    def type_in(self, code: str, *credits: int) -> None:
        players = self._campaign.state.club.fixture(code).players
        self.do(club_do.Result(code, scores=dict(zip(players, credits, strict=True))))

    def start(self, code: str) -> Battle:
        self.do(do.Start(code))
        return self._campaign.state.live_battles()[0]

    def step(self, battle: Battle) -> None:
        phase, player = turns.phase_of(battle), turns.whose_turn(battle)
        if phase == "initiative":
            self.do(do.RollOff())
        elif phase == "jump":
            wanted = _SHOPPING[battle.turn][: 2 + battle.round]
            bought = sum(ship.owner == player for ship in battle.ships.values())
            self.do(do.Buy(player, *wanted[bought]) if bought < len(wanted) else do.Pass(player))
        elif battle.activation:
            self._fight(battle, battle.activation.ship, under_fire=battle.activation.under_fire)
        elif phase == "activation":
            ship = next(each for each in battle.afloat() if each.owner == player and not each.activated)
            self.do(do.Activate(ship.id, move=not ship.beacons))
            if not ship.beacons:
                near = [beacon for beacon, sector in BEACONS.items() if sector == ship.sector]
                self.do(do.Mark(ship.id, near[int(ship.tag[1:]) % len(near)]))
        else:
            self.do(do.Score())

    def _fight(self, battle: Battle, ship_id: str, *, under_fire: bool) -> None:
        """Plays a fight, with a die in place of the tape measure."""
        ship, in_range = battle.ships[ship_id], self._die(3) == 1
        if not in_range:
            self.do(do.HoldFire() if under_fire else do.EndActivation())
        elif under_fire:
            enemy = turns.passive_attackers(battle, ship, self._campaign.state.settings)[0]
            self.do(do.Attack(enemy.id, "auxiliary", ship.id))
        else:
            self.do(do.Attack(ship.id, turns.unfired(battle, ship)[0], turns.enemies_of(battle, ship)[-1].id))
