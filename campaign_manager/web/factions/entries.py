"""Sending an entry to the referee, and the entries that have been scored."""

from campaign_manager.games.common.bulletin import Item, Section
from campaign_manager.games.common.words import unaccented
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.grids import grid_name
from campaign_manager.games.factions.rules.entries import KINDS
from campaign_manager.games.factions.state import Galaxy
from campaign_manager.games.factions.views.books import entries
from campaign_manager.web.parts import Card, Field, Form, Page, Part
from campaign_manager.web.plug import Visit

_MOST_LISTED = 50


def entries_page(visit: Visit[Galaxy], rest: str) -> Page:
    galaxy, me = visit.state, visit.player
    charted = sorted(galaxy.systems.values(), key=lambda s: (me not in s.stocks, unaccented(s.name)))
    last = next((build.system for build in reversed(galaxy.builds.values()) if build.faction == me), "")
    name = Field("text", ("name",), "Name", required=True)
    link = Field("text", ("link",), "Link to its pictures")
    systems = [(system.id, f"{system.name} · {grid_name(system.grid)}") for system in charted]
    where = Field("list", ("system",), "System", systems, last, required=True)
    kinds = [(kind, words) for kind, words in KINDS.items() if kind != "starship"]
    build = [name, where, Field("choice", ("kind",), "Kind", kinds, required=True), link]
    ship = [
        name,
        where,
        Field("choice", ("role",), "Role", _titled("military", "commercial"), required=True),
        Field("choice", ("size",), "Class", _titled("light", "medium", "heavy"), required=True),
        Field("number", ("bays",), "Cargo bays"),
        Field("number", ("hangar",), "Light ships that it carries"),
        link,
    ]
    forms = [
        Form(
            "Send it to the referee",
            build,
            do.SendIn("", me, "", "ip", 0),
            fold="A build or a ground unit",
            then="/",
        ),
        Form(
            "Send it to the referee", ship, do.SendIn("", me, "", "starship", 0), fold="A starship", then="/"
        ),
    ]
    card = Card("send", "", ["It counts once the referee has given it a Score."], forms=forms)
    order = {build: n for n, build in enumerate(galaxy.builds)}
    own = sorted(
        (row for row in visit.shared(entries) if row.faction_id == me), key=lambda r: -order[r.build_id]
    )
    scored = [
        Item(r.entry, f"{r.what} on {r.system}: {r.earns}", figure=str(r.score)) for r in own[:_MOST_LISTED]
    ]
    sending = Part("Send an entry", [card] if systems else [], "The referee has charted no system yet.")
    return Page("Entries", [sending, Section("Your latest entries", items=scored)])


def _titled(*values: str) -> list[tuple[str, str]]:
    return [(value, value.capitalize()) for value in values]
