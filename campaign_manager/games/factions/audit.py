"""Checks that a galaxy's books add up, and that nothing is in two places or none."""

from collections import defaultdict

from campaign_manager.games.factions.state import Galaxy, Hold
from campaign_manager.games.factions.views.books import holdings


def audit(galaxy: Galaxy) -> list[str]:
    faults = []
    booked: defaultdict[Hold, list[int]] = defaultdict(lambda: [0, 0, 0, 0])
    for line in galaxy.lines:
        for place, figure in enumerate((line.ip, line.rp, line.credits, line.cargo)):
            booked[line.hold][place] += figure
    stocks = dict(holdings(galaxy))
    for hold in {*booked, *stocks}:
        stock = stocks.get(hold)
        has = [stock.ip, stock.rp, stock.credits, len(stock.items)] if stock else [0, 0, 0, 0]
        if has != booked[hold]:
            faults.append(
                f"The IP, RP, credits and cargo of {galaxy.hold_name(hold)} add up to "
                f"{booked[hold]}, not {has}."
            )
    for item in galaxy.items.values():
        if item.hold not in stocks or item.id not in stocks[item.hold].items:
            faults.append(f"{item.name} is missing from {galaxy.hold_name(item.hold)}.")
        elif item.ship and galaxy.berths.get(item.ship) != item.hold.fleet:
            faults.append(f"{item.name} is in the bays of a ship that has left its fleet.")
    for ship, berth in galaxy.berths.items():
        if berth not in galaxy.systems and not (
            berth in galaxy.fleets and ship in galaxy.fleets[berth].ships
        ):
            faults.append(f"{galaxy.name_of(ship)} is neither docked nor in a fleet.")
    for fleet in galaxy.fleets.values():
        if any(galaxy.berths.get(ship) != fleet.id for ship in fleet.ships):
            faults.append(f"{fleet.name} lists a ship that is elsewhere.")
    return faults
