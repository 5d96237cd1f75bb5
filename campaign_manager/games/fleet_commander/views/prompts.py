"""What the players should be told just now: the next thing to do, and any skill whose moment has come."""

from campaign_manager.games.common.words import counted, listed
from campaign_manager.games.fleet_commander import energy
from campaign_manager.games.fleet_commander.battle import Battle
from campaign_manager.games.fleet_commander.commanders import ANATA, AROP, BOROM, FEYN, ILYA, PHOEBE, SAO
from campaign_manager.games.fleet_commander.rules.deployment import stations_owed, undeployed
from campaign_manager.games.fleet_commander.rules.turns import outstanding
from campaign_manager.games.fleet_commander.settings import Settings
from campaign_manager.games.fleet_commander.views.board import hole_odds


def next_step(battle: Battle, settings: Settings, first: str = "") -> str:
    """What the players should do now. `first` is the bomb or Black Hole to roll for next."""
    turn = battle.turn
    if battle.ending:
        return f"{battle.ending.reason}."
    if not turn.number:
        return _setting_up(battle)
    due = outstanding(battle, turn.step)
    match turn.step:
        case "drift":
            return f"{counted(len(due), 'squadron')} may drift one square. Pick them, then a square."
        case "bomb" | "holes":
            return _about_the_roll(battle, first or due[0], settings)
        case "dock":
            return f"Ships at {listed(due)} may dock, undock or change places."
    if turn.reroll:
        return f"{ANATA.name} rolls afresh what the weapon cost."
    if not turn.rolled:
        return "Choose three dice, and roll them or enter their faces."
    unstored = " Store any dice that you want to keep." if battle.dice[turn.side].rolled else ""
    return f"Pick a ship, then a square to move to or an enemy to attack.{unstored}"


def _about_the_roll(battle: Battle, square: str, settings: Settings) -> str:
    if battle.turn.step == "bomb":
        return f"The Gamma Bomb at {square} explodes. Click the face that its die shows, or roll."
    odds = hole_odds(battle.specials[square], settings)
    return f"Roll for the Black Hole at {square}, or click the face. {odds}"


def _setting_up(battle: Battle) -> str:
    if owed := stations_owed(battle):
        phoebe = battle.sides[battle.side_of(PHOEBE)].name
        return f"{phoebe} places {counted(owed, 'station')} in their own half, off the home row."
    if any(undeployed(battle, side) for side in (0, 1)):
        return (
            "Add any special squares. To deploy, pick ships in a fleet list, then a square of its home row."
        )
    return "Both fleets are deployed. Who goes first?"


def skills(battle: Battle) -> list[str]:
    """The commanders' skills that could be used now. For reactions, see `reaction_skill`."""
    turn, found = battle.turn, []
    if battle.ending or not turn.number:
        return []
    if (opening := battle.opening) and opening.kind == "camouflage":
        found.append(
            f"{ILYA.name} may camouflage {opening.subject or 'a square'} before anything else is done."
        )
    elif opening:
        found.append("The missiles may fire again now, on the same die.")
    leader, held = battle.sides[turn.side].leader, battle.dice[turn.side].held
    if turn.step != "play":
        return found
    if turn.side in battle.unlocked and any(unit.waiting for unit in battle.ships(turn.side)):
        found.append("Reinforcements may enter: pick them in the fleet list, then a square of the home row.")
    if leader is SAO and "multi" in map(energy.face_of, held):
        found.append(f"{SAO.name}: a multi face takes Ion Propulsion and Multipoint Weapons to 3 squares.")
    elif leader is AROP and "green" in map(energy.colour_of, held) and battle.dice[1 - turn.side].stored:
        found.append(f"{AROP.name} can Drain with any green die.")
    elif leader is ILYA and turn.rolled and not turn.used_dice:
        found.append(f"If the turn ends with no die used, {ILYA.name} may camouflage a square.")
    return found


def reaction_skill(battle: Battle, side: int) -> str:
    """What that side's commander could do about an attack, with the dice in store."""
    leader, stored = battle.sides[side].leader, battle.dice[side].stored
    colours = set(map(energy.colour_of, stored))
    if (leader is FEYN and "red" in colours) or (leader is BOROM and "blue" in colours):
        return f"{leader.name}: {leader.skill}"
    if leader is SAO and "multi" in map(energy.face_of, stored):
        return f"{SAO.name}: on a multi face, Depolarized Shields stop damage from two squares."
    if leader is ILYA and energy.specials(stored):
        return f"{ILYA.name}: reacting with a special lets her turn this square's ships into signals."
    return ""
