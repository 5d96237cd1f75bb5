"""The title race: what each player needs from their open battles, and who keeps paying to meet."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from campaign_manager.games.common.words import counted, listed, signed
from campaign_manager.games.silent_death.house_rules import short_of_games
from campaign_manager.games.silent_death.ranking import (
    COMMANDER,
    EMPEROR,
    may_hold_a_title,
    ranked,
    title_holders,
)
from campaign_manager.games.silent_death.rules.benefits import battle_cp
from campaign_manager.games.silent_death.settings import bands_in_force
from campaign_manager.games.silent_death.state import Battle, League, Player
from campaign_manager.journal.records import Record

ASSUMING = "If allies earn the least they can, and nobody else scores or spends. Kills are not counted."
Prospect = Literal["leads", "can-lead", "cannot-lead"]


class Contender(Record):
    player: str
    cp: int
    behind: int
    battles: str
    emperor: str  # what it would take
    commander: str
    within_reach: bool
    player_id: str
    emperor_key: Prospect = "cannot-lead"
    commander_key: Prospect = "cannot-lead"


class PaidPair(Record):
    players: str
    battles: int
    codes: str
    net_cp: int  # what the two gained from those battles, less their fees
    flag: str


def race(league: League) -> list[Contender]:
    order = ranked((player.tally() for player in league.active_players()), league.settings)
    holders, rows = title_holders(order, league.settings), []
    for _, tally in order:
        player = league.players[tally.player]
        battles = [battle for battle in league.unplayed.values() if player.id in battle.players]
        behind = order[0][1].cp - player.cp
        emperor, commander = (_needs(league, player, battles, title) for title in (EMPEROR, COMMANDER))
        keys = _prospect(player, holders[EMPEROR], emperor), _prospect(player, holders[COMMANDER], commander)
        within_reach = bool(emperor) or player.id in holders[EMPEROR]
        if holders[EMPEROR] == [player.id]:
            rivals = [t for _, t in order if t is not tally and may_hold_a_title(t, league.settings)]
            lead = player.cp - rivals[0].cp if rivals else None
            emperor = "Leads" if lead is None else f"Leads by {lead} CP" if lead else "Leads on ratio"
        elif not emperor and player.id in holders[EMPEROR]:
            emperor = "Shares the lead"
        elif not emperor and tally.games + len(battles) < league.settings.title_games:
            emperor = short_of_games(league, player)
        elif not emperor and battles:
            best = sum(_win(league, player, battle, _awards(league)[-1][1]) for battle in battles)
            emperor = f"Out of reach for now: {signed(best)} CP at best"
        if player.id in holders[COMMANDER]:
            commander = "Leads" if len(holders[COMMANDER]) == 1 else "Shares the lead"
        words = emperor or "Needs a battle", commander or ("Out of reach for now" if battles else "")
        codes = ", ".join(battle.code for battle in battles)
        rows.append(Contender(player.name, player.cp, behind, codes, *words, within_reach, player.id, *keys))
    return rows


def _prospect(player: Player, holders: list[str], needs: str) -> Prospect:
    return "leads" if player.id in holders else "can-lead" if needs else "cannot-lead"


def paid_pairs(league: League) -> list[PaidPair]:
    """The pairs who have paid to fight more than once, since taking turns to lose farms CP."""
    pairs: dict[frozenset[str], list[Battle]] = {}
    for battle in league.battles.values():
        if battle.paid and battle.status in ("accepted", "played"):
            pairs.setdefault(frozenset((battle.challenger, battle.defender)), []).append(battle)
    rows = []
    for battles in (battles for battles in pairs.values() if len(battles) > 1):
        names = league.names([battles[0].challenger, battles[0].defender])
        net = sum(sum(battle.outcome.gained.values()) for battle in battles if battle.outcome)
        net -= sum(cp for battle in battles for cp, _ in battle.stakes.values())
        codes = ", ".join(battle.code for battle in battles)
        flag = (
            f"{names} have had {counted(len(battles), 'paid battle')} ({codes}), for a net {signed(net)} CP."
        )
        rows.append(PaidPair(names, len(battles), codes, net, flag))
    return rows


def _awards(league: League) -> list[tuple[int | None, int]]:
    """Each band's lowest FTPV and its CP, from the easiest."""
    bands = reversed(bands_in_force(league.settings))
    return [(None, league.settings.lowest_award), *((band.ftpv, band.cp) for band in bands)]


def _win(league: League, player: Player, battle: Battle, award: int) -> int:
    played = league.played_in(battle, player.id)
    return award + sum(line.total for line in battle_cp(player, played, 0, won=True))


def _needs(league: League, player: Player, battles: Sequence[Battle], title: str) -> str:
    """The fewest wins, and then the lowest band, that would leave the player holding the title alone."""
    for count in range(1, len(battles) + 1):
        for ftpv, award in _awards(league):
            if _holders_after(league, player, battles[:count], award)[title] == [player.id]:
                margin = "" if ftpv is None else f" by FTPV {ftpv} or more{' each' if count > 1 else ''}"
                return f"Win {listed(battle.code for battle in battles[:count])}{margin}"
    return ""


def _holders_after(league: League, player: Player, won: Sequence[Battle], award: int) -> dict[str, list[str]]:
    tallies = {each.id: each.tally() for each in league.players.values()}
    for battle in won:
        for winner in league.players_of(battle.sides[player.id in battle.sides[1]]):
            cp = _win(league, winner, battle, award if winner is player else league.settings.lowest_award)
            own = tallies[winner.id]
            tallies[winner.id] = replace(own, cp=own.cp + cp, wins=own.wins + 1)
        for loser in battle.sides[player.id in battle.sides[0]]:
            tallies[loser] = replace(tallies[loser], losses=tallies[loser].losses + 1)
    return title_holders(ranked(tallies.values(), league.settings), league.settings)
