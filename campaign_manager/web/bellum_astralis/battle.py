"""Each side's own choices in a battle or an unfinished order, on a phone."""

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import forces, odds, waiting
from campaign_manager.games.bellum_astralis.rules import damage
from campaign_manager.games.bellum_astralis.state import Engagement, Galaxy, Troop
from campaign_manager.games.bellum_astralis.views import board
from campaign_manager.games.common.chances import percent
from campaign_manager.games.common.words import counted
from campaign_manager.web.bellum_astralis import units
from campaign_manager.web.parts import Button, Card, Field, Form
from campaign_manager.web.plug import Visit


def cards(visit: Visit[Galaxy], engagement: Engagement) -> list[Card]:
    galaxy, me = visit.state, visit.player
    if engagement.stage == "space":
        return [_space(galaxy, engagement)] if galaxy.fleets_of(me, engagement.world) else []
    if me not in waiting.awaited(galaxy):
        return []
    if engagement.stage == "ground":
        return [_duel(galaxy, engagement, me)]
    return [{"damage": _damage, "regroup": _regrouping}.get(engagement.stage, _landing)(galaxy, engagement)]


def _key(galaxy: Galaxy, engagement: Engagement) -> str:
    return f"{engagement.stage} {galaxy.turn} {engagement.world} {engagement.fleet} {engagement.damage}"


def _space(galaxy: Galaxy, engagement: Engagement) -> Card:
    ours, theirs = forces.sides_in_space(galaxy, engagement)
    chance = odds.in_words(odds.of_this_roll(galaxy, engagement))
    return Card(
        _key(galaxy, engagement),
        f"Space battle at {galaxy.worlds[engagement.world].name}",
        [f"The attacker has {ours} BP against {theirs}, and wins {chance}."],
        [Button("Roll the battle", do.SpaceBattle(), primary=True)],
    )


def _damage(galaxy: Galaxy, engagement: Engagement) -> Card:
    options = [
        (damage.shared_out(galaxy, engagement, ships), forces.ships_in_words(ships))
        for ships in damage.ways(galaxy, engagement)
    ]
    losses = Field("choice", ("losses",), "Lose", options, options[0][0], required=True)
    return Card(
        _key(galaxy, engagement),
        f"Take {engagement.damage} damage at {galaxy.worlds[engagement.world].name}",
        [f"{board.fleet_in_words(galaxy, fleet)}." for fleet in damage.losers(galaxy, engagement)],
        forms=[Form("Lose these ships", [losses], do.TakeDamage())],
    )


def _duel(galaxy: Galaxy, engagement: Engagement, me: str) -> Card:
    world, attacks, shock = galaxy.worlds[engagement.world], me == engagement.empire, forces.has_shock(galaxy)
    ours, theirs = forces.fresh_attackers(galaxy, engagement), forces.defenders(world)
    strikers, guards = forces.strikers(ours, shock), forces.by_defence(theirs)
    striker = engagement.sent or strikers[0]

    def send(troop: Troop) -> Button:
        attacker, defender = (troop, guards[0]) if attacks else (striker, troop)
        chance = odds.wins(forces.strike(attacker, shock) - defender[1], galaxy.settings.ties)
        words = f"Send a {forces.troop_name(troop)}: {percent(chance if attacks else 1 - chance)}"
        return Button(words, do.Send(me, troop))

    attackers = forces.troops_in_words(ours) if engagement.empire else counted(len(ours), "bug")
    defenders = forces.troops_in_words(theirs) if world.owner else counted(len(theirs), "bug")
    lines = [
        f"The attack by {attackers} against {defenders} succeeds "
        f"{odds.in_words(odds.on_the_ground(galaxy, ours, world))}.",
        "A 1-3 has shock 1 and defence 3. Each chance below is for one duel against "
        + ("their best." if attacks else f"their {forces.troop_name(striker)}."),
    ]
    buttons = [
        *map(send, dict.fromkeys(strikers if attacks else guards)),
        Button("Send my best to the end", do.Send(me), primary=True),
        *([Button("Break off", do.Finish())] if attacks else []),
    ]
    return Card(_key(galaxy, engagement), f"{'Invade' if attacks else 'Defend'} {world.name}", lines, buttons)


def _landing(galaxy: Galaxy, engagement: Engagement) -> Card:
    verb = "Settle" if engagement.stage == "settling" else "Land on"
    party = forces.landing_party(galaxy, engagement)
    land = Form("Land these troops", [units.troops_field(party, "Troops to leave there")], do.Land(()))
    return Card(
        _key(galaxy, engagement),
        f"{verb} {galaxy.worlds[engagement.world].name}",
        ["A world is yours while you have troops on it."],
        forms=[*([land] if party else []), Form("End the order", [], do.Finish(), fold="Land nobody")],
    )


def _regrouping(galaxy: Galaxy, engagement: Engagement) -> Card:
    moved = galaxy.fleets[engagement.fleet]
    others = forces.partners(galaxy, moved)
    pairs = [*((moved, other) for other in others), *((o, moved) for o in others if o.owner == moved.owner)]
    forms = [
        Form(
            "Hand them over", units.units_fields(a), units.handing_over(a, b.id), fold=f"{a.name} to {b.name}"
        )
        for a, b in pairs
    ]
    merges = (Button(f"Merge into {other.name}", do.Merge(other.id)) for other in others)
    return Card(
        _key(galaxy, engagement),
        f"Fleets meet at {galaxy.worlds[engagement.world].name}",
        [f"{board.fleet_in_words(galaxy, fleet)}." for fleet in (moved, *others)],
        [*merges, Button("End the move", do.Finish(), primary=True)],
        [*forms, *units.loading_forms(galaxy, moved.owner)],
    )
