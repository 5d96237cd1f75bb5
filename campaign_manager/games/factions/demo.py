"""An invented galaxy in its fifth week, with a deadline running, a battle half fought and a siege."""

from datetime import datetime, timedelta

from campaign_manager.games.common.scorekeeper import Playable
from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.state import Galaxy, Kind, Role, Size
from campaign_manager.journal.decision import DieSource
from campaign_manager.journal.records import Action, Request

_GOLD, _EMBER, _TIDE, _FREE = "Gilded Concord", "Ember Dominion", "Tidewatch League", "Freeholders"

# A faction's builds, as (name, system, what it earns, Score).
_BUILDS: dict[str, tuple[tuple[str, str, Kind, int], ...]] = {
    _GOLD: (
        ("Senate Spire", "Corvane", "ip", 68), ("Mint Gardens", "Corvane", "ip", 54),
        ("Ilmar Customs House", "Ilmar", "ip", 57), ("Tessel Archive", "Tessel", "ip", 52),
        ("Vesper Embassy", "Vesper", "ip", 61), ("Quill Listening Post", "Quill", "ip", 40),
        ("Corvane Shipyards", "Corvane", "rp", 88), ("Orbital Foundry", "Corvane", "rp", 92),
        ("Ore Exchange", "Corvane", "rp", 84), ("Assay Office", "Corvane", "rp", 71),
        ("Gilded Lancers", "Corvane", "ground", 34),
    ),
    _EMBER: (
        ("Ash Citadel", "Pyre", "ip", 74), ("Sable Barracks", "Sable", "ip", 58),
        ("Cinder Beacon", "Cinder", "ip", 55), ("Kessa Watchtower", "Kessa Deep", "ip", 51),
        ("Quill Recruiting Hall", "Quill", "ip", 30), ("Tarn Agitators", "Tarn", "ip", 24),
        ("Magma Works", "Pyre", "rp", 90), ("Slag Refinery", "Pyre", "rp", 86),
        ("Forge Nine", "Pyre", "rp", 83),
        ("Cinder Walkers", "Pyre", "ground", 44), ("Ash Crawlers", "Pyre", "ground", 38),
    ),
    _TIDE: (
        ("Fathom Lighthouse", "Fathom", "ip", 66), ("Selkie Harbour", "Selkie", "ip", 53),
        ("Brine Chapel", "Brine", "ip", 50), ("Tarn Sea Wall", "Tarn", "ip", 79),
        ("Kelp Farms", "Fathom", "rp", 77), ("Pearl Dredgers", "Fathom", "rp", 81),
        ("Salt Pans", "Fathom", "rp", 69), ("Tarn Fisheries", "Tarn", "rp", 46),
    ),
    _FREE: (
        ("Juniper Market", "Juniper", "ip", 59), ("Gannet Roost", "Gannet", "ip", 52),
        ("Lantern Cantina", "Lantern", "ip", 36), ("Scrap Orchard", "Juniper", "rp", 72),
        ("Moisture Ranch", "Juniper", "rp", 64),
    ),
}  # fmt: skip
# A fleet's faction, its home, and its ships as (name, role, class, Score, bays, hangar).
_FLEETS: dict[str, tuple[str, str, tuple[tuple[str, Role, Size, int, int, int], ...]]] = {
    "First Lance": (_GOLD, "Corvane", (
        ("Sovereign", "military", "heavy", 58, 4, 2), ("Herald", "military", "medium", 36, 2, 0),
        ("Goldfinch", "military", "light", 22, 0, 0),
    )),
    "Bullion Run": (_GOLD, "Corvane", (
        ("Steward", "military", "heavy", 47, 4, 0), ("Ducat", "commercial", "medium", 15, 3, 0),
        ("Florin", "commercial", "medium", 25, 3, 0),
    )),
    "Ashen Host": (_EMBER, "Pyre", (
        ("Inferno", "military", "heavy", 62, 4, 2), ("Brand", "military", "medium", 41, 2, 0),
        ("Spark", "military", "light", 20, 0, 0),
    )),
    "Red Wake": (_EMBER, "Pyre", (
        ("Scorch", "military", "medium", 41, 2, 0), ("Flint", "military", "medium", 29, 2, 0),
    )),
    "Breakwater": (_TIDE, "Fathom", (
        ("Leviathan", "military", "heavy", 62, 4, 1), ("Petrel", "military", "light", 21, 0, 0),
        ("Ballast", "commercial", "medium", 27, 4, 0), ("Squall", "military", "medium", 22, 2, 0),
    )),
    "Grey Convoy": (_TIDE, "Fathom", (
        ("Coracle", "commercial", "medium", 24, 3, 0), ("Skerry", "military", "medium", 31, 2, 0),
    )),
    "Long Haulers": (_FREE, "Juniper", (
        ("Old Reliable", "commercial", "heavy", 43, 6, 0), ("Second Wind", "military", "medium", 33, 2, 1),
        ("Gnat", "military", "light", 12, 0, 0),
    )),
}  # fmt: skip
_CARRIED = {"Goldfinch": "Sovereign", "Spark": "Inferno", "Petrel": "Leviathan", "Gnat": "Second Wind"}


