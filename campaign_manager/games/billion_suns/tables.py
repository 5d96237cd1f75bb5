"""The ship table, for the reader, the editor and the export."""

import re
from collections.abc import Iterator, Sequence

from campaign_manager.games.billion_suns.classes import ARCS, WEAPON_PARTS, ShipClass
from campaign_manager.games.billion_suns.limits import HIGHEST_FIGURE, parse_attack_dice
from campaign_manager.games.common.cells import BadCell, plain, quoted, refuse_date, whole_between
from campaign_manager.games.common.tables import Column, Table, TableProblem, Tables

_INCH_MARKS = re.compile(r"inch(?:es)?|in\b|[\"'′″”’]")


def _parse_inches(text: str) -> int:
    return whole_between(0, 999)(_INCH_MARKS.sub("", plain(text)))


def _parse_range(text: str) -> tuple[int, int]:
    """Reads a weapon's range. A lone number is its farthest reach."""
    found = re.fullmatch(r"(?:(\d{1,3}) *(?:-+|to) *)?(\d{1,3})", _INCH_MARKS.sub("", plain(text)).strip())
    if not found:
        refuse_date(text, "6-12")
        raise BadCell(f"{quoted(text)} is not a range in inches such as 0-6.")
    nearest, farthest = int(found[1] or 0), int(found[2])
    if nearest > farthest:
        raise BadCell(f"{quoted(text)} runs backwards.", f"{farthest}-{nearest}")
    return nearest, farthest


def _weapon_columns(mount: str) -> tuple[Column, ...]:
    title, short = mount.capitalize(), mount[:3]
    return (
        Column(mount, title, (f"{title} Weapon", short)),
        Column(
            f"{mount}_range",
            f"{title} Range",
            (f"{short} Range",),
            _parse_range,
            lambda r: f"{r[0]}-{r[1]}" if r else "",
        ),
        Column(
            f"{mount}_dice",
            f"{title} Dice",
            (f"{short} Dice",),
            parse_attack_dice,
            lambda dice: str(dice or "").upper(),
        ),
        Column(
            f"{mount}_damage",
            f"{title} Damage",
            (f"{title} Dmg", f"{short} Damage", f"{short} Dmg"),
            whole_between(1, HIGHEST_FIGURE),
            lambda damage: "" if damage is None else str(damage),
        ),
    )


def _check(rows: Sequence[ShipClass], tables: Tables) -> Iterator[TableProblem]:
    for index, row in enumerate(rows):
        for mount in ARCS:
            cells = {part: getattr(row, mount + part) for part in WEAPON_PARTS}
            is_armed = any(cell not in (None, "", "-", "–") for cell in cells.values())
            for part in ("_range", "_dice"):
                if is_armed and not cells[part]:
                    message = f"The {mount} weapon of {quoted(row.name)} has no {part[1:]}."
                    yield TableProblem(message, index, field=mount + part)


SHIPS = Table(
    "ships",
    "Ship classes",
    ShipClass,
    (
        Column("name", "Name", ("Ship Class", "Class", "Ship"), required=True),
        Column("cost", "Cost", ("Credits", "Price"), whole_between(0, 999), required=True),
        Column("mass", "Mass", (), whole_between(0, HIGHEST_FIGURE)),
        Column("thrust", "Thrust", ("Speed",), _parse_inches),
        Column("silhouette", "Silhouette", ("Sil",), whole_between(1, HIGHEST_FIGURE), required=True),
        Column("shields", "Shields", (), whole_between(0, HIGHEST_FIGURE)),
        *_weapon_columns("primary"),
        *_weapon_columns("auxiliary"),
        Column("source", "Source"),
    ),
    key="name",
    further=True,
    check=_check,
    other_names=("classes", "ship classes"),
)
TABLES = (SHIPS,)
