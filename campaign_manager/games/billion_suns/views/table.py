"""Games on the table: where each stands, its ships, its control and its ledger."""

from collections.abc import Sequence
from typing import ClassVar

from campaign_manager.games.billion_suns import turns
from campaign_manager.games.billion_suns.actions import Play
from campaign_manager.games.billion_suns.control import Control, controls
from campaign_manager.games.billion_suns.effects import RoundBegan, Started
from campaign_manager.games.billion_suns.state import Battle, Season
from campaign_manager.games.common.fixtures import views as club_views
from campaign_manager.games.common.ledger import LedgerRow
from campaign_manager.games.common.words import counted
from campaign_manager.journal.history import Milestone
from campaign_manager.journal.records import Entry, Record


class GameRow(Record):
    game: str
    round: int
    phase: str
    turn: str
    now: str


class ShipRow(Record):
    game: str
    tag: str
    player: str
    ship: str
    sector: int
    damage: int
    silhouette: int
    destroyed: bool
    activated: bool
    beacons: tuple[int, ...]


class ControlRow(Record):
    game: str
    place: str
    held_by: str
    why: str


class LedgerLine(LedgerRow):
    game: str
    player: str
    round: int
    credits: int
    balance: int
    reason: str
    player_id: str
    units: ClassVar = {"credits": "credits"}

    @property
    def account(self) -> str:
        return f"{self.player} in {self.game}"

    @property
    def when(self) -> str:
        return f"Rd {self.round}"


def period(season: Season) -> str:
    live = season.live_battles()
    if len(live) == 1 and not season.club.rounds:
        return f"{live[0].code}, round {live[0].round} of {season.settings.rounds}"
    return club_views.period(season.club)


def periods(season: Season, timeline: Sequence[Entry]) -> dict[str, str]:
    """For each entry of play, its game and round, such as "G1, round 2"."""
    found: dict[str, str] = {}
    rounds: dict[str, int] = {}
    for entry in timeline:
        started = next((each.battle for each in entry.effects if isinstance(each, Started)), "")
        if battle := season.battles.get(entry.action.game if isinstance(entry.action, Play) else started):
            found[entry.id] = f"{battle.code}, round {rounds.get(battle.id, 1)}"
            rounds.update((battle.id, each.round) for each in entry.effects if isinstance(each, RoundBegan))
    return found


def milestones(season: Season) -> list[Milestone]:
    """The league's rounds. A club without fixtures goes by the rounds of its games."""
    return club_views.milestones(season.club) if season.club.rounds else season.scored_rounds


def what_now(season: Season, battle: Battle) -> str:
    club, phase = season.club, turns.phase_of(battle)
    if phase == "initiative":
        tied = battle.contenders != battle.players
        return f"{club.names(battle.contenders)} roll again" if tied else "Roll off for the initiative"
    if phase == "jump":
        return f"{club.name_of(turns.whose_turn(battle))} buys or passes"
    if shot := turns.incoming(battle):
        target = battle.ships[shot.target]
        return f"{club.name_of(target.owner)} rolls {counted(shot.hits, 'save')} for {target.tag}"
    if battle.activation:
        ship = battle.ships[battle.activation.ship]
        return f"Passive attacks on {ship.label}" if battle.activation.under_fire else f"{ship.label} attacks"
    if phase == "activation":
        return f"{club.name_of(turns.whose_turn(battle))} activates a ship"
    if phase == "finished":
        return f"{club.names(battle.winners)} {'wins' if len(battle.winners) == 1 else 'share the game'}"
    return f"Score round {battle.round}" if phase == "end" else "The game was abandoned"


def why_held(control: Control) -> str:
    """The masses or ship counts that decide who controls a place, in words."""
    figures = list(control.strength.values())
    if not figures:
        return "no ship is marked" if control.source == "beacon" else "no ships"
    most = f"mass {figures[0]}" if control.source == "beacon" else counted(figures[0], "ship")
    if not figures[0] and not control.holders:
        return "mass 0 holds nothing"
    if len(figures) == 1:
        return f"{most}, unopposed"
    return f"tied on {most}" if figures[1] == figures[0] else f"{most} against {figures[1]}"


def games(season: Season) -> list[GameRow]:
    return [
        GameRow(
            battle.code,
            battle.round,
            turns.phase_of(battle),
            season.club.name_of(turn) if (turn := turns.whose_turn(battle)) else "",
            what_now(season, battle),
        )
        for battle in season.battles.values()
    ]


def fleets(season: Season) -> list[ShipRow]:
    return [
        ShipRow(
            battle.code,
            ship.tag,
            season.club.name_of(ship.owner),
            ship.kind.name,
            ship.sector,
            ship.damage,
            ship.kind.silhouette,
            ship.destroyed,
            ship.activated,
            tuple(sorted(ship.beacons)),
        )
        for battle in season.live_battles()
        for ship in battle.ships.values()
    ]


def control(season: Season) -> list[ControlRow]:
    return [
        ControlRow(battle.code, each.place, season.club.names(each.holders), why_held(each))
        for battle in season.live_battles()
        for each in controls(battle, season.settings)
    ]


def ledger_of(season: Season, battle: Battle) -> list[LedgerLine]:
    balances, lines = dict.fromkeys(battle.players, 0), []
    for line in battle.ledger:
        balances[line.player] += line.credits
        name, balance = season.club.name_of(line.player), balances[line.player]
        lines.append(
            LedgerLine(battle.code, name, line.round, line.credits, balance, line.reason, line.player)
        )
    return lines


def ledger(season: Season) -> list[LedgerLine]:
    return [line for battle in season.battles.values() for line in ledger_of(season, battle)]
