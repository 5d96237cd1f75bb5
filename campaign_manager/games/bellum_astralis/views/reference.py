"""The rules as this game plays them, with its own figures and rulings."""

from campaign_manager.games.bellum_astralis.settings import GUIDE
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.common.reference import RuleLine, rule_lines

CREDIT = "An unofficial aid for Tuomo Sipola's Bellum Astralis."
_SECRET = "Revealed orders are carried out in turn order. One that has become impossible is lost."


def reference(galaxy: Galaxy) -> list[RuleLine]:
    s = galaxy.settings

    def ruled(*fields: str) -> str:
        return " ".join(f"{GUIDE.labels[field]}: {GUIDE.in_words(s, field)}." for field in fields)

    def if_changed(*fields: str) -> list[str]:
        return [ruled(field) for field in fields if getattr(s, field) != getattr(GUIDE.defaults, field)]

    industrial = "4–5 industrial" if s.type_roll == "four" else "4 roll again, 5 industrial"
    topics = {
        "Setting up": [
            f"A world's type on a d6: 1–3 agricultural, {industrial}, 6 core. {ruled('home_type')}",
            f"Each empire has {s.starting_food} food, {s.starting_machinery} machinery, a frigate, "
            f"a freighter and {s.starting_troops} troops of 1-1, {GUIDE.in_words(s, 'kit')}.",
            "A d6 of empty worlds get one bug each. A bug fights as a 1-1 troop.",
            *if_changed("first_bugs"),
        ],
        "1. Bugs": [
            "Each colony gains one bug, or two on a core world.",
            f"Oldest first, each moves one route. {ruled('swarm', 'colonies')}",
            "Its target: empty before held; "
            + ("least defence; " if s.bug_target == "defence" else "")
            + "agricultural, industrial, core; fewest routes; "
            + ("least defence; " if s.bug_target == "listed" else "")
            + "then a die."
            + (" Bugs ignore fleets." if s.bug_fleets == "ignore" else ""),
            *if_changed("bug_moves", "bug_fleets"),
        ],
        "2. Income and turn order": [
            "An agricultural world grows 1 food. Then an industrial world turns 1 food into 1 machinery"
            + (", unless its owner would rather not." if s.conversion == "optional" else "."),
            "On a trade network that has a core, "
            + (
                "an agricultural world adds 1 food and an industrial one 1 machinery."
                if s.trade_yield == "own"
                else "each other world adds 1 food and 1 machinery."
            ),
            *([f"House rule: each core world makes {s.core_pp} PP."] if s.core_pp else []),
            *(
                [f"Each core world eats {s.core_upkeep} food and machinery, if there is any."]
                if s.core_upkeep
                else []
            ),
            f"The highest {s.order_dice} goes first, and the rest follow by seat. Tied leaders roll again.",
        ],
        "3. Production": [
            f"1 PP is made from {GUIDE.in_words(s, 'pp_rate')}. "
            f"Unspent PP {GUIDE.in_words(s, 'unspent_pp')}.",
            f"Cruiser: {s.cruiser_cost} PP, 2 BP. Frigate: {s.frigate_cost} PP, 1 BP. "
            f"Freighter: {s.freighter_cost} PP, 0 BP, holds {s.freighter_space} troops.",
            "A troop costs shock × defence" + (f", each at most {s.troop_cap}." if s.troop_cap else "."),
            f"A new fleet costs {s.fleet_cost} PP, needs a ship, "
            f"and starts {GUIDE.in_words(s, 'shipyards')}.",
            "Loading and unloading at your own worlds is free. Lift the last troop and the world is lost.",
            *if_changed("building"),
        ],
        "4. One order each": [
            f"Discover: a new world beside one of yours, its type {GUIDE.in_words(s, 'discovery')}. "
            f"On a 1 it has a d6 of bugs; otherwise it {GUIDE.in_words(s, 'settling')}.",
            "Infrastructure: promote a world one step"
            + (f", for {s.promotion_cost} PP" if s.promotion_cost else "")
            + ".",
            f"Trade: join {GUIDE.in_words(s, 'trade_ends')}. The route sleeps while either is lost.",
            f"Imperial: {s.imperial_vp} VP.",
            f"Move: a fleet goes {GUIDE.in_words(s, 'movement')}"
            + (", stopping at a hostile fleet" if s.passage == "stop" else "")
            + ". Then it may merge or exchange units with your fleets there.",
            f"Attack: a fleet strikes {GUIDE.in_words(s, 'attack_range')}.",
            *if_changed("gifts", "orders"),
            *([_SECRET] if s.orders == "secret" else []),
            *([f"A turn is due in {s.turn_hours} h. {ruled('late')}"] if s.turn_hours else []),
        ],
        "Battles": [
            f"In space, the higher BP + d6 wins; defending fleets add together. {ruled('damage')}",
            "The loser gives up ships until no more fit the damage. "
            f"Each soaks up {GUIDE.in_words(s, 'soaking')}. "
            "Troops without room die. A beaten attacker goes back.",
            "On the ground, shock + d6 meets defence + d6 and the loser dies. The attacker picks first, "
            f"and may stop. A tie {GUIDE.in_words(s, 'ties')}.",
            *(["After the first duel, attackers use their defence too."] if s.shock == "first" else []),
            "A garrison or colony must be beaten even when no fleet guards it. This departs from "
            "the rulebook, where such a world falls at once."
            if s.capture == "fight"
            else "A world that no fleet guards falls as soon as troops are left on it.",
            *if_changed("space_rounds", "duels"),
        ],
        "5. Victory points": [
            f"Agricultural {s.agricultural_vp}, industrial {s.industrial_vp}, core {s.core_vp}, each cruiser "
            f"{s.cruiser_vp}, counted {GUIDE.in_words(s, 'scoring')}.",
            f"The longest trade route, using no link twice: {s.route_vp}. "
            f"Tied routes {GUIDE.in_words(s, 'route_ties')}.",
            f"The most VP after turn {s.turns} wins. A tie {GUIDE.in_words(s, 'final_tie')}.",
            "An empire with no worlds and no troops is out, but keeps its VP.",
            *if_changed("beaten_fleets"),
        ],
    }
    return rule_lines(topics)
