"""One fleet's page: its ships, and the orders that its leader can give it."""

from campaign_manager.games.common.bulletin import Item, Section
from campaign_manager.games.common.words import counted
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.grids import calendar_week
from campaign_manager.games.factions.influence import ip_on
from campaign_manager.games.factions.odds import in_words, odds_between
from campaign_manager.games.factions.rules.checks import amounts, why_frozen
from campaign_manager.games.factions.rules.late_posts import crossed_in
from campaign_manager.games.factions.state import Fleet, Galaxy, Hold, Side
from campaign_manager.games.factions.strength import fleet_log, shortfall, side_log, speed
from campaign_manager.games.factions.views.desk import repair_outlook
from campaign_manager.games.factions.views.fleets import fleet_row, ship_lines
from campaign_manager.web.factions.fields import place_fields
from campaign_manager.web.factions.goods import transfer_form
from campaign_manager.web.parts import Button, Card, Field, Form, Page, Part
from campaign_manager.web.plug import Missing, Visit


def fleet_page(visit: Visit[Galaxy], named: str) -> Page:
    galaxy = visit.state
    if (fleet := galaxy.fleets.get(named)) is None:
        raise Missing("There is no such fleet.")
    row, stock = fleet_row(galaxy, fleet), fleet.stock
    has = amounts(stock.rp, stock.credits, *map(galaxy.name_of, stock.items))
    lines = [f"{row.condition} · {row.where}", f"It has {has}."]
    own, frozen = fleet.faction == visit.player, why_frozen(galaxy, fleet.id)
    ships = [
        Item(
            line.ship,
            " · ".join(filter(None, (line.what, f"{line.xp} XP", line.aboard))),
            figure=str(line.score),
        )
        for line in ship_lines(galaxy, fleet)
    ]
    about = Card(fleet.id, fleet.name, [*lines, frozen], figure=row.fights_at)
    orders = _orders(visit, fleet) if own and not frozen else []
    attacks = _attacks(visit, fleet) if own else []
    blocks = Part("The fleet", [about]), Part("Orders", orders), Part("Within reach", attacks)
    return Page(fleet.name, [*blocks, Section("Ships", items=ships)])


def _orders(visit: Visit[Galaxy], fleet: Fleet) -> list[Card]:
    galaxy, most = visit.state, speed(visit.state, fleet)
    left = max(0, most - crossed_in(galaxy, fleet, calendar_week(visit.campaign.clock())))
    move = Form(
        "Move the fleet", place_fields(galaxy, fleet, "Move to", range(left + 1)), do.Move(fleet.id, "")
    )
    travel = f"It has {left} of its {counted(most, 'grid')} left this week."
    cards = [Card(f"move {fleet.id}", "Move", [travel], forms=[move])]
    if cost := shortfall(galaxy, fleet):
        repair = visit.button(f"Repair for {cost} RP", do.Repair(fleet.id), primary=True)
        cards.insert(0, Card("repair", "Repair", [f"{repair_outlook(galaxy, fleet)}."], [repair]))
    if fleet.system:
        store, siege = Hold(system=fleet.system, faction=fleet.faction), galaxy.sieges.get(fleet.system)
        moves = [("Load", store, Hold(fleet.id)), ("Unload", Hold(fleet.id), store)]
        if siege and siege.subjugated and siege.faction == fleet.faction:
            moves.append(("Plunder", Hold(system=fleet.system, faction=siege.against), Hold(fleet.id)))
        forms = [transfer_form(galaxy, *each) for each in moves if galaxy.stock(each[1]).has_goods]
        cards += [Card(f"goods {fleet.id}", "Goods", forms=forms)] if forms else []
        cards += _siege(visit, fleet)
    return cards


def _siege(visit: Visit[Galaxy], fleet: Fleet) -> list[Card]:
    galaxy, siege = visit.state, visit.state.sieges.get(fleet.system)
    if siege is None:
        blockade = do.Blockade(fleet.id)
        if not (decision := visit.campaign.preview(blockade)).possible:
            return []
        button = Button(f"Blockade {galaxy.name_of(fleet.system)}", blockade, why_not=decision.why_not)
        return [Card("siege", "Blockade", decision.details if decision.allowed else [], [button])]
    if siege.fleet != fleet.id:
        return []
    ip = ip_on(galaxy, galaxy.systems[siege.system], siege.faction)
    buttons = [] if siege.subjugated else [visit.button("Subjugate", do.Subjugate(siege.system))]
    lift = Form("Lift it", [], do.LiftSiege(siege.system), fold="Lift the blockade")
    line = f"Against {galaxy.name_of(siege.against)}. You have {ip} IP there."
    return [Card("siege", "Subjugation" if siege.subjugated else "Blockade", [line], buttons, [lift])]


def _attacks(visit: Visit[Galaxy], fleet: Fleet) -> list[Card]:
    galaxy, cards = visit.state, []
    garrisons = galaxy.systems[fleet.system].garrisons if fleet.system else {}
    targets = [Side(f.name, f.faction, f.id) for f in galaxy.fleets.values() if f.grid == fleet.grid]
    targets += [Side("The garrison", whose) for whose in garrisons]
    for target in targets:
        declare = do.Declare(fleet.id, target.fleet or target.faction)
        if not (decision := visit.campaign.preview(declare)).possible:
            continue
        log = side_log(galaxy, target, fleet.system)
        odds = in_words(odds_between(fleet_log(galaxy, fleet), log), galaxy.settings)
        message = Field("text", ("message",), "A public message (optional)")
        form = Form("Declare the attack", [message], declare, fold=f"Attack {target.name}", then="/")
        cards.append(
            Card(
                f"{fleet.id} {declare.target}",
                f"{target.name} ({galaxy.name_of(target.faction)})",
                [odds, decision.why_not],
                forms=[form] if decision.allowed else [],
                figure=log.formula,
            )
        )
    return cards
