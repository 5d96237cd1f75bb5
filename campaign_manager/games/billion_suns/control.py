"""Who controls each beacon and sector, and who has won."""

from collections import Counter

from campaign_manager.games.billion_suns.settings import Settings
from campaign_manager.games.billion_suns.state import BEACONS, SECTORS, Battle, Source
from campaign_manager.journal.records import Record


class Control(Record):
    source: Source
    number: int
    strength: dict[str, int]  # mass at a beacon or ships in a sector, for each player there, greatest first
    holders: tuple[str, ...]
    credits: int  # for each holder

    @property
    def place(self) -> str:
        return f"{self.source.capitalize()} {self.number}"


def controls(battle: Battle, settings: Settings) -> list[Control]:
    """Each sector, followed by its beacons."""
    found, ships = [], battle.afloat()
    for sector in SECTORS:
        count = Counter(ship.owner for ship in ships if ship.sector == sector)
        found.append(_control("sector", sector, count, settings.sector_credits, settings))
        for beacon in (beacon for beacon, where in BEACONS.items() if where == sector):
            mass: Counter[str] = Counter()
            for ship in ships:
                if beacon in ship.beacons:
                    mass[ship.owner] += ship.kind.mass
            found.append(_control("beacon", beacon, mass, settings.beacon_credits, settings))
    return found


def _control(source: Source, number: int, strength: Counter[str], worth: int, settings: Settings) -> Control:
    most = max(strength.values(), default=0)
    leaders = tuple(player for player, own in strength.items() if own == most)
    weightless = not most and not (settings.massless == "alone" and len(leaders) == 1)
    if weightless or (len(leaders) > 1 and settings.tied_control == "nobody"):
        leaders = ()
    elif settings.tied_control == "split":
        worth //= len(leaders)
    return Control(source, number, dict(strength.most_common()), leaders, worth)


def most_in_a_round(settings: Settings) -> int:
    return len(BEACONS) * settings.beacon_credits + len(SECTORS) * settings.sector_credits


def left_to_earn(battle: Battle, settings: Settings) -> int:
    return max(1, settings.rounds - battle.round + 1) * most_in_a_round(settings) if battle.live else 0


def winners(battle: Battle, credits: dict[str, int], settings: Settings) -> tuple[str, ...]:
    thrifty = settings.final_tie == "least-spent"
    merit = {player: (credits[player], -battle.spent(player) if thrifty else 0) for player in battle.players}
    return tuple(player for player, own in merit.items() if own == max(merit.values()))
