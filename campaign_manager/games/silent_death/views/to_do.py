"""What is waiting for the scorekeeper, the most pressing first."""

from datetime import datetime
from typing import Literal

from campaign_manager.games.common.words import counted, number
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.rules import benefits
from campaign_manager.games.silent_death.rules.challenges import recruiting_ends
from campaign_manager.games.silent_death.rules.draws import what_next
from campaign_manager.games.silent_death.rules.resources import keep_price
from campaign_manager.games.silent_death.state import Battle, Draw, League, Player
from campaign_manager.journal.records import Action, Record

Kind = Literal["answer", "fight", "draw", "reward", "choose", "used", "weekly", "share"]
SCOREKEEPER = "The scorekeeper"


class Task(Record):
    kind: Kind
    battle: str  # its code
    text: str
    note: str
    until: datetime | None  # when recruiting ends
    subject_id: str  # the battle or the draw
    player_id: str
    resource: str = ""
    witness: str = ""  # who the rules want to see the roll


def paid_roll(league: League, draw: Draw) -> list[tuple[str, Action]]:
    """The roll that can be bought in place of a choice, if any, with the words for its button."""
    if draw.stage == "under" or (draw.stage == "over" and draw.tier != "greater"):
        words = f"Roll {'again' if draw.stage == 'under' else 'a tier up'}: {league.settings.roll_price} CP"
        return [(words, do.PayToRoll(draw.player, draw.id))]
    return []


def ways_to_settle(league: League, used: Task) -> list[tuple[str, Action]]:
    """Losing and keeping a used temporary, each with the words for its button."""
    tier = lookup.highest(lookup.namesakes(league.players[used.player_id], used.resource)).resource.tier
    subject = used.subject_id, used.player_id, used.resource
    return [
        ("Lose it" if tier == "minor" else "Lose it, for a draw a tier lower", do.Used(*subject)),
        (f"Keep: {keep_price(league.settings, tier)} CP", do.Used(*subject, keep=True)),
    ]


def to_do(league: League) -> list[Task]:
    if league.finished:
        return []
    active = {player.id: player for player in league.active_players()}
    battles = sorted(league.unplayed.values(), key=lambda battle: battle.status != "issued")
    tasks = [_battle_task(league, battle) for battle in battles]
    tasks += [_draw_task(league, draw) for draw in league.draws.values() if draw.player in active]
    tasks += [task for player in active.values() for task in _used_tasks(league, player)]
    rewards = [(battle.won_by(key[1]), key[1], battle) for key, battle in reversed(league.unclaimed.items())]
    for won, player_id, battle in sorted(rewards, key=lambda reward: not reward[0]):
        # A loser's chance to buy stays open, but is not worth a reminder after its week.
        if player_id in active and (won or battle.moved_week == league.week):
            text = (
                f"{active[player_id].name} {'has a reward to claim' if won else 'may buy a minor resource'}"
            )
            tasks.append(Task("reward", battle.code, text, "", None, battle.id, player_id))
    for player in active.values():
        if player.starting_picks > 0:
            text = f"{player.name} has {counted(player.starting_picks, 'starting resource')} to choose"
            tasks.append(Task("choose", "", text, "", None, "", player.id))
        if league.week:
            tasks += _held_tasks(league, player)
    return tasks


def _used_tasks(league: League, player: Player) -> list[Task]:
    tasks = []
    for battle, holding in benefits.unsettled(league, player):
        if battle.status == "played":
            name = holding.resource.name
            tasks.append(
                Task("used", battle.code, f"{player.name} used {name}", "", None, battle.id, player.id, name)
            )
    return tasks


def _held_tasks(league: League, player: Player) -> list[Task]:
    tasks = []
    for holding in benefits.active(player):
        row = holding.resource
        if weeks := benefits.weeks_owed(league, player, holding):
            text = f"{player.name} has {row.weekly_cp} CP to roll for {row.name}"
            note = f"For week {weeks[0]}" + (f", and {len(weeks) - 1} more" if len(weeks) > 1 else "")
            tasks.append(Task("weekly", "", text, note, None, holding.id, player.id, row.name, SCOREKEEPER))
    for holding in player.holdings.values():
        if (row := holding.resource).kind == "shared" and not holding.partner:
            text = f"{player.name} has {row.name} to share"
            tasks.append(Task("share", "", text, row.effect, None, holding.id, player.id, row.name))
    return tasks


def _battle_task(league: League, battle: Battle) -> Task:
    if battle.status == "issued":
        text = f"{league.name_of(battle.challenger)} challenges {league.name_of(battle.defender)}"
        return Task(
            "answer",
            battle.code,
            text,
            "Multiplayer" if battle.multiplayer else "",
            None,
            battle.id,
            battle.defender,
        )
    notes = [
        "Paid battle" if battle.paid else "",
        f"From week {battle.week}" if battle.week != league.week else "",
        battle.postponed,
    ]
    note, until = " · ".join(filter(None, notes)), recruiting_ends(league, battle)
    return Task("fight", battle.code, league.billing(battle), note, until, battle.id, "")


def _draw_task(league: League, draw: Draw) -> Task:
    name, code = league.name_of(draw.player), league.battles[draw.battle].code if draw.battle else ""
    if draw.total is None:
        text = f"{name} has a {draw.tier} resource to roll{f', +{draw.boost}' if draw.boost else ''}"
        note = ""
    else:
        text, note = f"{name} rolled {number(draw.total)} for a {draw.tier} resource", what_next(league, draw)
        if draw.stage == "roll":
            note = f"That row is a reroll for {league.players[draw.player].house}. Roll again."
    witness = league.name_of(league.battles[draw.battle].opponent_of(draw.player)) if code else SCOREKEEPER
    return Task("draw", code, text, note, None, draw.id, draw.player, witness=witness)
