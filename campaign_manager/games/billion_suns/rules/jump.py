"""The roll-off, and buying ships."""

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns.classes import inches
from campaign_manager.games.billion_suns.control import left_to_earn
from campaign_manager.games.billion_suns.effects import (
    Arrived,
    Booked,
    InitiativeWon,
    PhaseBegan,
    Tied,
    TurnMoved,
)
from campaign_manager.games.billion_suns.resolve import class_named
from campaign_manager.games.billion_suns.rules.measures import check_distance, check_sector
from campaign_manager.games.billion_suns.state import SEAT_LETTERS, Battle, Season
from campaign_manager.games.billion_suns.turns import next_seat, require_phase, require_turn
from campaign_manager.games.common.words import counted, number
from campaign_manager.journal.decision import Decision, Impossible


def roll_off(season: Season, battle: Battle, action: do.RollOff, decision: Decision) -> None:
    require_phase(battle, "initiative")
    club, typed = season.club, action.dice
    if typed is not None and set(typed) != set(battle.contenders):
        raise Impossible(f"The roll-off takes one die each from {club.names(battle.contenders)}.", "dice")
    faces = {
        player: decision.roll("initiative", 6, typed=[typed[player]] if typed else None, by=player)[0]
        for player in battle.contenders
    }
    leaders = tuple(player for player, face in faces.items() if face == max(faces.values()))
    decision.tell(", ".join(f"{club.name_of(player)} rolls {face}" for player, face in faces.items()) + ".")
    if len(leaders) > 1:
        decision.add(Tied(battle.id, leaders))
        decision.say(f"{club.names(leaders)} tie, and roll again")
    else:
        decision.add(
            InitiativeWon(battle.id, leaders[0]),
            PhaseBegan(battle.id, "jump", battle.players.index(leaders[0])),
        )
        decision.say(f"{club.names(leaders)} has the initiative in round {battle.round}")


def buy(season: Season, battle: Battle, action: do.Buy, decision: Decision) -> None:
    require_phase(battle, "jump")
    require_turn(season, battle, action.player, "player")
    check_sector(action.sector)
    check_distance(action.distance)
    kind = class_named(season, action.ship)
    settings = season.settings
    name = season.club.name_of(action.player)
    if action.distance is not None and action.distance <= settings.jump_distance:
        least = f"A ship arrives more than {inches(settings.jump_distance)} from every beacon"
        decision.object("too-near", f"{least}, and {inches(action.distance)} is too near.", "distance")
    left, earnable = battle.credits[action.player] - kind.cost, left_to_earn(battle, settings)
    if settings.debt_limit and -left > settings.debt_limit:
        decision.object(
            "debt", f"{name} would owe {-left}, and the agreed limit is {settings.debt_limit}.", "ship"
        )
    if -left > earnable:
        decision.warn(f"A debt of {-left} cannot be earned back: at most {earnable} credits are left to win.")
    bought = sum(ship.owner == action.player for ship in battle.ships.values())
    tag = f"{SEAT_LETTERS[battle.turn]}{bought + 1}"
    decision.add(
        Arrived(battle.id, decision.new_id("ship"), tag, action.player, kind, action.sector),
        Booked(battle.id, action.player, -kind.cost, "ship", f"Bought {tag} {kind.name}"),
    )
    _move_on(battle, set(battle.passed) if settings.passing == "final" else set(), decision)
    decision.say(f"{name} jumps {tag} {kind.name} into sector {action.sector}")
    decision.tell(f"It costs {counted(kind.cost, 'credit')}, which leaves {number(left)}.")


def pass_(season: Season, battle: Battle, action: do.Pass, decision: Decision) -> None:
    require_phase(battle, "jump")
    require_turn(season, battle, action.player, "player")
    decision.say(f"{season.club.name_of(action.player)} passes")
    if (passed := battle.passed | {action.player}) == set(battle.players):
        decision.add(PhaseBegan(battle.id, "activation", battle.players.index(battle.initiative)))
        decision.tell("All have passed, so the Jump Phase is over.")
    else:
        _move_on(battle, passed, decision)


def _move_on(battle: Battle, passed: set[str], decision: Decision) -> None:
    seat = next_seat(battle, battle.turn + 1, set(battle.players) - passed)
    decision.add(TurnMoved(battle.id, seat, tuple(player for player in battle.players if player in passed)))
