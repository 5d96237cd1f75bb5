"""The rules as this league plays them, with its own figures and rulings."""

from campaign_manager.games.common.reference import RuleLine, rule_lines
from campaign_manager.games.common.words import counted
from campaign_manager.games.silent_death.secrecy import HIDDEN
from campaign_manager.games.silent_death.settings import Settings
from campaign_manager.games.silent_death.state import League

CREDIT = "An unofficial aid for Ichabod's Silent Death league rules."
OPTIONAL_RULES = (
    "Damage Control",
    "Decoys",
    "Point Defense against missiles",
    "Point Defense against torpedoes",
    "Debris",
    "Drive 0 Turns",
    "Firing Multiple Weapons Systems",
    "Life Pods",
    "Multi-player",
    "Sideslips",
)


def reference(league: League) -> list[RuleLine]:
    """The league's rules, apart from the FTPV bands, which `settings.band_table` gives."""
    s = league.settings
    length = counted(league.weeks, "week") if league.weeks else "a week fewer than it has players"
    topics = {
        "The season": _season(s, length),
        "Challenges": _challenges(s),
        "Multiplayer": _multiplayer(s),
        "After a battle": _after_a_battle(s),
        "Resources": _resources(s),
        "Fleets": _fleets(s),
        **({"House rules": own} if (own := _house_rules(s)) else {}),
        "At the table": _AT_THE_TABLE,
    }
    return rule_lines(topics)


def _season(s: Settings, length: str) -> list[str]:
    kit = (
        f"{counted(s.starting_challenges, 'challenge')} and "
        f"{counted(s.starting_resources, 'chosen minor resource')}"
    )
    unbeaten = "all equal" if s.undefeated == "tie" else "in order of their wins"
    both = "One player can hold both" if s.both_titles == "allowed" else "The Emperor is not Commander too"
    return [
        f"It lasts {length}. Everyone, a late entry too, starts with {s.starting_cp} CP, {kit}.",
        "Emperor: most CP, then the better win/loss ratio. Commander: best ratio, then most CP.",
        f"Undefeated players have the best ratios, {unbeaten}. Draws don't count. {both}; a full tie "
        "shares a title.",
    ]


def _challenges(s: Settings) -> list[str]:
    short = {
        "debt": "That can make a debt, and a debtor buys nothing.",
        "floor": "It never takes you below 0.",
        "must-accept": "If you cannot pay, you must accept.",
    }[s.short_decline]
    kind = "battle" if s.scheduled == "all" else "challenge battle"
    return [
        f"You may issue {counted(s.challenges_a_week, 'challenge')} a week, spent on acceptance, and fight "
        "any number of battles.",
        f"Declining costs {s.decline_cost} CP, or nothing with {counted(s.free_decline_battles, kind)} "
        f"scheduled that week. {short}",
        "If declined, you keep the challenge and may try "
        f"{'one other player' if s.retries == 'one' else 'others'} that week.",
        f"A challenge costs {s.challenge_price} CP. For {s.paid_battle_fee} CP each, two players fight "
        "without one"
        f"{', once a week' if s.paid_pairs == 'once-a-week' else ''}.",
    ]


def _multiplayer(s: Settings) -> list[str]:
    early = "unless both agree to less" if s.early_multiplayer == "warn" else "before it can be fought"
    return [
        "Declare it with the challenge. From acceptance, the sides have "
        f"{counted(s.recruiting_hours, 'hour')} to recruit, {early}.",
        f"An ally spends a challenge, {'and' if s.ally_issue == 'used' else 'but not'} their issue for the "
        "week.",
        "Each winner's FTPV is their own closing TPV less the losers' average, "
        f"{'unrounded' if s.average == 'exact' else 'rounded'}.",
    ]


def _after_a_battle(s: Settings) -> list[str]:
    tie = {
        "tied": "On a tie each does, unless all are level.",
        "nobody": "On a tie nobody does.",
        "everyone": "On a tie each does.",
    }[s.least_cp_tie]
    return [
        "FTPV is the winner's closing TPV less the loser's. Its band gives the winner's CP."
        + (f" The bands are scaled from 300 points to {s.budget}." if s.band_scale == "budget" else ""),
        f"Whoever gained fewest CP, resources included, gains a challenge. {tie}",
        f"The winner draws a minor resource free, or a major for {s.major_reward_price} CP, and may add "
        f"{s.boost_bonus} to the roll for each {s.boost_price} CP. The loser may draw a minor for "
        f"{s.loser_reward_price} CP.",
        f"A draw earns {s.draw_cp} CP and no resource. A no-show is a loss and −{s.no_show_penalty} CP; "
        f"the opponent has a win, {s.no_show_award} CP and their stake back.",
    ]


def _resources(s: Settings) -> list[str]:
    return [
        "Roll a d100 before a witness. You may take a neighbouring row that prefers your house. Roll "
        "again on a row that bars it.",
        f"Over 100: choose, or pay {s.roll_price} CP to roll a tier up. Under 0: choose a tier down, or "
        f"pay {s.roll_price} CP to roll again.",
        f"A used temporary gives way to a draw a tier lower, unless kept for {s.keep_minor_price}, "
        f"{s.keep_major_price} or {s.keep_greater_price} CP by tier.",
        "Two of a tier upgrade to a draw on the next. The lower of a duplicate trades for a draw of its "
        "tier, "
        f"or of the next for {s.trade_minor_price} CP (minor) or {s.trade_major_price} CP (major).",
        "Of one name, only the highest works. Your own losses earn nothing.",
        "A shared resource works for both its holders. Only the one who gained it may upgrade or trade it.",
        "Roll before your opponent after a battle, and otherwise before the scorekeeper.",
    ]


def _fleets(s: Settings) -> list[str]:
    return [
        f"{s.budget} points for each battle, from your house's roster, with at most {s.miniature_limit} of "
        "a miniature. "
        "TPV is BPV plus every crew skill.",
        "No tractor beams: swap one for weapons your house has, no larger in all and with no new arcs.",
    ]


def _house_rules(s: Settings) -> list[str]:
    rules = (
        (
            s.title_games,
            f"A title takes {counted(s.title_games, 'game')} or more, draws included.",
        ),
        (
            s.catch_up_cp,
            f"A late entry gains {s.catch_up_cp} CP for each week missed. A skipped week is not missed.",
        ),
        (s.hide_fleets, HIDDEN),
    )
    return [words for is_on, words in rules if is_on]


_AT_THE_TABLE = [
    "The challenger rolls terrain and sets up first. The defender picks long or short entry edges.",
    "On a “choice”, that player picks one terrain, or rolls twice and uses both.",
    "Each places half the terrain, the defender first and any odd piece. A terrain resource gives an even "
    "number, and its opponent places half first.",
    "A ship that leaves the map is lost, and is nobody's kill. By the far edge it keeps its TPV, but "
    "cannot return.",
]
