"""A player's ledger with its arithmetic, and their resources with what can be done with them."""

from campaign_manager.games.common.bulletin import Item, Section, amounts
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.pack import TIERS
from campaign_manager.games.silent_death.rules.draws import tier_above
from campaign_manager.games.silent_death.rules.resources import trade_price
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.games.silent_death.views.ledger import LedgerLine, statement
from campaign_manager.games.silent_death.views.resources import Held, held_by, invented_note, nature
from campaign_manager.web.news import page_index, paged
from campaign_manager.web.parts import Card, Field, Form, Page, Part
from campaign_manager.web.plug import Visit


def ledger_page(visit: Visit[League], rest: str) -> Page:
    me = visit.state.players[visit.player]
    items = list(map(_entry, reversed(statement(visit.state, me))))
    section = Section(f"{me.name}'s ledger: {me.cp} CP", items=items)
    return Page("Ledger", paged(section, page_index(rest), "/ledger"))


def _entry(line: LedgerLine) -> Item:
    first, *others = [amounts({unit: change}) for unit, change in line.changes.items() if change] or [""]
    notes = line.working, *others, f"Balance {line.balance} CP" if line.cp else ""
    return Item(line.reason, " · ".join(filter(None, notes)), line.when, first)


def resources_page(visit: Visit[League], rest: str) -> Page:
    league, me = visit.state, visit.state.players[visit.player]
    held = Part(
        f"{me.name}'s resources", [_held(league, me, row) for row in held_by(league, me)], "None yet."
    )
    return Page("Resources", [held, Part("Upgrade", _upgrades(me))], note=invented_note(league.pack))


def _held(league: League, me: Player, row: Held) -> Card:
    holding, forms = me.holdings[row.holding_id], []
    namesakes, tier = lookup.namesakes(me, row.resource), holding.resource.tier
    if len(namesakes) > 1 and namesakes[0] is holding:
        ways = [(False, f"For a {tier} draw: free")]
        if above := tier_above(tier):
            ways.append((True, f"For a {above} draw: {trade_price(league.settings, tier)} CP"))
        way = Field("choice", ("up",), "Trade it", ways, False)
        forms.append(Form("Trade", [way], do.Trade(me.id, holding.id), fold="Trade this duplicate", then="/"))
    lines = [
        " · ".join(filter(None, (nature(holding.resource), row.shared_with and f"with {row.shared_with}"))),
        row.effect or row.pays,
        "" if row.active else "It does nothing: only the highest of one name works.",
    ]
    return Card(row.holding_id, row.resource, lines, forms=forms)


def _upgrades(me: Player) -> list[Card]:
    cards = []
    for tier in TIERS:
        own = [
            (h.id, h.resource.name)
            for h in me.holdings.values()
            if (h.owner, h.resource.tier) == (me.id, tier)
        ]
        if (above := tier_above(tier)) and len(own) > 1:
            fields = [
                Field("list", ("resources", place), label, own, required=True)
                for place, label in enumerate(("Give up", "And"))
            ]
            form = Form("Upgrade", fields, do.Upgrade(me.id, tier, ("", "")), then="/")
            cards.append(Card(f"upgrade {tier}", f"Two {tier} resources for a {above} draw", forms=[form]))
    return cards
