"""A faction's goods, the unclaimed piles, and the form that moves either."""

from campaign_manager.games.common.bulletin import Item, Section
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.grids import grid_name
from campaign_manager.games.factions.rules.checks import amounts
from campaign_manager.games.factions.state import UNCLAIMED, Galaxy, Hold, Stock
from campaign_manager.games.factions.views.books import balances
from campaign_manager.games.factions.views.piles import Pile, piles
from campaign_manager.web.factions.fields import deadline, item_options
from campaign_manager.web.parts import Card, Field, Form, Page, Part
from campaign_manager.web.plug import Visit


def goods_page(visit: Visit[Galaxy], rest: str) -> Page:
    galaxy = visit.state
    own = [
        Item(
            row.where,
            amounts(row.rp, row.credits, *row.cargo) if row.rp or row.credits or row.cargo else "",
            figure=_ip(row.ip + row.ground_ip),
        )
        for row in visit.shared(balances)
        if row.faction_id == visit.player
    ]
    unclaimed = [pile_card(visit, pile) for pile in piles(galaxy, visit.campaign.clock())]
    mine = (
        Section("Your goods", items=own)
        if own
        else Part("Your goods", empty="Entries earn your first goods.")
    )
    return Page("Goods", [mine, Part("Unclaimed", unclaimed)])


def _ip(ip: int) -> str:
    return f"{ip} IP" if ip else ""


def pile_card(visit: Visit[Galaxy], pile: Pile) -> Card:
    galaxy, me, lines = visit.state, visit.player, [f"{pile.goods}."]
    if pile.until:
        lines.append(
            f"{pile.first_call} has first call until {deadline(pile.until, visit.campaign.clock())}."
        )
    system, forms = pile.place_id if pile.place_id in galaxy.systems else "", []
    there = (f for f in galaxy.fleets.values() if (f.system or grid_name(f.grid)) == pile.place_id)
    takers = [(f"Load it aboard {fleet.name}", fleet.id) for fleet in there if fleet.faction == me]
    if system and (takers or me in galaxy.systems[system].stocks):
        takers.append(("Take it into your store", me))
    if pile.faction_id in ("", me):
        stock = Stock(0, pile.rp, pile.credits, pile.items_id)
        fields = _goods_fields(galaxy, stock, everything=True)
        forms = [
            Form("Take it", fields, do.Transfer(UNCLAIMED, taker, system=system), fold=words)
            for words, taker in takers
        ]
    if pile.faction_id == me:
        forms.append(Form("Pass", [], do.PassSalvage(pile.battle_id), fold="Leave it to anyone"))
    return Card(
        f"{pile.place_id} {pile.battle_id} {pile.goods}", f"Unclaimed goods: {pile.where}", lines, forms=forms
    )


def transfer_form(galaxy: Galaxy, words: str, source: Hold, target: Hold) -> Form:
    draft = do.Transfer(source.fleet or source.faction, target.fleet or target.faction)
    return Form(f"{words} them", _goods_fields(galaxy, galaxy.stock(source)), draft, fold=words)


def _goods_fields(galaxy: Galaxy, stock: Stock, *, everything: bool = False) -> list[Field]:
    fields = [
        Field("number", (field,), f"{unit} (of {has:,})", value=has if everything else "")
        for field, unit, has in (("rp", "RP", stock.rp), ("credits", "Credits", stock.credits))
        if has > 0
    ]
    if stock.items:
        ticked = stock.items if everything else ()
        fields.append(Field("ticks", ("cargo",), "Cargo", item_options(galaxy, stock.items), ticked))
    return fields
