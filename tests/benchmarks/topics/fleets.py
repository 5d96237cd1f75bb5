"""From an edit in the fleet builder until it is re-checked and shown, with a pack of 2,000 ships."""

from random import Random

from msgspec.structs import replace

from campaign_manager.exchange.fleet_files import write_fleet
from campaign_manager.games.silent_death.fleets.fleet import Fleet, crewed
from campaign_manager.library import Library
from tests.benchmarks.bench import Figure


def measure(bench):
    library, chance = Library(), Random(1)
    starter = library.pack("silent-death").held
    # All on one roster, which is the hardest case for the catalogue.
    ships = [
        replace(ship, name=f"{ship.name} {n}", miniature="", houses=("Ashgrove",), bpv=chance.randint(8, 90))
        for n, ship in enumerate(chance.choices(starter.tables["ships"], k=2000))
    ]
    library.install("silent-death", replace(starter, name="Large", tables={**starter.tables, "ships": ships}))
    lines = tuple(crewed(ship, 3) for ship in [s for s in ships if s.bpv < 12 and not s.gunners][:12])
    runs = []
    for run in range(bench.runs):
        write_fleet(
            Fleet(name=f"Run {run}", pack="Large", house="Ashgrove", ships=lines), bench.folder / "a.fleet"
        )
        runs.append(bench.probe("fleets", bench.folder / "a.fleet")[1])
    for what in runs[0]:
        yield Figure(f"2,000 ships: {what}", [run[what] for run in runs], 16 if "checked" in what else None)
