"""The league's numbers and rulings. The defaults are the rulebook's."""

from itertools import pairwise
from typing import Annotated, Literal

from campaign_manager.games.common.settings import LARGEST, group, guide_to
from campaign_manager.journal.records import Record


class Band(Record):
    ftpv: int  # the lowest FTPV in it
    cp: int


_start = group("Starting out")
_challenges = group("Challenges")
_multi = group("Multiplayer battles")
_after = group("After a battle")
_resources = group("Resources")
_titles = group("The titles")
_house = group("House rules")


class Settings(Record):
    budget: Annotated[int, _start("Fleet budget", least=1)] = 300
    miniature_limit: Annotated[int, _start("Most of one miniature", least=1)] = 4
    starting_cp: Annotated[int, _start("Starting CP")] = 25
    starting_challenges: Annotated[int, _start("Starting challenges")] = 2
    starting_resources: Annotated[int, _start("Starting minor resources")] = 2
    challenges_a_week: Annotated[int, _challenges("Challenges issued a week", least=1)] = 1
    decline_cost: Annotated[int, _challenges("Cost of declining")] = 10
    free_decline_battles: Annotated[int, _challenges("Battles that make declining free")] = 2
    paid_battle_fee: Annotated[int, _challenges("Fee for a paid battle")] = 10
    challenge_price: Annotated[int, _challenges("Price of a challenge")] = 15
    recruiting_hours: Annotated[int, _multi("Hours to recruit allies")] = 24
    bands: Annotated[tuple[Band, ...], _after("FTPV bands")] = (
        Band(250, 30),
        Band(200, 25),
        Band(150, 20),
        Band(100, 15),
        Band(50, 10),
    )
    lowest_award: Annotated[int, _after("Award below the lowest band")] = 5
    draw_cp: Annotated[int, _after("Award for a draw")] = 0
    no_show_penalty: Annotated[int, _after("Penalty for a no-show")] = 10
    no_show_award: Annotated[int, _after("Award against a no-show")] = 5
    major_reward_price: Annotated[int, _resources("Winner's price for a major")] = 10
    loser_reward_price: Annotated[int, _resources("Loser's price for a minor")] = 10
    boost_price: Annotated[int, _resources("Price of one boost", least=1)] = 5
    boost_bonus: Annotated[int, _resources("One boost adds to the roll")] = 10
    roll_price: Annotated[int, _resources("Price of rolling on, off the table")] = 10
    keep_minor_price: Annotated[int, _resources("Keeping a used minor")] = 5
    keep_major_price: Annotated[int, _resources("Keeping a used major")] = 10
    keep_greater_price: Annotated[int, _resources("Keeping a used greater")] = 20
    trade_minor_price: Annotated[int, _resources("Trading a minor up")] = 5
    trade_major_price: Annotated[int, _resources("Trading a major up")] = 10
    short_decline: Annotated[
        Literal["debt", "floor", "must-accept"],
        _challenges("Declining with too few CP", "Goes into debt", "Stops at 0 CP", "Must accept"),
    ] = "debt"
    retries: Annotated[
        Literal["any", "one"],
        _challenges("Challenging again after a decline", "As often as declined", "Once a week"),
    ] = "any"
    scheduled: Annotated[
        Literal["all", "challenges"],
        _challenges("Battles that count as scheduled", "Challenges and paid battles", "Challenges only"),
    ] = "all"
    paid_pairs: Annotated[
        Literal["any", "once-a-week"], _challenges("Paid battles between one pair", "No limit", "One a week")
    ] = "any"
    least_cp_tie: Annotated[
        Literal["tied", "nobody", "everyone"],
        _after(
            "A tie for least CP gained",
            "Each gains one, unless all tie",
            "Nobody gains a challenge",
            "Each gains one, always",
        ),
    ] = "tied"
    average: Annotated[
        Literal["exact", "nearest"],
        _multi("The losers' average TPV", "Kept exact", "Rounded to the nearest point"),
    ] = "exact"
    ally_issue: Annotated[
        Literal["kept", "used"],
        _multi("An ally's own challenge that week", "Can still be issued", "Is used up by joining"),
    ] = "kept"
    early_multiplayer: Annotated[
        Literal["warn", "refuse"],
        _multi("Fighting before recruiting ends", "Allowed with a warning", "Refused"),
    ] = "warn"
    undefeated: Annotated[
        Literal["tie", "most-wins"], _titles("Undefeated players", "Have equal ratios", "Rank by their wins")
    ] = "tie"
    both_titles: Annotated[
        Literal["allowed", "passes-down"],
        _titles("An Emperor with the best ratio", "Is Commander too", "Passes Commander down"),
    ] = "allowed"
    band_scale: Annotated[
        Literal["fixed", "budget"],
        _after("FTPV bands at another budget", "Stay as written", "Scale from 300 points"),
    ] = "fixed"
    hide_fleets: Annotated[
        bool,
        _house(
            "Hide fleets until their battle is played",
            help="On the web page, in chat messages and on shared sheets.",
        ),
    ] = False
    title_games: Annotated[
        int,
        _house("Fewest games for a title", most=999, help="Wins, losses and draws count. 0 sets no minimum."),
    ] = 0
    catch_up_cp: Annotated[
        int,
        _house("Catch-up CP for each week missed", help="Given once, to a player who joins after week 1."),
    ] = 0


def bands_in_force(settings: Settings) -> list[Band]:
    """The FTPV bands. Scaled, each starts at the same share of the budget as of the rulebook's 300."""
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


def _bands_in_words(settings: Settings) -> str:
    return ", ".join(f"{span} earns {cp}" for span, cp in band_table(settings))


def _band_faults(settings: Settings) -> list[str]:
    found = []
    if any(higher.ftpv <= lower.ftpv for higher, lower in pairwise(settings.bands)):
        found.append("Each FTPV band must start lower than the one above it.")
    if not all(0 <= band.cp <= LARGEST and abs(band.ftpv) <= LARGEST for band in settings.bands):
        found.append(f"An FTPV band's award must be from 0 to {LARGEST}, and its start no larger.")
    return found


GUIDE = guide_to(Settings, _band_faults, bands=_bands_in_words)
