"""The rules as this club plays them, with its own figures and rulings."""

from campaign_manager.games.billion_suns.classes import inches
from campaign_manager.games.billion_suns.control import most_in_a_round
from campaign_manager.games.billion_suns.state import Season
from campaign_manager.games.common.reference import RuleLine, rule_lines
from campaign_manager.games.common.words import counted

CREDIT = "An unofficial aid for Mike Hutchinson's A Billion Suns."
_TIES = {
    "nobody": "Where the leaders are level, nobody is paid.",
    "split": "Level leaders divide the credits, rounding down.",
    "all": "Level leaders are each paid in full.",
}


def reference(season: Season) -> list[RuleLine]:
    s = season.settings
    topics = {
        "The game": [
            "Two sectors: beacon 1 is in the first, beacons 2 and 3 in the second. Agree where they go.",
            f"Everyone begins with no ships and 0 credits. "
            f"The richest after {counted(s.rounds, 'round')} wins, even if in debt.",
            "A tie is shared." if s.final_tie == "shared" else "A tie goes to whoever spent least.",
            "Measure centre to centre. Nothing blocks a shot, and nothing crosses between sectors.",
        ],
        "1. Initiative": [
            f"Roll a d6 each, {'every round' if s.initiative == 'each-round' else 'once for the game'}. "
            "The highest leads both phases below. Tied leaders roll again."
        ],
        "2. Jump": [
            "Going clockwise, buy one ship or pass.",
            "It ends when all pass in a row."
            if s.passing == "open"
            else "Once you pass, you buy no more this round.",
            f"A ship arrives in either sector, over {inches(s.jump_distance)} from every beacon, "
            "and acts this round.",
            f"Debt may not pass {s.debt_limit}."
            if s.debt_limit
            else "Debt has no limit. There are no refunds.",
        ],
        "3. Activation": [
            "Going clockwise, activate one ship each until all have acted.",
            "Move: turn freely, then go straight ahead no further than its thrust.",
            f"Passive attacks: each enemy may fire its auxiliary weapon at it, "
            f"{'moved or not' if s.passive_trigger == 'always' else 'if it moved'}"
            + (", but only once a round." if s.passive_limit == "once" else "."),
            "If it survives, it may fire each weapon once, at one target a weapon.",
        ],
        "An attack": [
            "A primary weapon covers 45° ahead, an auxiliary 180°. The limits of range and arc count as in.",
            "Low is good. A die no higher than the target's silhouette is a hit.",
            "Each hit is rolled again on the same kind of die, and is stopped if no higher than the shields.",
            *(["A die's highest face never hits or saves."] if s.top_face == "fails" else []),
            f"Each hit left does {'the damage of its weapon' if s.damage == 'weapon' else 'one damage'}. "
            "A ship is lost once its damage reaches its silhouette.",
            "Damage stays from round to round."
            if s.repairs == "none"
            else "Damage is cleared after each round.",
        ],
        "4. End": [
            f"A beacon pays {s.beacon_credits} to the most mass within {inches(s.control_range)}. "
            "One ship may count at two.",
            "Mass 0 holds nothing."
            if s.massless == "never"
            else "Mass 0 holds a beacon if nobody else is there.",
            f"A sector pays {s.sector_credits} to the most ships in it.",
            _TIES[s.tied_control],
            f"Nobody can earn more than {most_in_a_round(s)} in a round.",
        ],
    }
    return rule_lines(topics)
