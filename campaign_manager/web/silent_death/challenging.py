"""Finding a battle: each opponent with the cost or the reason why not, and the sides that want an ally."""

from msgspec.structs import replace

from campaign_manager.games.common.words import counted, unaccented
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.state import Battle, League, Player
from campaign_manager.games.silent_death.views.pairings import pairing
from campaign_manager.web.parts import Button, Card, Field, Form, Page, Part
from campaign_manager.web.plug import Visit


def challenge_page(visit: Visit[League], rest: str) -> Page:
    league, me = visit.state, visit.state.players[visit.player]
    coming = league.attendance.get(league.week, {})
    others = sorted(
        (each for each in league.active_players() if each is not me),
        key=lambda each: (not coming.get(each.id), unaccented(each.name)),
    )
    buy = do.BuyChallenge(me.id)
    buying = Form("Buy it", [], buy, fold="Buy a challenge")
    held = Card(
        "held", f"You hold {counted(me.challenges, 'challenge')}", forms=[buying], figure=f"{me.cp} CP"
    )
    recruiting = (b for b in league.unplayed.values() if b.multiplayer and b.status == "accepted")
    opponent = [(each.id, each.name) for each in others]
    paid = Field("list", ("players", 1), "Opponent", opponent, required=True)
    forms = [
        Form(
            "Challenge",
            [Field("list", ("to",), "Opponent", opponent, required=True)],
            do.Challenge(me.id, "", multiplayer=True),
            fold="A multiplayer challenge",
            then="/",
        ),
        Form(
            "Propose it", [paid], do.Arrange((me.id, "")), fold="A paid battle, with no challenge", then="/"
        ),
    ]
    parts = [
        Part("Challenges", [held]),
        Part("Join as an ally", [_allying(visit, each) for each in recruiting if me.id not in each.players]),
        Part("Opponents", [_opponent(visit, me, each) for each in others], "Nobody else has joined yet."),
        Part("Other battles", [Card("other", "", forms=forms)] if others else []),
    ]
    return Page("Challenge", parts)


def _opponent(visit: Visit[League], me: Player, other: Player) -> Card:
    league = visit.state
    pair, coming = pairing(league, me, other), league.attendance.get(league.week, {}).get(other.id)
    facts = other.house, {True: "coming", False: "not coming", None: ""}[coming]
    card = Card(
        other.id,
        other.name,
        [" · ".join(filter(None, facts)), visit.outlook((me.id, other.id))],
        figure=f"{other.cp} CP",
    )
    if not pair.allowed:
        return replace(card, lines=[*card.lines, pair.why_not])
    declining = f"costs them {pair.decline_cost} CP" if pair.decline_cost else "is free for them"
    cost = f"It costs you a challenge if they accept. Declining {declining}."
    button = Button(f"Challenge {other.name}", do.Challenge(me.id, other.id))
    return replace(card, lines=[*card.lines, cost], buttons=[button])


def _allying(visit: Visit[League], battle: Battle) -> Card:
    league = visit.state
    buttons = [
        visit.button(f"Join {league.name_of(side[0])}", do.Ally(battle.id, visit.player, side[0]))
        for side in battle.sides
    ]
    return Card(battle.id, league.billing(battle), ["It costs you a challenge."], buttons, tag=battle.code)
