"""The companion's bookkeeping."""

from typing import Any

from campaign_manager.games.billion_suns.classes import ShipClass
from campaign_manager.games.billion_suns.settings import Settings
from campaign_manager.games.billion_suns.state import (
    Activation,
    Battle,
    Booking,
    Phase,
    Season,
    Ship,
    Shot,
    Source,
)
from campaign_manager.games.common.fixtures import effects as club
from campaign_manager.journal.history import Milestone
from campaign_manager.journal.records import Effect, Entry


class _OnSeason(Effect):
    """An effect on the season, and on no one battle."""


class Named(_OnSeason, tag="named"):
    name: str

    def apply(self, season: Season, entry: Entry) -> None:
        season.name = self.name


class SettingsChanged(_OnSeason, tag="settings"):
    settings: Settings

    def apply(self, season: Season, entry: Entry) -> None:
        season.settings = season.club.settings = self.settings


class ClassesChanged(_OnSeason, tag="classes"):
    classes: tuple[ShipClass, ...]
    pack: str

    def apply(self, season: Season, entry: Entry) -> None:
        season.classes, season.pack = self.classes, self.pack


class Started(_OnSeason, tag="started"):
    battle: str
    fixture: str
    code: str
    players: tuple[str, ...]

    def apply(self, season: Season, entry: Entry) -> None:
        season.battles[self.battle] = Battle(self.battle, self.fixture, self.code, self.players)


class RoundScored(_OnSeason, tag="scored"):
    battle: str

    def apply(self, season: Season, entry: Entry) -> None:
        battle = season.battles[self.battle]
        season.scored_rounds.append(Milestone(f"Round {battle.round} of {battle.code}", entry.id))


class _InBattle(Effect):
    battle: str

    def apply(self, season: Season, entry: Entry) -> None:
        self.change(season.battles[self.battle])

    def change(self, battle: Battle) -> None:
        raise NotImplementedError


class Tied(_InBattle, tag="tied"):
    players: tuple[str, ...]

    def change(self, battle: Battle) -> None:
        battle.contenders = self.players


class InitiativeWon(_InBattle, tag="initiative"):
    player: str

    def change(self, battle: Battle) -> None:
        battle.initiative, battle.contenders = self.player, battle.players


class PhaseBegan(_InBattle, tag="phase"):
    phase: Phase
    turn: int = 0

    def change(self, battle: Battle) -> None:
        battle.phase, battle.turn, battle.passed, battle.activation = self.phase, self.turn, set(), None


class RoundBegan(_InBattle, tag="round"):
    round: int

    def change(self, battle: Battle) -> None:
        battle.round, battle.last_shot = self.round, None
        for ship in battle.ships.values():
            ship.activated = ship.fired_passively = False


class TurnMoved(_InBattle, tag="turn"):
    turn: int
    passed: tuple[str, ...] = ()

    def change(self, battle: Battle) -> None:
        battle.turn, battle.passed = self.turn, set(self.passed)


class Booked(_InBattle, tag="booked"):
    player: str
    credits: int
    source: Source
    reason: str

    def change(self, battle: Battle) -> None:
        battle.ledger.append(Booking(self.player, battle.round, self.credits, self.source, self.reason))
        battle.credits[self.player] += self.credits


class Arrived(_InBattle, tag="arrived"):
    ship: str
    tag: str
    owner: str
    kind: ShipClass
    sector: int

    def change(self, battle: Battle) -> None:
        battle.ships[self.ship] = Ship(self.ship, self.tag, self.owner, self.kind, self.sector)


class Moved(_InBattle, tag="moved"):
    """A ship moves, so its distance to the beacons must be measured again."""

    ship: str
    sector: int

    def change(self, battle: Battle) -> None:
        ship = battle.ships[self.ship]
        ship.sector, ship.has_moved, ship.beacons = self.sector, True, frozenset()


class Used(_InBattle, tag="used"):
    ship: str
    activated: bool = True

    def change(self, battle: Battle) -> None:
        battle.ships[self.ship].activated = self.activated


class ActivationBegan(_InBattle, tag="activation"):
    ship: str
    under_fire: bool

    def change(self, battle: Battle) -> None:
        battle.activation = Activation(self.ship, self.under_fire)


class FireHeld(_InBattle, tag="fire-held"):
    def change(self, battle: Battle) -> None:
        if battle.activation:
            battle.activation.under_fire = False


class ActivationEnded(_InBattle, tag="activation-ended"):
    def change(self, battle: Battle) -> None:
        battle.activation = None


class Hit(_InBattle, tag="hit"):
    """The attack dice are down, and the saves are still to come."""

    shot: Shot

    def change(self, battle: Battle) -> None:
        battle.last_shot = self.shot
        if battle.activation:
            battle.activation.incoming = self.shot


class Fired(_InBattle, tag="fired"):
    shot: Shot

    def change(self, battle: Battle) -> None:
        battle.last_shot = shot = self.shot
        if battle.activation:
            battle.activation.incoming = None
            battle.activation.fired.add((shot.ship, shot.weapon))
            battle.ships[shot.ship].fired_passively |= shot.ship != battle.activation.ship


class Damaged(_InBattle, tag="damaged"):
    ship: str
    damage: int  # in all
    destroyed: bool = False

    def change(self, battle: Battle) -> None:
        ship = battle.ships[self.ship]
        ship.damage, ship.destroyed = self.damage, self.destroyed


class Marked(_InBattle, tag="marked"):
    ship: str
    beacon: int
    within: bool

    def change(self, battle: Battle) -> None:
        ship = battle.ships[self.ship]
        ship.beacons = ship.beacons | {self.beacon} if self.within else ship.beacons - {self.beacon}


class Won(_InBattle, tag="won"):
    winners: tuple[str, ...]

    def change(self, battle: Battle) -> None:
        battle.winners = self.winners


def apply(season: Season, effect: Any, entry: Entry) -> None:
    effect.apply(season, entry)


EFFECTS: tuple[type[Effect], ...] = (*club.EFFECTS, *_OnSeason.__subclasses__(), *_InBattle.__subclasses__())
