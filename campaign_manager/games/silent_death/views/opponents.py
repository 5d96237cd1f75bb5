"""Legal games for those who are coming and have none. It asks the rules, so the two cannot differ."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Literal

from campaign_manager.games.common.dispatch import try_out
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup, nights
from campaign_manager.games.silent_death.rules import RULES
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.games.silent_death.views.nights import Attendee, attendees
from campaign_manager.journal.records import Action, Record

_MOST = 3  # for one player


class Suggestion(Record):
    player: str
    opponent: str
    way: Literal["open", "challenge", "be-challenged", "paid", "ally"]
    cost: str
    cp: int  # what it costs the player
    note: str
    player_id: str
    opponent_id: str
    battle_id: str = ""  # the one to join as an ally, or the open one to fight tonight


def suggestions(league: League) -> list[Suggestion]:
    present = [row for row in attendees(league) if row.coming]
    return [each for row in present if row.needs_game for each in suggest(league, row.player_id, present)]


def suggest(league: League, player_id: str, present: list[Attendee]) -> list[Suggestion]:
    """First others who have no game, then a side to join, then those who would play a second game."""
    player = league.players[player_id]
    fought = (battle for battle in player.battles if battle.status == "played")
    met = Counter(battle.opponent_of(player_id) for battle in fought)
    others = sorted(
        (row for row in present if row.player_id != player_id),
        key=lambda row: (met[row.player_id], abs(league.players[row.player_id].cp - player.cp)),
    )

    def against(*, free: bool) -> Iterator[Suggestion]:
        for row in (each for each in others if each.needs_game == free):
            times = met[row.player_id]
            note = ("Not met yet", "Met once", "Met twice")[times] if times < 3 else f"Met {times} times"
            note += "" if free else f"; also plays {row.games}"
            ways = _ways(league, player, league.players[row.player_id], note)
            yield from islice((way for way in ways if _is_legal(league, way)), 1)

    def each_kind() -> Iterator[Suggestion]:
        yield from against(free=True)
        yield from (way for way in _sides(league, player) if _is_legal(league, way))
        yield from against(free=False)

    return list(islice(each_kind(), _MOST))


def action_for(league: League, suggestion: Suggestion) -> Action:
    """What to enter to take it up."""
    player, other = suggestion.player_id, suggestion.opponent_id
    if suggestion.way == "ally":
        return do.Ally(suggestion.battle_id, player, league.battles[suggestion.battle_id].opponent_of(other))
    if suggestion.way == "open":
        return do.Book(suggestion.battle_id, week=league.week)
    code = lookup.next_code(league)
    if suggestion.way == "paid":
        return do.Arrange((player, other), code)
    return (
        do.Challenge(player, other, code)
        if suggestion.way == "challenge"
        else do.Challenge(other, player, code)
    )


def _ways(league: League, player: Player, other: Player, note: str) -> list[Suggestion]:
    """The cheapest for the two of them first."""
    fee, names, ids = league.settings.paid_battle_fee, (player.name, other.name), (player.id, other.id)
    agreed = (b for b in player.battles if b.id in league.unplayed and {b.challenger, b.defender} == set(ids))
    return [
        *(
            Suggestion(*names, "open", "Nothing more", 0, f"Bring {b.code} forward", *ids, b.id)
            for b in agreed
        ),
        Suggestion(*names, "challenge", f"{player.name} spends a challenge", 0, note, *ids),
        Suggestion(*names, "be-challenged", f"{other.name} spends a challenge", 0, note, *ids),
        Suggestion(*names, "paid", f"Each pays {fee} CP", fee, note, *ids),
    ]


def _sides(league: League, player: Player) -> Iterator[Suggestion]:
    """The smaller side of each of tonight's multiplayer battles."""
    answers, cost = league.attendance.get(league.week, {}), f"{player.name} spends a challenge"
    for battle in league.unplayed.values():
        is_on = False not in (answers.get(battle.challenger), answers.get(battle.defender))
        if battle.multiplayer and is_on and nights.is_tonight(league, battle):
            own, other = sorted(battle.sides, key=len)
            note = f"As {league.name_of(own[0])}'s ally in {battle.code}"
            ids = (player.id, other[0], battle.id)
            yield Suggestion(player.name, league.name_of(other[0]), "ally", cost, 0, note, *ids)


def _is_legal(league: League, suggestion: Suggestion) -> bool:
    return try_out(RULES, league, action_for(league, suggestion)).allowed
