"""How a battle ends, and what each player gains from it."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction

from campaign_manager.games.common.dating import warn_if_early
from campaign_manager.games.common.words import counted, normalised, number, signed
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.effects import BattleMoved, Booked, Declared, Fought
from campaign_manager.games.silent_death.rules import benefits
from campaign_manager.games.silent_death.rules.challenges import recruiting_ends
from campaign_manager.games.silent_death.rules.checks import (
    LARGEST_FIGURE,
    battle_that_is,
    return_stake,
    side_of,
)
from campaign_manager.games.silent_death.rules.fleets import fix_lists
from campaign_manager.games.silent_death.rules.reports import add_report
from campaign_manager.games.silent_death.rules.terrain import check_unspent
from campaign_manager.games.silent_death.settings import Settings, band_table, bands_in_force
from campaign_manager.games.silent_death.state import Battle, League, Outcome
from campaign_manager.journal.decision import Decision, Impossible
from campaign_manager.journal.records import Record

_WITHOUT = "Keep the result without it"


class Award(Record):
    ftpv: str
    cp: int
    working: str


def award(settings: Settings, own: int, losers: Sequence[int]) -> Award:
    """One winner's CP, from their own closing TPV less the losers' average."""
    average = Fraction(sum(losers), len(losers))
    if settings.average == "nearest":
        average = Fraction(math.floor(average + Fraction(1, 2)))
    ftpv = own - average
    bands = bands_in_force(settings)
    place = next((n for n, band in enumerate(bands) if ftpv >= band.ftpv), len(bands))
    span, cp = band_table(settings)[place]
    working = f"{own} − {_figure(average)} = FTPV {_figure(ftpv)}, and {span} earns {cp} CP"
    if len(losers) > 1:
        working = f"The losers average ({' + '.join(map(str, losers))}) ÷ {len(losers)}; {working}"
    return Award(_figure(ftpv), cp, working)


def result(league: League, action: do.Result, decision: Decision) -> None:
    battle = battle_that_is(league, action.battle, "accepted")
    winners = None
    if action.winner is not None:
        winners = side_of(battle, lookup.player(league, action.winner, "winner"), "winner")
    if missing := [player for player in battle.players if player not in action.tpv]:
        raise Impossible(f"The closing TPV is missing for {league.names(missing)}.", "tpv")
    tpv = _figures(league, battle, action.tpv, "A closing TPV", "tpv", decision)
    bonus = _figures(league, battle, action.bonus_cp or {}, "CP from resources", "bonus_cp", decision)
    kills = _figures(league, battle, action.kills or {}, "The enemy pilots killed", "kills", decision)
    played = {player: _played(league, battle, player, action, decision) for player in battle.players}
    _check_recruiting(league, battle, decision)
    _check_date(battle, decision)
    gained = _book_awards(league, battle, winners, tpv, decision)
    for player in league.players_of(battle.players):
        won = battle.side_of(player.id) == winners
        lines = benefits.battle_cp(player, played[player.id], kills.get(player.id, 0), won=won)
        if player.id in bonus:
            lines = [benefits.Sum(bonus[player.id], "As entered with the result")]
        decision.add(
            *(Booked(player.id, "resources", n.total, 0, battle.id, n.working) for n in lines if n.total)
        )
        if cp := sum(line.total for line in lines):
            gained[player.id] += cp
            decision.tell(f"{player.name} earns {number(cp)} CP from resources.")
    _console_the_least(league, battle, gained, decision)
    budgets = {p: benefits.budget(league, league.players[p], played[p]).total for p in battle.players}
    outcome = Outcome(winners, "fought", tpv, gained, fix_lists(league, battle, action, budgets, decision))
    decision.add(Fought(battle.id, outcome, () if winners is None else tuple(battle.players)))
    add_report(battle, action.report, "report", decision)
    decision.say(f"{battle.code}: {headline(league, battle, outcome)}")
    _warn_of_slips(league, battle, outcome, budgets, decision)


def no_show(league: League, action: do.NoShow, decision: Decision) -> None:
    battle, settings = battle_that_is(league, action.battle, "accepted"), league.settings
    absent = side_of(battle, lookup.player(league, action.player))
    _check_date(battle, decision)
    cause = "forfeit" if action.forfeit else "no-show"
    gained = {}
    for player in battle.players:
        lost = battle.side_of(player) == absent
        gained[player] = cp = -settings.no_show_penalty if lost else settings.no_show_award
        working = f"A {cause} {'costs' if lost else 'gives the other side'} {abs(cp)} CP"
        decision.add(Booked(player, cause if lost else "walkover", cp, 0, battle.id, working))
        decision.tell(f"{league.name_of(player)}: {signed(cp)} CP and a {'loss' if lost else 'win'}.")
        if not lost:
            return_stake(league, battle, player, decision)
    outcome = Outcome(1 - absent, "forfeit" if action.forfeit else "no-show", gained=gained)
    decision.add(Fought(battle.id, outcome))
    decision.say(f"{battle.code}: {headline(league, battle, outcome)}")


def no_result(league: League, action: do.NoResult, decision: Decision) -> None:
    battle = battle_that_is(league, action.battle, "accepted")
    decision.add(BattleMoved(battle.id, "void"))
    decision.say(f"{battle.code}: {league.billing(battle)} is void")


def refund(league: League, action: do.Refund, decision: Decision) -> None:
    battle = battle_that_is(league, action.battle, "void")
    decision.say(f"{battle.code}: its challenges and fees are returned")
    for player in battle.players:
        return_stake(league, battle, player, decision)


def headline(league: League, battle: Battle, outcome: Outcome) -> str:
    """A result in words, such as "Ash beat Bolt, 212 to 40"."""
    first, second = battle.sides[:: -1 if outcome.winners else 1]
    winners, losers = league.names(first), league.names(second)
    if outcome.ending == "no-show":
        return f"{losers} did not show against {winners}"
    if outcome.ending == "forfeit":
        return f"{losers} forfeited to {winners}"
    score = " to ".join(" and ".join(str(outcome.tpv[player]) for player in side) for side in (first, second))
    return f"{winners} {'drew with' if outcome.winners is None else 'beat'} {losers}, {score}"


def _played(
    league: League, battle: Battle, player_id: str, action: do.Result, decision: Decision
) -> tuple[str, ...]:
    """The resources that the result says the player played, or else those declared before the battle."""
    player, declared = league.players[player_id], league.played_in(battle, player_id)
    if player_id not in (action.used or {}):
        return declared
    held, names = {normalised(row.name): row.name for row in benefits.playable(player)}, []
    for typed in {normalised(name): name for name in (action.used or {})[player_id]}.values():
        if name := held.get(normalised(typed)):
            check_unspent(league, player_id, name, battle, decision)
            names.append(name)
        else:
            # Waivable, so that a resource lost to a correction does not take this result with it.
            message = f"{player.name} holds no temporary called “{typed.strip()}”."
            decision.object(f"unheld:{player_id}:{normalised(typed)}", message, "used", _WITHOUT)
    if tuple(names) != declared:
        decision.add(Declared(battle.id, player_id, tuple(names)))
    return tuple(names)


def _book_awards(
    league: League, battle: Battle, winners: int | None, tpv: Mapping[str, int], decision: Decision
) -> dict[str, int]:
    settings = league.settings
    if winners is None:
        cp = settings.draw_cp
        decision.add(*(Booked(p, "draw", cp, 0, battle.id, f"A draw earns {cp} CP") for p in battle.players))
        decision.tell(f"A draw earns {f'{cp} CP each' if cp else 'no CP'} and no resource.")
        return dict.fromkeys(battle.players, cp)
    gained = dict.fromkeys(battle.players, 0)
    losing = [tpv[player] for player in battle.sides[1 - winners]]
    for player in battle.sides[winners]:
        earned = award(settings, tpv[player], losing)
        gained[player] = earned.cp
        decision.add(Booked(player, "award", earned.cp, 0, battle.id, earned.working))
        decision.tell(f"{league.name_of(player)}: FTPV {earned.ftpv}, {signed(earned.cp)} CP.")
    return gained


def _console_the_least(league: League, battle: Battle, gained: Mapping[str, int], decision: Decision) -> None:
    """Gives a challenge to whoever gained fewest CP, who can be a winner."""
    fewest, ruling = min(gained.values()), league.settings.least_cp_tie
    least = [player for player, cp in gained.items() if cp == fewest]
    if len(least) > 1 and (ruling == "nobody" or (ruling == "tied" and len(least) == len(gained))):
        return
    working = f"Gained {fewest} CP, and the most was {max(gained.values())}"
    decision.add(*(Booked(player, "least", 0, 1, battle.id, working) for player in least))
    decision.tell(f"{league.names(least)} {'gains' if len(least) == 1 else 'each gain'} a challenge.")


def _figures(
    league: League, battle: Battle, given: Mapping[str, int], what: str, field: str, decision: Decision
) -> dict[str, int]:
    for player_id, figure in given.items():
        if player_id not in battle.players:
            # Waivable, so that dropping an ally from the past leaves the others' result standing.
            name = league.name_of(player_id) if player_id in league.players else "A player"
            decision.object(f"stranger:{player_id}:{field}", f"{name} is not in {battle.code}.", field)
        elif not 0 <= figure <= LARGEST_FIGURE:
            raise Impossible(f"{what} must be from 0 to {LARGEST_FIGURE:,}, not {number(figure)}.", field)
    return {player: given[player] for player in battle.players if player in given}


def _check_date(battle: Battle, decision: Decision) -> None:
    warn_if_early(decision, battle.moved_at, f"{battle.code} was {'arranged' if battle.paid else 'accepted'}")


def _check_recruiting(league: League, battle: Battle, decision: Decision) -> None:
    ends = recruiting_ends(league, battle)
    if ends and decision.at < ends:
        early = (
            f"{battle.code} is fought within the {counted(league.settings.recruiting_hours, 'hour')} for "
            "recruiting."
        )
        if league.settings.early_multiplayer == "refuse":
            decision.object("recruiting", early)
        else:
            decision.warn(f"{early} Both sides must agree to that.")


def _warn_of_slips(
    league: League, battle: Battle, outcome: Outcome, budgets: Mapping[str, int], decision: Decision
) -> None:
    for player, tpv in outcome.tpv.items():
        if tpv > budgets[player]:
            decision.warn(f"{league.name_of(player)}'s closing TPV is over the budget of {budgets[player]}.")
    for other in league.players[battle.challenger].battles:
        if other.outcome and other.outcome.tpv == outcome.tpv and any(outcome.tpv.values()):
            decision.warn(f"{other.code} had the same players and figures. Is this the same sheet again?")


def _figure(value: Fraction) -> str:
    text = f"{float(value):.2f}".rstrip("0").rstrip(".")
    return text.replace("-", "−")
