"""The league's players as a table to import: names and houses, and how a league under way stands."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from campaign_manager.games.common import player_columns as columns
from campaign_manager.games.common.cells import closest, format_names, name_key, quoted, tidy
from campaign_manager.games.common.editing import Roster, with_details
from campaign_manager.games.common.player_columns import RECORD_FIELDS, figure, record_in
from campaign_manager.games.common.tables import Column, Further, Table, TableProblem, Tables
from campaign_manager.games.common.words import listed, normalised
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.pack import Pack
from campaign_manager.games.silent_death.rules.checks import LARGEST_FIGURE
from campaign_manager.games.silent_death.rules.players import weeks_missed
from campaign_manager.games.silent_death.rules.season import LONGEST_SEASON
from campaign_manager.games.silent_death.rules.takeover import resource_called
from campaign_manager.games.silent_death.state import NAMES, League, Player
from campaign_manager.journal.records import Action, Record

NO_HOUSE = "Independent"
_HOUSE = re.compile(r"^house\s+(?:of\s+)?", re.IGNORECASE)
_FIGURES = ("cp", "challenges", "wins", "losses", "draws")


class PlayerRow(Record):
    """What is left out stays as it is, or as the starting kit has it."""

    name: str
    house: str = ""
    cp: int | None = None
    challenges: int | None = None
    wins: int | None = None
    losses: int | None = None
    draws: int | None = None
    record: tuple[int, ...] = ()  # wins, losses and perhaps draws, in one cell
    resources: tuple[str, ...] = ()
    week: int | None = None
    weeks: int | None = None
    withdrawn: bool = False
    notes: str = ""
    further: Further = ()


def _parse_resources(text: str) -> tuple[str, ...]:
    """Reads a list of resources. Unlike a list of houses, it may name one thing twice."""
    return tuple(filter(None, map(tidy, re.split(r"[;\r\n]" if ";" in text else r"[,|\r\n]", text))))


def _house_meant(typed: str, houses: Sequence[str]) -> str:
    """The known house that this one is a slip for. "House Orlan" and "Orlan" suggest each other."""
    bare = {_HOUSE.sub("", house): house for house in houses}
    return bare.get(closest(_HOUSE.sub("", typed), bare), "")


def _check(rows: Sequence[PlayerRow], tables: Tables) -> Iterator[TableProblem]:
    houses = [row.name for row in tables.get("houses", ())]
    houses += dict.fromkeys(house for ship in tables.get("ships", ()) for house in ship.houses)
    known, pack = set(map(name_key, houses)), Pack(resources=tuple(tables.get("resources", ())))
    stated: dict[str, int] = {}
    for index, row in enumerate(rows):
        if houses and row.house and name_key(row.house) not in known:
            known.add(name_key(row.house))
            message = f"{quoted(row.house)} is added as a new house."
            meant = _house_meant(row.house, houses)
            yield TableProblem(message, index, suggestion=meant, warning=True, field="house")
        for name in row.resources:
            if pack.resources and not resource_called(pack, name):
                meant = closest(name, (each.name for each in pack.resources))
                message = f"The tables have no resource {quoted(name)}."
                yield TableProblem(message, index, suggestion=meant, field="resources", slip=name)
        for field, value in (("week", row.week), ("weeks", row.weeks)):
            if value and stated.setdefault(field, value) != value:
                message = f"An earlier row has {stated[field]}, and it is the same for the whole league."
                yield TableProblem(message, index, field=field)
    yield from columns.check_records(rows, tables)
    if len(rows) > 1 and all(row.cp and row.cp == sum(record_in(row).values()) for row in rows):
        message = "Everyone's CP equal their number of games. If the column counts games, leave it out."
        yield TableProblem(message, field="cp", warning=True)
    if "weeks" not in stated and stated.get("week", 0) >= len(rows) - 1 > 0:
        message = f"With no Season Length, a league that starts here ends with week {stated['week']}."
        yield TableProblem(f"{message} It can be lengthened afterwards.", field="week", warning=True)


PLAYERS = Table(
    "players",
    "Players",
    PlayerRow,
    (
        columns.NAME,
        Column(
            "house",
            "House",
            ("Faction", "House Name", "Faction Name", "Army", "House/Faction"),
            names="houses",
            guesses=("Side", "Force", "Allegiance", "Team"),
        ),
        figure(
            "cp",
            "CP",
            *("Campaign Points", "Current CP", "CP Total", "Points", "Pts", "League Points", "Score"),
            least=-LARGEST_FIGURE,
            most=LARGEST_FIGURE,
            guesses=("Total", "Balance"),
        ),
        figure("challenges", "Challenges", "Challenges Left", "Challenges Held", most=LARGEST_FIGURE),
        *columns.RECORD,
        Column(
            "resources",
            "Resources",
            ("Resources Held",),
            _parse_resources,
            format_names,
            many=True,
            standing=True,
        ),
        figure("week", "Week", "Current Week", least=1, most=LONGEST_SEASON),
        figure("weeks", "Season Length", "Total Weeks", "Length", least=1, most=LONGEST_SEASON),
        columns.WITHDRAWN,
        columns.NOTES,
    ),
    key="name",
    further=True,
    check=_check,
    other_names=("standings", "members"),
    owner="house",
    people=True,
    derived=columns.DERIVED,
)


def _row(player: Player) -> PlayerRow:
    held = tuple(f"{each.resource.name} ({each.resource.tier})" for each in player.holdings.values())
    return PlayerRow(player.name, player.house, resources=held, **{f: getattr(player, f) for f in _FIGURES})


def _enrol(league: League, rows: Sequence[PlayerRow]) -> list[Action]:
    entries: list[Action] = []
    standings: list[Action] = []
    leaving: list[Action] = []
    houses, named = set(map(normalised, league.pack.houses)), {normalised(row.name) for row in rows}
    passed_over = _passed_over(league, rows)
    for row in rows:
        player = league.player_named(row.name)
        house = row.house or (player.house if player else NO_HOUSE)
        if normalised(house) not in houses:
            houses.add(normalised(house))
            entries.append(do.AddHouse(house))
        if player is None:
            entries.append(do.Join(row.name, house))
        else:
            if player.withdrawn and not row.withdrawn:
                entries.append(do.Reinstate(player.id))
            if normalised(house) != normalised(player.house):
                entries.append(do.Rename(player.id, house=house))
        if not (player and player.id in passed_over):
            standings += _standing(league, player, row)
        if row.withdrawn and not (player and player.withdrawn):
            leaving.append(do.Withdraw(row.name))
    entries += [do.Withdraw(p.id) for p in league.active_players() if normalised(p.name) not in named]
    return entries + _season(league, rows) + standings + leaving


def _new_figures(now: PlayerRow, row: PlayerRow) -> dict[str, Any]:
    stated = {field: getattr(row, field) for field in _FIGURES} | record_in(row)
    return {field: value for field, value in stated.items() if value not in (None, getattr(now, field))}


def _lacked(league: League, now: PlayerRow, row: PlayerRow) -> list[str]:
    """The resources that the row lists and the player does not hold."""
    held = [resource_called(league.pack, name) for name in now.resources]
    wanted = [resource_called(league.pack, name) for name in row.resources]
    pairs = zip(row.resources, wanted, strict=True)
    return [name for name, each in pairs if wanted.count(each) > held.count(each)]


def _is_outdated(player: Player, row: PlayerRow) -> bool:
    """Whether it has fewer wins, losses or draws than the battles recorded here alone give."""
    return any(n < getattr(player, f) - player.carried.get(f, 0) for f, n in record_in(row).items())


def _passed_over(league: League, rows: Sequence[PlayerRow]) -> set[str]:
    """The ids of those whose figures are not taken. One outdated row dates the whole sheet."""
    known = [(player, row) for row in rows if (player := league.player_named(row.name))]
    if not any(_is_outdated(player, row) for player, row in known):
        return set()
    return {player.id for player, row in known if _has_played(player) or _is_outdated(player, row)}


def _has_played(player: Player) -> bool:
    return bool(player.battles) or any(
        line.rule not in ("start", "catch-up", "carried") for line in player.ledger
    )


def _standing(league: League, player: Player | None, row: PlayerRow) -> list[Action]:
    kit = league.settings
    cp = kit.starting_cp + weeks_missed(league) * kit.catch_up_cp
    now = _row(player) if player else PlayerRow("", "", cp, kit.starting_challenges, 0, 0, 0)
    figures, resources = _new_figures(now, row), row.resources if _lacked(league, now, row) else ()
    return [do.CarryOver(row.name, resources=resources, **figures)] if figures or resources else []


def _season(league: League, rows: Sequence[PlayerRow]) -> list[Action]:
    week = next((row.week for row in rows if row.week), None)
    weeks = next((row.weeks for row in rows if row.weeks), None)
    actions: list[Action] = []
    if week and not league.week:
        actions.append(do.Start(weeks or max(week, len(rows) - 1)))
    elif weeks and league.week and weeks != league.weeks:
        actions.append(do.SetLength(weeks))
    return actions + ([do.Resume(week)] if week and week > max(1, league.week) else [])


def _setbacks(league: League, rows: Sequence[PlayerRow]) -> Iterator[str]:
    if week := next((row.week for row in rows if row.week and row.week < league.week), None):
        yield f"The sheet is from week {week}, and the league stays in week {league.week}."
    passed_over = _passed_over(league, rows)
    for row in rows:
        if (player := league.player_named(row.name)) is None:
            continue
        now = _row(player)
        figures = _new_figures(now, row)
        played, outdated = _has_played(player), player.id in passed_over
        fewer = any(figures[field] < getattr(player, field) for field in RECORD_FIELDS if field in figures)
        if figures and (played or fewer):
            titles = {field: "CP" if field == "cp" else field for field in figures}
            here = {title: getattr(player, field) for field, title in titles.items()}
            stated = {title: figures[field] for field, title in titles.items()}
            yield columns.taken_back(player.name, here, stated, left_out=outdated)
        if played and not outdated and (lacked := _lacked(league, now, row)):
            yield f"{player.name}'s row gives them {listed(lacked)}, which they do not hold here."
        if player.withdrawn and not row.withdrawn:
            yield f"{player.name} has dropped out here, and their row brings them back."


_ROSTER = Roster[League](
    PLAYERS,
    lambda league: [_row(player) for player in league.active_players()],
    _enrol,
    lambda league, rows: list(_setbacks(league, rows)),
)
ROSTER = with_details(_ROSTER, NAMES)
