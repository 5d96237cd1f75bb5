"""An empire's first page: the choice that waits for it, whom the turn waits for, and the latest moves."""

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import economy, waiting
from campaign_manager.games.bellum_astralis.state import Galaxy
from campaign_manager.games.bellum_astralis.views import choices, standings
from campaign_manager.games.common.bulletin import Item, Section
from campaign_manager.games.common.words import counted
from campaign_manager.web.bellum_astralis import battle, orders, production
from campaign_manager.web.home import WAITING
from campaign_manager.web.parts import Block, Button, Card, Field, Form, Part
from campaign_manager.web.plug import Visit

_LATEST = 8


def home(visit: Visit[Galaxy]) -> list[Block]:
    galaxy = visit.state
    entries = (event.entry for event in galaxy.chronicle[: -_LATEST - 1 : -1])
    rows = choices.secret_orders(galaxy, visit.viewer)
    return [
        Part(WAITING, _choices(visit)),
        Part("Your sealed order", orders.sealed_cards(visit)),
        Part("The turn", [_turn(visit)]),
        Section("Secret orders", items=[Item(r.player, r.order, figure=r.status.capitalize()) for r in rows]),
        Section("Latest", items=[Item(entry.summary, " ".join(entry.details)) for entry in entries]),
    ]


def _choices(visit: Visit[Galaxy]) -> list[Card]:
    galaxy, me = visit.state, visit.player
    if galaxy.engagement:
        return battle.cards(visit, galaxy.engagement)
    if galaxy.phase == "production":
        return production.cards(visit) if me in galaxy.waiting else []
    if galaxy.phase == "orders":
        is_next = waiting.is_sealing(galaxy) or (galaxy.waiting[0] == me and not galaxy.revealed)
        return orders.cards(visit) if is_next and me in galaxy.waiting else []
    if me not in waiting.awaited(galaxy):
        return []
    return [_conversion(galaxy, me) if galaxy.phase == "income" else _first_world(galaxy, me)]


def _conversion(galaxy: Galaxy, me: str) -> Card:
    made, kept = (economy.after_income(galaxy, me, converts=converts) for converts in (True, False))
    return Card(
        f"convert {galaxy.turn}",
        "Turn food into machinery?",
        [f"If you do: {economy.stock_in_words(made)}.", f"If not: {economy.stock_in_words(kept)}."],
        [
            Button(f"Convert: {made.pp} PP", do.Convert(me, True), primary=made.pp >= kept.pp),
            Button(f"Keep it: {kept.pp} PP", do.Convert(me, False), primary=made.pp < kept.pp),
        ],
    )


def _first_world(galaxy: Galaxy, me: str) -> Card:
    empty = [(w.id, w.name) for w in galaxy.empty_worlds()]
    world = [Field("list", ("world",), "An empty world", sorted(empty, key=lambda w: w[1]), required=True)]
    if galaxy.has_troops(me):
        place = Form("Place the bug", world, do.PlaceBug(me, ""))
        return Card(f"bug {len(galaxy.waiting)}", "Place a starting bug", forms=[place])
    return Card("home", "Choose your home", forms=[Form("Make it home", world, do.ChooseHome(me, ""))])


def _turn(visit: Visit[Galaxy]) -> Card:
    galaxy, awaited = visit.state, choices.waiting_for(visit.state)
    if galaxy.phase == "over":
        return Card("turn", standings.verdict(galaxy))
    lines, buttons = [awaited], []
    if (cutoff := waiting.cutoff(galaxy)) and awaited:
        minutes = max(0, int((cutoff - visit.campaign.clock()).total_seconds() // 60))
        left = counted(minutes // 60, "hour") if minutes >= 120 else counted(minutes, "minute")
        after = "is played by the computer" if galaxy.settings.late == "computer" else "counts as absent"
        lines.append(f"Time left: {left}. Whoever is late {after}.")
    if visit.player in galaxy.late:
        lines.append("You missed the deadline, so the rest of this turn is played for you.")
    if not awaited and galaxy.phase == "setup":
        lines.append("The scorekeeper is setting the game up.")
    elif not awaited and not waiting.plays_by_itself(galaxy):
        lines.append("Nobody has a choice to make. The app rolls the dice, and stops at each choice.")
        buttons.append(Button("Play on", do.PlayOn(visit.player), primary=True))
    return Card("turn", standings.PHASES[galaxy.phase], lines, buttons)
