"""A leader's first page: what is due, the fleets, and who is immune."""

from campaign_manager.games.common.bulletin import Item, Section
from campaign_manager.games.common.words import listed
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.games.factions.views.desk import immunities
from campaign_manager.games.factions.views.fleets import fleet_row
from campaign_manager.games.factions.views.piles import piles
from campaign_manager.web.factions.engagements import engagement_card, is_due
from campaign_manager.web.factions.fields import deadline
from campaign_manager.web.factions.goods import pile_card
from campaign_manager.web.home import WAITING
from campaign_manager.web.parts import Block, Button, Card, Part
from campaign_manager.web.plug import Visit

_RECENT = 3  # finished engagements


def home(visit: Visit[Galaxy]) -> list[Block]:
    galaxy, me, now = visit.state, visit.player, visit.campaign.clock()
    own = [b for b in galaxy.battles.values() if any(side.faction == me for side in b.sides)]
    due = [engagement_card(visit, b) for b in own if is_due(galaxy, b, me)]
    calls = [pile_card(visit, pile) for pile in piles(galaxy, now) if pile.faction_id == me]
    others = [engagement_card(visit, b) for b in own if b.stage != "over" and not is_due(galaxy, b, me)]
    over = [b for b in reversed(own) if b.stage == "over"][:_RECENT]
    rows = (fleet_row(galaxy, fleet) for fleet in galaxy.fleets.values() if fleet.faction == me)
    fleets = [
        Card(
            row.fleet_id,
            row.fleet,
            [f"{row.condition} · {row.where}"],
            [Button(f"Orders for {row.fleet}", link=f"/fleet/{row.fleet_id}")],
            figure=row.fights_at,
        )
        for row in rows
    ]
    immune = [
        Item(f"{listed(row.fleets)} cannot be attacked by {row.against}", f"Until {deadline(row.until, now)}")
        for row in immunities(galaxy, now)
    ]
    return [
        Part(WAITING, due + calls),
        Part("Under way", others),
        Part("Your fleets", fleets, "You have no fleet. The referee forms one from your starships."),
        Section("Immunities", items=immune),
        Part("Your last engagements", [engagement_card(visit, battle) for battle in over]),
    ]
