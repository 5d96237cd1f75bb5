"""Which of a pack's ships and weapons are the starter pack's invented ones.

A club may type its own beside them, so the table alone does not tell. The names do, and they survive
the table editor, a workbook and next season. A test keeps them in step with the starter pack.
"""

from collections.abc import Iterable

from campaign_manager.games.common.cells import name_key
from campaign_manager.games.silent_death.pack import Pack


def _keys(names: str) -> frozenset[str]:
    return frozenset(map(name_key, names.split(",")))


STARTER_NAMES = {
    "ships": _keys(
        "Tuppence, Tuppence Rocketeer, Journeyman, Packhorse, Gallant, Gallant Champion, Pennant, Seneschal,"
        "High Marshal, Farthing, Bailiff, Bailiff Enforcer, Counting House, Cobblestone, Cobblestone Sapper,"
        "Millstone, Old Gatehouse, Old Gatehouse Bombard, Hearsay, Hearsay Listener, Masquerade,"
        "Masquerade Abductor, Velvet Curtain, Gristle, Gristle Burner, Knucklebone, Meathook, Red Banquet,"
        "Plumb Line, Theodolite, Theodolite Escort, Long Division, Grand Orrery, Oddment, Oddment Tug,"
        "Beachcomber, Rag and Bone, Thistledown, Thistledown Racer, Whirligig, Jetstream, Jetstream Tandem,"
        "Trade Wind"
    ),
    "weapons": _keys(
        "Needle Laser, Flechette Pod, Spark Thrower, Rivet Gun, Twin Needle Laser, Cinder Rockets, Hush Beam,"
        "Coil Driver, Arc Projector, Flak Battery, Tractor Beam, Prism Lance, Breaching Torch, Siege Mortar"
    ),
    "houses": _keys("Ashgrove, Calloway, Drummond, Isolde, Marrow, Quillon, Tamarind, Zephrine"),
}


def is_invented(pack: Pack, table: str, name: str) -> bool:
    """`table` is "ships", "weapons" or "houses"."""
    return table in pack.invented and name_key(name) in STARTER_NAMES[table]


def invented_ships_note(pack: Pack, flown: Iterable[str]) -> str:
    """What to say beside the ships of these names, if any of them is invented."""
    names = list(dict.fromkeys(flown))
    invented = [name for name in names if is_invented(pack, "ships", name)]
    if not invented:
        return ""
    if len(invented) == len(names):
        return "The starter pack's ships are invented."
    return f"Invented for the starter pack: {', '.join(invented)}."


def invented_tables(pack: Pack, flown: Iterable[str]) -> list[str]:
    """The invented tables to own up to beside these ships: not those of ships, if all were typed in."""
    names = list(flown)
    typed = names and not invented_ships_note(pack, names)
    return [table for table in pack.invented if not (typed and table in ("ships", "weapons"))]