def play(campaign: Playable[Galaxy], die: DieSource, now: datetime) -> None:
    def on(days_ago: float, *actions: Action) -> None:
        start = now.replace(second=0, microsecond=0) - timedelta(days=days_ago)
        for minutes, action in enumerate(actions):
            campaign.record(Request(action, at=start + timedelta(minutes=3 * minutes)))

    on(30, do.Name("Demo Galaxy (invented)"), *(do.SetFaction(name) for name in _BUILDS))
    for n, (faction, builds) in enumerate(_BUILDS.items()):
        on(29 - n, *(do.Enter(name, faction, system, kind, score) for name, system, kind, score in builds))
    for n, (name, (faction, home, ships)) in enumerate(_FLEETS.items()):
        names = tuple(ship[0] for ship in ships)
        entries = (
            do.Enter(s[0], faction, home, "starship", s[3], None, s[1], s[2], s[4], s[5]) for s in ships
        )
        carried = {light: carrier for light, carrier in _CARRIED.items() if light in names}
        on(25 - n / 2, *entries, do.Muster(name, names, carried, fund=True))
    on(
        21,
        do.Acquire("Deflector Array", _GOLD, "Corvane", "upgrade", 4, credits=40_000),
        do.FitUpgrade("First Lance", "Deflector Array"),
        do.Acquire("Bullion", _GOLD, "Corvane", count=5, credits=25_000),
        do.Transfer(_GOLD, "Bullion Run", cargo=("Bullion", *(f"Bullion {n}" for n in range(2, 6)))),
        do.Transfer(_EMBER, "Ashen Host", cargo=("Cinder Walkers", "Ash Crawlers")),
        do.Acquire("Medicine", _TIDE, "Fathom", count=3, credits=9_000),
        do.Transfer(_TIDE, "Grey Convoy", cargo=("Medicine", "Medicine 2", "Medicine 3")),
        do.Acquire("Spare Parts", _FREE, "Juniper", count=2, credits=4_000),
        do.Transfer(_FREE, "Long Haulers", cargo=("Spare Parts", "Spare Parts 2")),
        do.SetGarrison("Tarn", _TIDE, 45),
        do.SetGarrison("Corvane", _GOLD, 60),
        do.Permit(_TIDE, _FREE, ("access", "repair")),
        do.Deny("Corvane", _EMBER),
    )
    on(16, do.Move("Grey Convoy", "D3"), do.Move("Red Wake", "D3"), do.Declare("Red Wake", "Grey Convoy"))
    on(
        15,
        do.Stand("Battle 1"),
        do.PostLog("Battle 1"),
        do.PostLog("Battle 1"),
        do.DropLosses("Battle 1"),
        do.Aftermath("Battle 1", "Fathom"),
    )
    on(
        10,
        do.Move("Ashen Host", "Tarn"),
        do.Declare("Ashen Host", _TIDE),
        do.PostLog("Battle 2"),
        do.PostLog("Battle 2"),
    )
    on(
        9,
        do.Blockade("Ashen Host"),
        do.Transfer("Ashen Host", _EMBER, cargo=("Cinder Walkers", "Ash Crawlers")),
    )
    on(8.5, do.Move("Long Haulers", "Lantern"), do.Move("First Lance", "Lantern"))
    on(
        8,
        do.Declare("First Lance", "Long Haulers", "Heave to for inspection."),
        do.Retreat("Battle 3", "Juniper"),
    )
    on(3, do.Move("Bullion Run", "Quill"), do.Move("Red Wake", "Quill"))
    on(2.5, do.Declare("Red Wake", "Bullion Run", "That gold is Dominion gold now."))
    on(1.5, do.Stand("Battle 4"), do.PostLog("Battle 4"))
    on(
        0.8,
        do.Move("Breakwater", "Lantern"),
        do.Declare("First Lance", "Breakwater", "Lantern is closed to the League."),
    )
