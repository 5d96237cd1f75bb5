"""Each fleet on a board, with its commander and a hull track for every ship."""

from functools import partial

from reportlab.lib.units import mm

from campaign_manager.documents.drawing import Picture, tick_boxes
from campaign_manager.documents.fleet_commander.parts import (
    Muster,
    battles_for,
    draw_ship,
    musters,
)
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import FIGURE, NOTE, STRONG, Span
from campaign_manager.documents.tables import Cell, Column
from campaign_manager.games.fleet_commander.commanders import FACTIONS
from campaign_manager.games.fleet_commander.fleets import Hull
from campaign_manager.games.fleet_commander.pack import ABILITIES, WEAPONS
from campaign_manager.games.fleet_commander.state import Season

_COLUMNS = (
    Column(""),
    Column("Ship", style=STRONG),
    Column("Class", "right"),
    Column("Firepower", "right"),
    Column("Ability", grows=True),
    Column("Hull", "right", STRONG),
    Column(""),
)


def build(sheet: Sheet, season: Season, only: str) -> None:
    fleets = [muster for battle in battles_for(season, only) for muster in musters(battle)]
    for muster in fleets:
        sheet.begin_page("Fleet roster")
        sheet.subject(muster.title)
        add_roster(sheet, muster)
    if not fleets:
        sheet.notice(
            "No battle is on the board, so there is no fleet to list. These are the ships to choose from."
        )
        sheet.table(_COLUMNS, [_line(Hull(ship.name, ship)) for ship in season.pack.ships])


def add_roster(sheet: Sheet, muster: Muster) -> None:
    leader, total = muster.leader, sum(hull.ship.ship_class for hull in muster.hulls)
    sheet.tiles(
        [
            ("Faction", FACTIONS.get(muster.faction, muster.faction)),
            ("Commander", leader.name or "None"),
            ("Class points", Span(str(total), FIGURE)),
            ("For", muster.occasion),
        ]
    )
    sheet.table(_COLUMNS, [_line(hull) for hull in muster.hulls])
    sheet.heading("Command", room=40)
    sheet.paragraph((Span("Dice pool: ", STRONG), f"{leader.pool_in_words}."))
    sheet.paragraph((Span("Command Board: ", STRONG), f"{leader.storage}."))
    if leader.skill:
        sheet.paragraph((Span("Skill: ", STRONG), leader.skill))


def ability_of(hull: Hull) -> tuple[str, str]:
    """A ship's ability: its name, and what it does."""
    if hull.weapon:
        return hull.weapon, f"For two specials. {WEAPONS[hull.weapon]}"
    return hull.ship.ability, ABILITIES.get(hull.ship.ability, "")


def _line(hull: Hull) -> tuple[Cell, ...]:
    ship, (ability, effect) = hull.ship, ability_of(hull)
    picture = Picture(24, 28, partial(draw_ship, x=12, y=14, length=13 + 3 * ship.ship_class, ship=ship))
    words = (ability, Span(f"\n{effect}", NOTE))
    return (
        picture,
        hull.name,
        str(ship.ship_class),
        str(ship.firepower),
        words,
        str(ship.hull),
        tick_boxes(ship.hull, side=3.4 * mm),
    )
