"""What an empire earns and scores, line by line. The rules book these lines and the screens foretell them."""

from msgspec.structs import astuple, replace

from campaign_manager.games.bellum_astralis import forces
from campaign_manager.games.bellum_astralis.state import KINDS, Galaxy, Link, Purse
from campaign_manager.games.bellum_astralis.trails import longest_trail, networks
from campaign_manager.games.common.words import counted, listed, signed

Lines = list[tuple[str, Purse]]


def live_trade(galaxy: Galaxy, empire: str) -> tuple[Link, ...]:
    """The empire's trade routes that work. One sleeps while either of its worlds is lost."""
    return tuple(e for e in galaxy.trade[empire] if all(galaxy.worlds[w].owner == empire for w in e))


def income(galaxy: Galaxy, empire: str) -> Lines:
    settings, purse = galaxy.settings, galaxy.purses[empire]
    kinds = [world.kind for world in galaxy.worlds_of(empire)]
    farms, factories, cores = map(kinds.count, KINDS)
    converts = galaxy.empires[empire].converts or settings.conversion == "forced"
    made = min(factories, purse.food + farms) if converts else 0
    trading = []
    for network in networks(live_trade(galaxy, empire)):
        on_it = [galaxy.worlds[world].kind for world in {world for ends in network for world in ends}]
        if "core" in on_it:
            trading += on_it
    food, machinery = trading.count("agricultural"), trading.count("industrial")
    partners = counted(food + machinery, "world")
    if settings.trade_yield == "both":
        food = machinery = food + machinery
    upkeep = cores * settings.core_upkeep
    eaten = min(upkeep, purse.food + farms - made + food), min(upkeep, purse.machinery + made + machinery)
    lines = [
        (f"Harvest of {counted(farms, 'agricultural world')}", Purse(food=farms)),
        (f"Conversion on {counted(made, 'industrial world')}", Purse(-made, made)),
        (f"Trade of {partners} with a core", Purse(food, machinery)),
        (f"Upkeep of {counted(cores, 'core world')}", Purse(-eaten[0], -eaten[1])),
        (f"Output of {counted(cores, 'core world')}", Purse(pp=cores * settings.core_pp)),
    ]
    return [line for line in lines if line[1] != Purse()]


def production_points(galaxy: Galaxy, empire: str) -> Purse:
    purse = galaxy.purses[empire]
    if galaxy.settings.pp_rate == "each":
        return Purse(-purse.food, -purse.machinery, purse.food + purse.machinery)
    pairs = min(purse.food, purse.machinery)
    return Purse(-pairs, -pairs, pairs)


def after_income(galaxy: Galaxy, empire: str, *, converts: bool) -> Purse:
    """What the empire would have to spend in this turn's production, with or without converting food."""
    trial = galaxy.copy()
    trial.empires[empire] = replace(galaxy.empires[empire], converts=converts)
    trial.purses[empire] = _total([galaxy.purses[empire], *(gain for _, gain in income(trial, empire))])
    return _total([trial.purses[empire], production_points(trial, empire)])


def conversion_matters(galaxy: Galaxy, empire: str) -> bool:
    return after_income(galaxy, empire, converts=True) != after_income(galaxy, empire, converts=False)


def _total(purses: list[Purse]) -> Purse:
    return Purse(*map(sum, zip(*map(astuple, purses), strict=True)))


def route_lengths(galaxy: Galaxy) -> dict[str, int]:
    return {empire.id: longest_trail(live_trade(galaxy, empire.id)) for empire in galaxy.playing()}


def route_holders(galaxy: Galaxy) -> list[str]:
    lengths = route_lengths(galaxy)
    longest = [empire for empire, length in lengths.items() if length == max(1, *lengths.values())]
    if len(longest) == 1 or galaxy.settings.route_ties == "all":
        return longest
    return [e for e in longest if e == galaxy.route_holder and galaxy.settings.route_ties == "holder"]


def holdings(galaxy: Galaxy, empire: str, *, brief: bool = False) -> Lines:
    """The VP that its worlds, cruisers and trade are worth, each time they are counted."""
    if galaxy.empires[empire].status != "playing":
        return []
    settings, kinds = galaxy.settings, [world.kind for world in galaxy.worlds_of(empire)]
    cruisers = sum(fleet.ships[0] for fleet in galaxy.fleets_of(empire))
    lines = [
        (counted(kinds.count(k), f"{k} world"), kinds.count(k) * forces.worth(settings, k)) for k in KINDS
    ]
    lines.append((counted(cruisers, "cruiser"), cruisers * settings.cruiser_vp))
    if empire in route_holders(galaxy):
        links = counted(longest_trail(live_trade(galaxy, empire)), "link")
        lines.append(("Longest trade route" + ("" if brief else f", {links}"), settings.route_vp))
    return [(reason, Purse(vp=vp)) for reason, vp in lines if vp]


def in_words(change: Purse) -> str:
    parts = ((change.food, "food"), (change.machinery, "machinery"), (change.pp, "PP"), (change.vp, "VP"))
    return listed(f"{signed(amount)} {what}" for amount, what in parts if amount)


def stock_in_words(purse: Purse) -> str:
    return f"{purse.food} food, {purse.machinery} machinery, {purse.pp} PP"
