"""Everything that one house may fly, with the pack's own columns."""

from collections.abc import Iterable, Sequence

from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import BODY, NOTE, STRONG, Span
from campaign_manager.documents.tables import Cell, Column
from campaign_manager.games.common.tables import Further, further_headings
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue, miniature_of
from campaign_manager.games.silent_death.fleets.prices import weapons_in_words
from campaign_manager.games.silent_death.invented import is_invented
from campaign_manager.games.silent_death.pack import Mount, Weapon
from campaign_manager.games.silent_death.tables import SHIPS, WEAPONS

_SMALL = BODY.sized(8)
_MOST_COLUMNS = 4  # of the club's own. The rest run on in one cell, so that none leaves the page.


def add_ship_list(sheet: Sheet, house: str, catalogue: Catalogue) -> None:
    """Adds a house's ships, under a masthead."""
    ships = sorted(catalogue.roster(house), key=lambda ship: (ship.bpv, ship.name))
    if not ships:
        sheet.paragraph("The pack has no ships for this house.")
        return
    headings = further_headings(SHIPS, ships)
    columns = [Column("Ship"), Column("BPV", "right", STRONG), Column("Gunners", "right")]
    columns += [Column("Weapons", style=_SMALL, grows=True), *_own_columns(headings)]
    rows: list[list[Cell]] = []
    for ship in ships:
        shared = f"\n{ship.miniature} miniature" if miniature_of(ship) != ship.name else ""
        name = (Span(ship.name, STRONG), Span(shared, NOTE)) if shared else Span(ship.name, STRONG)
        weapons = weapons_in_words(ship.weapons) + (
            " · needs a refit" if catalogue.banned_mounts(ship) else ""
        )
        rows.append([name, str(ship.bpv), str(ship.gunners or "—"), weapons, *_cells(ship.further, headings)])
    sheet.table(columns, rows)
    most = catalogue.limits.miniatures
    sheet.paragraph(f"TPV is BPV plus every crew skill. A fleet holds at most {most} of one miniature.", NOTE)
    add_weapon_table(sheet, (mount for ship in ships for mount in ship.weapons), catalogue)


def add_weapon_table(sheet: Sheet, mounts: Iterable[Mount], catalogue: Catalogue) -> None:
    mounted = {catalogue.weapon(mount.weapon) for mount in mounts}
    if not (weapons := [weapon for weapon in catalogue.pack.weapons if weapon in mounted]):
        return
    headings = further_headings(WEAPONS, weapons)
    sheet.heading("Weapons")
    sheet.table(
        [Column("Weapon", grows=True), Column("Size", "right"), *_own_columns(headings)],
        [[_weapon_name(w, catalogue), str(w.size), *_cells(w.further, headings)] for w in weapons],
    )


def _weapon_name(weapon: Weapon, catalogue: Catalogue) -> str:
    marks = ["banned"] * weapon.banned + ["invented"] * is_invented(catalogue.pack, "weapons", weapon.name)
    return f"{weapon.name} ({', '.join(marks)})" if marks else weapon.name


def _own_columns(headings: Sequence[str]) -> list[Column]:
    titles = [*headings[:_MOST_COLUMNS], *(["More"] if len(headings) > _MOST_COLUMNS else [])]
    return [Column(title, style=_SMALL) for title in titles]


def _cells(further: Further, headings: Sequence[str]) -> list[str]:
    own = dict(further)
    more = " · ".join(f"{heading} {own[heading]}" for heading in headings[_MOST_COLUMNS:] if heading in own)
    cells = [own.get(heading, "") for heading in headings[:_MOST_COLUMNS]]
    return cells + ([more] if len(headings) > _MOST_COLUMNS else [])
