"""A player's first page: what waits for them, their battles, the next night and their figures."""

from campaign_manager.games.common.words import counted, placed
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import nights
from campaign_manager.games.silent_death.state import Battle, League
from campaign_manager.games.silent_death.views.battles import battle_row
from campaign_manager.games.silent_death.views.standings import placings, titles
from campaign_manager.games.silent_death.views.terrain import terrain_step
from campaign_manager.games.silent_death.views.to_do import to_do
from campaign_manager.web.home import WAITING
from campaign_manager.web.parts import Block, Button, Card, Part
from campaign_manager.web.plug import Visit
from campaign_manager.web.silent_death.tasks import task_card

_RECENT = 3


def home(visit: Visit[League]) -> list[Block]:
    league, me = visit.state, visit.state.players[visit.player]
    tasks = [task_card(visit, task) for task in visit.shared(to_do) if task.player_id == me.id]
    own = (each for each in league.unplayed.values() if me.id in each.players)
    battles = [_open(visit, each) for each in own if each.status == "accepted" or each.defender != me.id]
    over = (each for each in me.battles if each.status not in ("issued", "accepted"))
    lately = sorted(over, key=lambda each: each.moved_at)[::-1][:_RECENT]
    return [
        Part(WAITING, tasks),
        Part("The season is over", _crowned(visit)),
        Part("Your battles", battles),
        Part("The next night", _night(visit)),
        Part("You", [_figures(visit)]),
        Part("Lately", [_over(league, each) for each in lately]),
    ]


def _open(visit: Visit[League], battle: Battle) -> Card:
    league = visit.state
    booked = nights.slot_words(league, nights.slot_of(league, battle))
    if battle.status == "issued":
        back = [visit.button("Take the challenge back", do.Cancel(battle.id))]
        lines = [
            f"Waiting for {league.name_of(battle.defender)} to answer.",
            booked,
            visit.outlook(battle.players),
        ]
        own = battle.challenger == visit.player
        return Card(battle.id, league.billing(battle), lines, back if own else [], tag=battle.code)
    reported = visit.reported(do.Result, battle=battle.id)
    words = "Report other figures" if reported else "Report the result"
    buttons = [
        Button(words, link=f"/result/{battle.id}", primary=not reported),
        Button("Set up", link=f"/battle/{battle.id}"),
    ]
    # Terrain is optional, so nobody is reminded of it until a player has begun it.
    terrain = terrain_step(league, battle) if battle.terrain_begun and not reported else ""
    lines = [booked, battle.postponed, terrain, visit.outlook(battle.players)]
    return Card(battle.id, league.billing(battle), lines, buttons, tag=battle.code)


def _crowned(visit: Visit[League]) -> list[Card]:
    holders = visit.shared(titles) if visit.state.finished else []
    return [Card(f"{it.title_key} {it.player_id}", f"{it.title}: {it.player}", [it.why]) for it in holders]


def _night(visit: Visit[League]) -> list[Card]:
    league, me = visit.state, visit.player
    if not visit.campaign.preview(do.Attend(me)).allowed and me not in league.attendance.get(league.week, {}):
        return []
    week = league.week or 1
    coming = league.attendance.get(week, {}).get(me)
    said = {True: "You are coming.", False: "You are not coming.", None: "Are you coming?"}[coming]
    answers = {True: "I am coming", False: "I can't come"}
    buttons = [visit.button(words, do.Attend(me, it)) for it, words in answers.items() if it is not coming]
    place = night.place if (night := nights.night_of(league, week)) else ""
    return [Card("night", nights.night_words(league, week) or f"Week {week}", [place, said], buttons)]


def _figures(visit: Visit[League]) -> Card:
    me, table = visit.state.players[visit.player], visit.shared(placings)
    own = next((row for row in table if row.id == me.id), None)
    rank = f"Rank {placed(own.rank, (row.rank for row in table))} of {len(table)}" if own else ""
    facts = filter(None, (rank, f"{me.wins}–{me.losses}–{me.draws}", counted(me.challenges, "challenge")))
    buttons = [Button("Ledger", link="/ledger"), Button(f"Resources ({len(me.holdings)})", link="/resources")]
    lines = [" · ".join(facts), own.tie_break if own else ""]
    return Card("you", f"{me.name} of {me.house}", lines, buttons, figure=f"{me.cp} CP")


def _over(league: League, battle: Battle) -> Card:
    row = battle_row(league, battle)
    if battle.status != "played":
        return Card(
            f"over {battle.id}",
            row.players,
            [f"{row.result} in week {battle.moved_week or 1}."],
            tag=battle.code,
        )
    story = Button("Its report" if battle.report else "Write a report", link=f"/battle/{battle.id}")
    return Card(f"played {battle.id}", row.result, [row.gained], [story], tag=battle.code)
