"""The league's numbers and rulings. The defaults are the rulebook's."""

from itertools import pairwise
from typing import Literal

from campaign_manager.games.common.settings import LARGEST, SettingsGuide
from campaign_manager.journal.records import Record


class Band(Record):
    ftpv: int  # the lowest FTPV in it
    cp: int


class Settings(Record):
    budget: int = 300
    miniature_limit: int = 4
    starting_cp: int = 25
    starting_challenges: int = 2
    starting_resources: int = 2
    challenges_a_week: int = 1
    decline_cost: int = 10
    free_decline_battles: int = 2
    paid_battle_fee: int = 10
    challenge_price: int = 15
    recruiting_hours: int = 24
    bands: tuple[Band, ...] = (Band(250, 30), Band(200, 25), Band(150, 20), Band(100, 15), Band(50, 10))
    lowest_award: int = 5
    draw_cp: int = 0
    no_show_penalty: int = 10
    no_show_award: int = 5
    major_reward_price: int = 10
    loser_reward_price: int = 10
    boost_price: int = 5
    boost_bonus: int = 10
    roll_price: int = 10
    keep_minor_price: int = 5
    keep_major_price: int = 10
    keep_greater_price: int = 20
    trade_minor_price: int = 5
    trade_major_price: int = 10
    short_decline: Literal["debt", "floor", "must-accept"] = "debt"
    retries: Literal["any", "one"] = "any"
    scheduled: Literal["all", "challenges"] = "all"
    paid_pairs: Literal["any", "once-a-week"] = "any"
    least_cp_tie: Literal["tied", "nobody", "everyone"] = "tied"
    average: Literal["exact", "nearest"] = "exact"
    ally_issue: Literal["kept", "used"] = "kept"
    early_multiplayer: Literal["warn", "refuse"] = "warn"
    undefeated: Literal["tie", "most-wins"] = "tie"
    both_titles: Literal["allowed", "passes-down"] = "allowed"
    band_scale: Literal["fixed", "budget"] = "fixed"


LABELS = {
    "budget": "Fleet budget",
    "miniature_limit": "Most of one miniature",
    "starting_cp": "Starting CP",
    "starting_challenges": "Starting challenges",
    "starting_resources": "Starting minor resources",
    "challenges_a_week": "Challenges issued a week",
    "decline_cost": "Cost of declining",
    "free_decline_battles": "Battles that make declining free",
    "paid_battle_fee": "Fee for a paid battle",
    "challenge_price": "Price of a challenge",
    "recruiting_hours": "Hours to recruit allies",
    "bands": "FTPV bands",
    "lowest_award": "Award below the lowest band",
    "draw_cp": "Award for a draw",
    "no_show_penalty": "Penalty for a no-show",
    "no_show_award": "Award against a no-show",
    "major_reward_price": "Winner's price for a major",
    "loser_reward_price": "Loser's price for a minor",
    "boost_price": "Price of one boost",
    "boost_bonus": "One boost adds to the roll",
    "roll_price": "Price of rolling on, off the table",
    "keep_minor_price": "Keeping a used minor",
    "keep_major_price": "Keeping a used major",
    "keep_greater_price": "Keeping a used greater",
    "trade_minor_price": "Trading a minor up",
    "trade_major_price": "Trading a major up",
    "short_decline": "Declining with too few CP",
    "retries": "Challenging again after a decline",
    "scheduled": "Battles that count as scheduled",
    "paid_pairs": "Paid battles between one pair",
    "least_cp_tie": "A tie for least CP gained",
    "average": "The losers' average TPV",
    "ally_issue": "An ally's own challenge that week",
    "early_multiplayer": "Fighting before recruiting ends",
    "undefeated": "Undefeated players",
    "both_titles": "An Emperor with the best ratio",
    "band_scale": "FTPV bands at another budget",
}

CHOICES = {
    "short_decline": {"debt": "Goes into debt", "floor": "Stops at 0 CP", "must-accept": "Must accept"},
    "retries": {"any": "As often as declined", "one": "Once a week"},
    "scheduled": {"all": "Challenges and paid battles", "challenges": "Challenges only"},
    "paid_pairs": {"any": "No limit", "once-a-week": "One a week"},
    "least_cp_tie": {
        "tied": "Each gains one, unless all tie",
        "nobody": "Nobody gains a challenge",
        "everyone": "Each gains one, always",
    },
    "average": {"exact": "Kept exact", "nearest": "Rounded to the nearest point"},
    "ally_issue": {"kept": "Can still be issued", "used": "Is used up by joining"},
    "early_multiplayer": {"warn": "Allowed with a warning", "refuse": "Refused"},
    "undefeated": {"tie": "Have equal ratios", "most-wins": "Rank by their wins"},
    "both_titles": {"allowed": "Is Commander too", "passes-down": "Passes Commander down"},
    "band_scale": {"fixed": "Stay as written", "budget": "Scale from 300 points"},
}


def bands_in_force(settings: Settings) -> list[Band]:
    """Scaled, a band starts at the same share of the budget as it does of the rulebook's 300 points."""
    if settings.band_scale == "fixed":
        return list(settings.bands)
    starts: dict[int, int] = {}
    for band in settings.bands:
        starts.setdefault(-(-band.ftpv * settings.budget // Settings().budget), band.cp)
    return [Band(ftpv, cp) for ftpv, cp in starts.items()]


def band_table(settings: Settings) -> list[tuple[str, int]]:
    """Every band in words with its award, from the highest to the one below them all."""
    rows, above = [], None
    for band in bands_in_force(settings):
        rows.append((f"{band.ftpv} or more" if above is None else f"{band.ftpv}–{above - 1}", band.cp))
        above = band.ftpv
    return [*rows, ("any" if above is None else f"{above - 1} or less", settings.lowest_award)]


def _band_faults(settings: Settings) -> list[str]:
    found = []
    if any(higher.ftpv <= lower.ftpv for higher, lower in pairwise(settings.bands)):
        found.append("Each FTPV band must start lower than the one above it.")
    if not all(0 <= band.cp <= LARGEST and abs(band.ftpv) <= LARGEST for band in settings.bands):
        found.append(f"An FTPV band's award must be from 0 to {LARGEST}, and its start no larger.")
    return found


GUIDE = SettingsGuide(
    Settings(),
    LABELS,
    CHOICES,
    limits=dict.fromkeys(("budget", "miniature_limit", "challenges_a_week", "boost_price"), (1, LARGEST)),
    wording={"bands": lambda settings: ", ".join(f"{span} earns {cp}" for span, cp in band_table(settings))},
    check=_band_faults,
)
