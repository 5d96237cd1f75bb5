"""The two factions and their six commanders."""

from collections.abc import Sequence

from campaign_manager.games.common.words import normalised, unaccented
from campaign_manager.games.fleet_commander.energy import COLOURS, DIRECTIONAL, colour_of, face_of, specials
from campaign_manager.journal.records import Record

AMYCLES, PHOEBE = "Amycles", "Phoebe"
FACTIONS = {AMYCLES: "Hegemony of Amycles", PHOEBE: "League of Phoebe"}
SLOTS = 2  # on the Command Board, for ordinary results, and as many again for specials


class Commander(Record):
    name: str
    faction: str
    pool: tuple[int, int, int]  # red, blue, green
    extra: str  # what the added slot holds: a colour, "special", "directional" or "any"
    skill: str

    @property
    def pool_in_words(self) -> str:
        return ", ".join(f"{count} {colour}" for count, colour in zip(self.pool, COLOURS, strict=True))

    @property
    def storage(self) -> str:
        usual = f"{SLOTS} ordinary, {SLOTS} special"
        if not self.extra:
            return usual
        return f"{usual}, and one more {'die of any kind' if self.extra == 'any' else f'{self.extra} die'}"

    def suits_extra_slot(self, die: str) -> bool:
        if self.extra == "directional":
            return face_of(die) in DIRECTIONAL
        return self.extra in ("any", colour_of(die), face_of(die))

    def slots(self, dice: Sequence[str]) -> list[str] | None:
        """The Command Board as ordinary, special and extra slots, "" where free. None if they don't fit."""
        for extra in ("", *filter(self.suits_extra_slot, reversed(dice))):
            rest = list(dice)
            if extra:
                rest.remove(extra)
            special = specials(rest)
            ordinary = [die for die in rest if die not in special]
            if max(len(special), len(ordinary)) <= SLOTS:
                free = [""] * SLOTS
                return [
                    *(ordinary + free)[:SLOTS],
                    *(special + free)[:SLOTS],
                    *([extra] if self.extra else []),
                ]
        return None


NOBODY = Commander("", "", (3, 3, 3), "", "")
ANATA = Commander(
    "Anata Shunx'n",
    AMYCLES,
    (3, 3, 3),
    "special",
    "The specials that pay for a Special Weapon are rolled afresh, and can be played like any other dice.",
)
FEYN = Commander(
    "Feyn Gandris",
    AMYCLES,
    (4, 2, 3),
    "red",
    "Any red face counter-attacks along the directions it shows. A multi or a special goes anywhere.",
)
SAO = Commander(
    "Sao Kaï Suhn",
    AMYCLES,
    (3, 3, 3),
    "directional",
    "On a multi face, Ion Propulsion moves 3, Multipoint Weapons reach 3, "
    "and Depolarized Shields stop damage from two squares.",
)
BOROM = Commander(
    "Borom Himnital",
    PHOEBE,
    (3, 4, 2),
    "blue",
    "Any blue face withdraws along the directions it shows. A multi or a special goes anywhere.",
)
AROP = Commander(
    "Arop Tan",
    PHOEBE,
    (3, 2, 4),
    "green",
    "Any green face drains. On a multi or a special Arop picks the die lost; otherwise the opponent does.",
)
ILYA = Commander(
    "Ilya Kaï Suhn",
    PHOEBE,
    (3, 3, 3),
    "any",
    "After reacting with a special, her ships in the attacked square may become signals, with one decoy. "
    "After a Drain, or a turn without using a die, she may camouflage any one square.",
)
COMMANDERS = (ANATA, FEYN, SAO, BOROM, AROP, ILYA)


_BY_NAME = {unaccented(name): each for each in COMMANDERS for name in (each.name, each.name.split()[0])}


def commander_named(name: str) -> Commander | None:
    """Finds a commander by name. A first name will do, and so will a plain i for ï."""
    return _BY_NAME.get(unaccented(name))


def faction_named(name: str) -> str:
    return next(
        (
            short
            for short, full in FACTIONS.items()
            if normalised(name) in (normalised(short), normalised(full))
        ),
        "",
    )
