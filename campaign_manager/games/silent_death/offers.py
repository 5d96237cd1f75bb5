"""What a fleet that is handed in could add to the league's tables, or change in them."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from campaign_manager.games.common.cells import name_key
from campaign_manager.games.common.words import counted, listed
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import lookup
from campaign_manager.games.silent_death.editing import without_invented_ships
from campaign_manager.games.silent_death.fleets.carried import ships_brought
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue, miniature_of
from campaign_manager.games.silent_death.fleets.fleet import Fleet
from campaign_manager.games.silent_death.fleets.prices import weapons_in_words
from campaign_manager.games.silent_death.inspection import after, brought_by, catalogue_of
from campaign_manager.games.silent_death.invented import STARTER_NAMES, is_invented
from campaign_manager.games.silent_death.pack import Ship, Weapon
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views.fleets import fleets
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.records import Record


class Offer(Record):
    """One ship or weapon. Where the league has it already, the words hold only what differs."""

    row: Ship | Weapon  # as the league would have it
    theirs: str  # the fleet's figures, in words
    ours: str = ""  # the league's; empty if it has no such row
    advised: bool = True  # whether to take it unless the scorekeeper says otherwise
    doubt: str = ""
    joins: str = ""  # the house whose roster a known ship would join, if that is all the offer is

    @property
    def is_new(self) -> bool:
        return not self.ours


def offers(fleet: Fleet, house: str, catalogue: Catalogue) -> list[Offer]:
    """`house` is that of the player who hands the fleet in."""
    return [*_ships(fleet, house, catalogue), *_weapons(fleet, catalogue)]


def offers_with(league: League, action: do.HandIn) -> list[Offer]:
    """Raises `Impossible` if the fleet cannot be read."""
    brought, player = brought_by(action), lookup.player(league, action.player)
    return offers(brought, player.house, catalogue_of(league)) if isinstance(brought, Fleet) else []


def rows_in_place_of_fleet(league: League, action: do.AddShips) -> do.AddShips:
    """The rows are what is stored, so that no later correction changes which were taken."""
    if action.player is None or action.ships or action.weapons:
        raise Impossible("Give either the rows to add, or a fleet and its player.", "fleet")
    advised = [
        offer for offer in offers_with(league, do.HandIn(action.player, action.fleet)) if offer.advised
    ]
    if (added := adding(advised, action.player)) is None:
        raise Impossible("That fleet brings nothing that the league lacks.", "fleet")
    return added


def harm_to_others(league: League, changed: League, player: str) -> list[str]:
    """A sentence for each other player whose legal fleet the changed tables would make illegal."""
    return [
        f"{now.player}'s fleet would become illegal: {now.problems[0]}"
        for was, now in zip(fleets(league), fleets(changed), strict=True)
        if was.legal and not now.legal and now.player_id != player
    ]


def tidying(league: League, action: do.HandIn, *first: do.AddShips) -> do.ChangePack | None:
    """Takes the invented ships out as a club's own arrive, unless this fleet or anyone else needs them."""
    brought = brought_by(action)
    flown = (line.ship for line in brought.ships) if isinstance(brought, Fleet) else ()
    if any(is_invented(league.pack, "ships", name) for name in flown):
        return None
    return without_invented_ships(after(league, first))


def adding(taken: Iterable[Offer], player: str) -> do.AddShips | None:
    ships: dict[str, Ship] = {}
    weapons: list[Weapon] = []
    for offer in sorted(taken, key=lambda offer: bool(offer.joins)):
        if isinstance(row := offer.row, Weapon):
            weapons.append(row)
        else:  # a ship may take new figures and join a roster at once
            ships[row.name] = replace(ships.get(row.name, row), houses=row.houses)
    return do.AddShips(tuple(ships.values()), tuple(weapons), player or None) if ships or weapons else None


