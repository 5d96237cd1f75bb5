"""Checks that a league's totals add up."""

from collections import Counter

from campaign_manager.games.silent_death.state import RECORD_COLUMNS, League

_EARNINGS = ("award", "draw", "resources", "no-show", "forfeit", "walkover")


def audit(league: League) -> list[str]:
    faults = []
    records: Counter[tuple[str, str]] = Counter()
    earned: Counter[tuple[str, str]] = Counter()
    for player in league.players.values():
        records.update({(player.id, column): count for column, count in player.carried.items()})
        for line in player.ledger:
            if line.rule in _EARNINGS:
                earned[player.id, line.battle] += line.cp
    for battle in league.battles.values():
        if (battle.status == "played") != bool(battle.outcome):
            faults.append(f"{battle.code} is {battle.status}, which does not fit its result.")
        if battle.status in ("declined", "cancelled") and any(map(any, battle.stakes.values())):
            faults.append(f"{battle.code} was not fought, but its challenges or fees were not returned.")
        if outcome := battle.outcome:
            for player_id in battle.players:
                column = (
                    "draws" if outcome.winners is None else "wins" if battle.won_by(player_id) else "losses"
                )
                records[player_id, column] += 1
                if (booked := earned[player_id, battle.id]) != (gained := outcome.gained.get(player_id, 0)):
                    name = league.name_of(player_id)
                    faults.append(f"{name} gained {gained} CP in {battle.code}, but the ledger has {booked}.")
    for player in league.players.values():
        totals = {
            "cp": sum(line.cp for line in player.ledger),
            "challenges": sum(line.challenges for line in player.ledger),
            **{column: records[player.id, column] for column in RECORD_COLUMNS},
        }
        faults += [
            f"{player.name}'s {column} add up to {total}, not {getattr(player, column)}."
            for column, total in totals.items()
            if total != getattr(player, column)
        ]
    return faults
