"""A game's record for the table: credits by round, and each ship with its damage boxes."""

from campaign_manager.documents.billion_suns.parts import add_classes
from campaign_manager.documents.drawing import tick_boxes
from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import NOTE, QUIET, STRONG, Span
from campaign_manager.documents.tables import Cell, Column
from campaign_manager.games.billion_suns.classes import inches
from campaign_manager.games.billion_suns.state import SEAT_LETTERS, Battle, Season
from campaign_manager.games.common.fixtures.state import Fixture
from campaign_manager.games.common.words import number, signed

_LINES_TO_SHARE, _LEAST_LINES = 12, 5
_MOST_CLASSES_SHOWN, _MOST_BOXES = 4, 10


def build(sheet: Sheet, season: Season, only: str) -> None:
    """Prints a sheet for each game to be played now, or else a blank one."""
    club = season.club
    wanted = [club.fixture(only)] if only else []
    now = (0, club.current_round)
    wanted = wanted or [each for each in club.unplayed() if each.round in now or each.id in club.playing]
    for fixture in wanted:
        _sheet(sheet, season, fixture)
    if not wanted:
        _sheet(sheet, season, None)


def _sheet(sheet: Sheet, season: Season, fixture: Fixture | None) -> None:
    sheet.begin_page("Battle sheet")
    battle = season.battle_of(fixture.id) if fixture else None
    battle = None if battle and battle.phase == "abandoned" else battle
    players = battle.players if battle else fixture.players if fixture else ("", "")
    names = [season.club.name_of(player) if player else "" for player in players]
    sheet.heading(f"{fixture.code}: {' v '.join(names)}" if fixture else "Credits")
    _credits(sheet, season, battle, names)
    for seat, name in enumerate(names):
        _ships(sheet, season, battle, seat, name, max(_LEAST_LINES, _LINES_TO_SHARE // len(names)))
    if len(season.classes) <= _MOST_CLASSES_SHOWN:
        sheet.space(4)
        add_classes(sheet, season.classes)
    sheet.tighten()


def _credits(sheet: Sheet, season: Season, battle: Battle | None, names: list[str]) -> None:
    titles = ("Spent", "Beacons", "Sectors", "Referee", "Balance")
    columns = (
        Column("Round", style=STRONG),
        Column("Player"),
        *(Column(t, "right", grows=True) for t in titles),
    )
    rows: list[list[Cell]] = []
    shaded = []
    for round_ in range(1, max(season.settings.rounds, battle.round if battle else 0) + 1):
        for seat, name in enumerate(names):
            if round_ % 2 == 0:
                shaded.append(len(rows))
            figures = _figures(battle, seat, round_) if battle else [""] * len(titles)
            rows.append(["" if seat else str(round_), f"{SEAT_LETTERS[seat]}  {name}", *figures])
    sheet.table(columns, rows, shaded=shaded)
    s = season.settings
    beacon = f"A beacon pays {s.beacon_credits} to the most mass within {inches(s.control_range)}."
    sheet.paragraph(f"{beacon} A sector pays {s.sector_credits} to the most ships.", NOTE)


def _figures(battle: Battle, seat: int, round_: int) -> list[Cell]:
    """The figures known so far. The rest are left blank, to be written in."""
    own = [line for line in battle.ledger if line.player == battle.players[seat]]
    scored = round_ < battle.round or (round_ == battle.round and not battle.live)
    totals = [
        sum(line.credits for line in own if (line.round, line.source) == (round_, source))
        for source in ("ship", "beacon", "sector", "referee")
    ]
    balance = number(sum(line.credits for line in own if line.round <= round_))
    return [
        *(signed(total) if total else ("–" if scored else "") for total in totals),
        Span(balance if scored else "", STRONG),
    ]


def _ships(sheet: Sheet, season: Season, battle: Battle | None, seat: int, name: str, lines: int) -> None:
    ships = [ship for ship in battle.ships.values() if ship.owner == battle.players[seat]] if battle else []
    letter, rounds = SEAT_LETTERS[seat], season.settings.rounds
    widest = max((kind.silhouette for kind in season.classes), default=_MOST_BOXES)
    columns = (
        Column("Tag", style=STRONG),
        Column(f"Ships of {name or f'player {letter}'}", grows=True),
        Column("Cost", "right"),
        Column("Sector", "centre"),
        Column("Damage"),
        Column("Activated"),
    )
    rows: list[list[Cell]] = [
        [
            ship.tag,
            (ship.kind.name, Span("  destroyed" if ship.destroyed else "", QUIET)),
            str(ship.kind.cost),
            str(ship.sector),
            tick_boxes(ship.kind.silhouette, crossed=ship.damage),
            tick_boxes(rounds),
        ]
        for ship in ships
    ]
    spare = range(len(ships) + 1, max(lines, len(ships) + 2) + 1) if not battle or battle.live else ()
    rows += [[f"{letter}{n}", "", "", "", tick_boxes(widest), tick_boxes(rounds)] for n in spare]
    sheet.table(columns, rows)
