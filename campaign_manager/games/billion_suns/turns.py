"""Where a game stands: its phase, whose turn it is, and who could fire."""

from collections.abc import Collection

from campaign_manager.games.billion_suns.classes import Mount
from campaign_manager.games.billion_suns.settings import Settings
from campaign_manager.games.billion_suns.state import Battle, Phase, Season, Ship, Shot
from campaign_manager.journal.decision import Impossible

PHASES: dict[Phase, str] = {
    "initiative": "Initiative",
    "jump": "Jump",
    "activation": "Activation",
    "end": "End",
}


def phase_of(battle: Battle) -> Phase:
    """The phase. It is End once every ship has acted, so a referee's edit cannot strand a game."""
    waiting = battle.activation or any(not ship.activated for ship in battle.afloat())
    return "end" if battle.phase == "activation" and not waiting else battle.phase


def require_phase(battle: Battle, wanted: Phase) -> None:
    if (phase := phase_of(battle)) != wanted:
        raise Impossible(
            f"That belongs in the {PHASES[wanted]} Phase, and {battle.code} is in its {PHASES[phase]} Phase."
        )


def next_seat(battle: Battle, start: int, among: Collection[str]) -> int:
    """The first seat, clockwise from that one, of any of those players."""
    seats = len(battle.players)
    return next(seat % seats for seat in range(start, start + seats) if battle.players[seat % seats] in among)


def whose_turn(battle: Battle) -> str:
    """The player to act, skipping any with no ship to activate. Nobody where all play together."""
    phase = phase_of(battle)
    if phase == "jump":
        return battle.players[battle.turn]
    if ship := active_ship(battle):
        return ship.owner
    if phase == "activation":
        ready = {ship.owner for ship in battle.afloat() if not ship.activated}
        return battle.players[next_seat(battle, battle.turn, ready)]
    return ""


def require_turn(season: Season, battle: Battle, player: str, field: str) -> None:
    if player != (turn := whose_turn(battle)):
        name = season.club.name_of
        raise Impossible(f"It is {name(turn)}'s turn, not {name(player)}'s.", field)


def active_ship(battle: Battle) -> Ship | None:
    return battle.ships[battle.activation.ship] if battle.activation else None


def incoming(battle: Battle) -> Shot | None:
    return battle.activation.incoming if battle.activation else None


def require_no_saves_due(battle: Battle) -> None:
    if shot := incoming(battle):
        raise Impossible(f"{battle.ships[shot.target].label} has been hit. Roll its saves first.")


def enemies_of(battle: Battle, ship: Ship) -> list[Ship]:
    """The enemy ships in its sector, since nothing fires from one table to the other."""
    return [other for other in battle.afloat() if other.owner != ship.owner and other.sector == ship.sector]


def passive_attackers(battle: Battle, ship: Ship, settings: Settings) -> list[Ship]:
    """The enemies that could still fire on it, if the players find it in range and arc."""
    fired = battle.activation.fired if battle.activation else set()
    return [
        enemy
        for enemy in enemies_of(battle, ship)
        if "auxiliary" in enemy.kind.weapons
        and (enemy.id, "auxiliary") not in fired
        and not (settings.passive_limit == "once" and enemy.fired_passively)
    ]


def unfired(battle: Battle, ship: Ship) -> list[Mount]:
    fired = battle.activation.fired if battle.activation else set()
    return [mount for mount in ship.kind.weapons if (ship.id, mount) not in fired]


def can_attack(battle: Battle, ship: Ship) -> bool:
    return bool(unfired(battle, ship) and enemies_of(battle, ship))
