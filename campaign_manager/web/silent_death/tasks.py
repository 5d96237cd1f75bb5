"""A card for each thing that waits for a player, with the buttons that settle it and what they cost."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from campaign_manager.games.common.dice import parse_dice
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.pack import Resource
from campaign_manager.games.silent_death.rules.challenges import cost_of_declining
from campaign_manager.games.silent_death.rules.draws import choosable
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.to_do import Task, paid_roll, ways_to_settle
from campaign_manager.web.parts import Card, Field, Form
from campaign_manager.web.plug import Visit

_PICKS_AS_BUTTONS = 3
_MOST_BOOSTS = 10


def task_card(visit: Visit[League], task: Task) -> Card:
    key = " ".join((task.kind, task.subject_id, task.resource))
    return _CARDS[task.kind](visit, task, Card(key, task.text, [task.note], tag=task.battle))


def _answer(visit: Visit[League], task: Task, card: Card) -> Card:
    league, battle = visit.state, visit.state.battles[task.subject_id]
    cost, why = cost_of_declining(league, league.players[task.player_id])
    buttons = [
        visit.button("Accept", do.Accept(battle.id), primary=True),
        visit.button(f"Decline: {cost} CP" if cost else "Decline: free", do.Decline(battle.id)),
    ]
    title = f"{league.name_of(battle.challenger)} challenges you"
    lines = [task.note, "" if cost else why, visit.outlook(battle.players)]
    return replace(card, title=title, lines=lines, buttons=buttons)


def _draw(visit: Visit[League], task: Task, card: Card) -> Card:
    league, me = visit.state, task.player_id
    draw, buttons, forms, lines = league.draws[task.subject_id], [], [], [task.note]
    if len(draw.choices) > _PICKS_AS_BUTTONS:
        forms.append(Form("Take it", [_resource_list(draw.choices)], do.Pick(me, "", draw.id)))
    else:
        buttons += [
            visit.button(f"Take {each.name}", do.Pick(me, each.name, draw.id)) for each in draw.choices
        ]
        lines += [f"{each.name}: {each.effect}" for each in draw.choices if each.effect]
    buttons += [visit.button(*way) for way in paid_roll(league, draw)]
    if draw.awaits_die and not visit.reported(do.RollDraw, draw=draw.id):
        roll = do.RollDraw(me, draw=draw.id)
        die = Field("number", ("d100",), "Your d100 (00 is 100)", required=True)
        buttons.append(visit.button("Roll for me", roll, primary=True))
        forms.append(Form("Send the roll", [die], roll, fold="I rolled my own dice"))
    forms.append(Form("Give it up", [], do.Forgo(me, draw.id), fold="Take nothing"))
    return replace(card, key=f"{card.key} {draw.total}", lines=lines, buttons=buttons, forms=forms)


def _reward(visit: Visit[League], task: Task, card: Card) -> Card:
    settings, battle, me = visit.state.settings, task.subject_id, task.player_id
    minor, nothing = do.Claim(battle, me, "minor"), visit.button("Pass", do.PassReward(battle, me))
    if not visit.state.battles[battle].won_by(me):
        buy = visit.button(f"Buy: {settings.loser_reward_price} CP", minor)
        return replace(card, title="You may buy a minor resource", buttons=[buy, nothing])
    boosts = [
        (
            n * settings.boost_price,
            f"+{n * settings.boost_bonus} for {n * settings.boost_price} CP" if n else "None",
        )
        for n in range(_MOST_BOOSTS + 1)
    ]
    tiers = [("minor", "Minor: free"), ("major", f"Major: {settings.major_reward_price} CP")]
    fields = [
        Field("choice", ("tier",), "Table", tiers, "major"),
        Field("list", ("boost",), "Boost", boosts, 0),
    ]
    buttons = [visit.button("Claim a free minor", minor, primary=True), nothing]
    forms = [Form("Claim it", fields, minor, fold="A major, or a boost")]
    return replace(card, title="You have a reward to claim", buttons=buttons, forms=forms)


def _used(visit: Visit[League], task: Task, card: Card) -> Card:
    buttons = [visit.button(*way) for way in ways_to_settle(visit.state, task)]
    return replace(card, title=f"You used {task.resource}", buttons=buttons)


def _weekly(visit: Visit[League], task: Task, card: Card) -> Card:
    roll = do.WeeklyRoll(task.player_id, task.resource)
    dice = parse_dice(visit.state.holdings[task.subject_id].resource.weekly_cp)
    faces = [Field("number", ("dice", n), f"Die {n + 1}", required=True, least=1) for n in range(dice.count)]
    forms = [Form("Send the roll", faces, roll, fold="I rolled my own dice")] if faces else []
    return replace(card, buttons=[visit.button("Roll for me", roll, primary=True)], forms=forms)


def _share(visit: Visit[League], task: Task, card: Card) -> Card:
    others = [(each.id, each.name) for each in visit.state.active_players() if each.id != task.player_id]
    partner = Field("list", ("with",), "Share it with", others, required=True)
    return replace(card, forms=[Form("Share it", [partner], do.Share(task.player_id, task.subject_id, ""))])


def _choose(visit: Visit[League], task: Task, card: Card) -> Card:
    rows = choosable(visit.state.pack, "minor", visit.state.players[task.player_id].house)
    return replace(card, forms=[Form("Take it", [_resource_list(rows)], do.Choose(task.player_id, ""))])


def _resource_list(rows: Iterable[Resource]) -> Field:
    words = {row.name: f"{row.name}: {row.effect}" if row.effect else row.name for row in rows}
    return Field("list", ("resource",), "Resource", list(words.items()), required=True)


_CARDS: dict[str, Callable[[Visit[League], Task, Card], Card]] = {
    "answer": _answer,
    "draw": _draw,
    "reward": _reward,
    "used": _used,
    "weekly": _weekly,
    "share": _share,
    "choose": _choose,
}