def _ships(fleet: Fleet, house: str, catalogue: Catalogue) -> Iterator[Offer]:
    in_full = {name_key(ship.name) for ship in fleet.ship_figures}
    brought = {name_key(ship.name): ship for ship in ships_brought(fleet)}
    for line in fleet.ships:
        if ship := catalogue.ship(line.ship):
            brought.setdefault(name_key(ship.name), ship)  # it may be new to this house
    for key, ship in brought.items():
        known, whole = catalogue.ship(ship.name), key in in_full
        houses = _houses(ship, fleet, house, catalogue) if whole else (house,)
        if known is None:
            yield _new_ship(replace(ship, houses=houses), whole, catalogue)
            continue
        if not whole:
            ship = replace(known, bpv=ship.bpv)
        row = replace(
            known,
            bpv=ship.bpv,
            gunners=ship.gunners,
            miniature=ship.miniature or known.miniature,
            weapons=ship.weapons or known.weapons,
            further=tuple((dict(known.further) | dict(ship.further)).items()),
        )
        if offer := _difference(known, row, _only_fills_in(known, row)):
            yield offer
        if not catalogue.flies(house, known) and (not houses or house in houses):
            shared = replace(known, houses=(*known.houses, house))
            yield Offer(shared, f"for {house}", _facts(known)["houses"], advised=False, joins=house)


def _houses(ship: Ship, fleet: Fleet, house: str, catalogue: Catalogue) -> tuple[str, ...]:
    """The house that the fleet was built for stands for its player's, however either is spelled."""
    named = (house if name_key(h) == name_key(fleet.house) else catalogue.house(h) for h in ship.houses)
    return tuple(dict.fromkeys(filter(None, named))) or ((house,) if ship.houses else ())


def _new_ship(ship: Ship, whole: bool, catalogue: Catalogue) -> Offer:
    theirs = " · ".join(filter(None, _facts(ship).values()))
    if not whole and name_key(ship.name) in STARTER_NAMES["ships"]:
        return Offer(ship, theirs, advised=False, doubt="The starter pack has an invented ship of this name.")
    if not whole and (meant := catalogue.slip_for(ship.name)):
        return Offer(ship, theirs, advised=False, doubt=f"Is it a slip for {meant}?")
    return Offer(ship, theirs)


def _only_fills_in(known: Ship, row: Ship) -> bool:
    """Such as the weapons of a ship that first came in a chat, with nothing but its BPV."""
    same = (known.bpv, known.gunners) == (row.bpv, row.gunners)
    return same and not (known.weapons or known.miniature or known.further)


def _weapons(fleet: Fleet, catalogue: Catalogue) -> Iterator[Offer]:
    for weapon in {name_key(each.name): each for each in fleet.weapon_figures}.values():
        if (known := catalogue.weapon(weapon.name)) is None:
            row = replace(weapon, banned=weapon.banned or catalogue.is_banned(weapon.name))
            yield Offer(row, " · ".join(filter(None, _facts(row).values())))
            continue
        # What is banned is the league's to say.
        row = replace(known, size=weapon.size, further=tuple(dict(known.further + weapon.further).items()))
        if offer := _difference(known, row, is_invented(catalogue.pack, "weapons", known.name)):
            yield offer


def _difference(known: Ship | Weapon, row: Ship | Weapon, advised: bool) -> Offer | None:
    ours, theirs = _facts(known), _facts(row)
    if not (
        differing := [title for title in theirs if name_key(theirs[title]) != name_key(ours.get(title, ""))]
    ):
        return None

    def told(facts: dict[str, str]) -> str:
        return " · ".join(facts.get(title) or f"no {title}" for title in differing)

    return Offer(row, told(theirs), told(ours), advised)


def _facts(row: Ship | Weapon) -> dict[str, str]:
    """Each figure in words, by what it is. They are empty where the row has none."""
    further = {heading: f"{heading} {cell}" for heading, cell in row.further}
    if isinstance(row, Weapon):
        return {"size": f"size {row.size}", "ban": "banned" if row.banned else ""} | further
    own_miniature = name_key(miniature_of(row)) == name_key(row.name)
    return {
        "BPV": f"BPV {row.bpv}",
        "gunners": counted(row.gunners, "gunner") if row.gunners else "",
        "weapons": weapons_in_words(sorted(row.weapons, key=lambda m: (name_key(m.weapon), m.arcs))),
        "shared miniature": "" if own_miniature else f"{row.miniature} miniature",
        "houses": f"for {listed(row.houses) or 'every house'}",
    } | further
