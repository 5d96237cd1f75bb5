"""The league's players as a table to import: names and houses, and how a league under way stands."""

import re
from collections.abc import Iterator, Sequence

from campaign_manager.games.common.cells import (
    BadCell,
    closest,
    format_names,
    looks_like_date,
    name_key,
    plain,
    quoted,
    tidy,
    whole_between,
)
from campaign_manager.games.common.editing import Roster
from campaign_manager.games.common.tables import Column, Table, TableProblem, Tables
from campaign_manager.games.common.words import fold
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.pack import Pack
from campaign_manager.games.silent_death.rules.checks import LARGEST_FIGURE
from campaign_manager.games.silent_death.rules.season import LONGEST_SEASON
from campaign_manager.games.silent_death.rules.takeover import resource_called
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.journal.records import Action, Record

NO_HOUSE = "Independent"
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


def _parse_record(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"\d{1,3}(?: ?[-/] ?\d{1,3}){1,2}", plain(text)):
        dated = " A spreadsheet may have turned it into a date: format the column as text."
        raise BadCell(
            f"{quoted(text)} is not a record such as 3-1 or 3-1-2.{dated if looks_like_date(text) else ''}"
        )
    if re.search(r"(?<!\d)0\d", plain(text)) or (re.search(r"\d\d$", text) and text.count("/") == 2):
        raise BadCell(f"{quoted(text)} looks like a date. Format the column as text and type it again.")
    return tuple(map(int, re.findall(r"\d+", plain(text))))


def _parse_resources(text: str) -> tuple[str, ...]:
    """Unlike a list of houses, it may name one thing twice."""
    return tuple(filter(None, map(tidy, re.split(r"[;\r\n]" if ";" in text else r"[,|\r\n]", text))))


def _figure(field: str, title: str, *headings: str, least: int = 0, most: int = LARGEST_FIGURE) -> Column:
    return Column(field, title, headings, whole_between(least, most), lambda n: "" if n is None else str(n))


def _check(rows: Sequence[PlayerRow], tables: Tables) -> Iterator[TableProblem]:
    houses = [row.name for row in tables.get("houses", ())]
    houses += dict.fromkeys(house for ship in tables.get("ships", ()) for house in ship.houses)
    known, pack = set(map(name_key, houses)), Pack(resources=tuple(tables.get("resources", ())))
    stated: dict[str, int] = {}
    for index, row in enumerate(rows):
        if houses and row.house and name_key(row.house) not in known:
            known.add(name_key(row.house))
            message = f"{quoted(row.house)} is added as a new house."
            yield TableProblem(message, index, "House", closest(row.house, houses), warning=True)
        for name in row.resources:
            if pack.resources and not resource_called(pack, name):
                meant = closest(name, (each.name for each in pack.resources))
                yield TableProblem(f"The tables have no resource {quoted(name)}.", index, "Resources", meant)
        apart = zip(row.record, (row.wins, row.losses, row.draws), strict=False)
        if any(own not in (None, figure) for figure, own in apart):
            yield TableProblem("The record disagrees with the wins, losses or draws.", index, "Record")
        for title, figure in (("Week", row.week), ("Season Length", row.weeks)):
            if figure and stated.setdefault(title, figure) != figure:
                message = f"An earlier row has {stated[title]}, and it is the same for the whole league."
                yield TableProblem(message, index, title)
    if "Season Length" not in stated and stated.get("Week", 0) >= len(rows) - 1 > 0:
        message = f"With no Season Length, a league that starts here ends with week {stated['Week']}."
        yield TableProblem(f"{message} It can be lengthened afterwards.", column="Week", warning=True)


PLAYERS = Table(
    "players",
    "Players",
    PlayerRow,
    (
        Column("name", "Name", ("Player", "Player Name", "Member"), required=True),
        Column("house", "House", ("Faction", "House Name")),
        _figure("cp", "CP", "Campaign Points", "Current CP", "Points", "Score", least=-LARGEST_FIGURE),
        _figure("challenges", "Challenges", "Challenges Left", "Challenges Held"),
        _figure("wins", "Wins", "W", "Won"),
        _figure("losses", "Losses", "L", "Lost"),
        _figure("draws", "Draws", "D", "Drawn", "Ties"),
        Column("record", "Record", ("W-L", "W-L-D"), _parse_record, lambda r: "-".join(map(str, r))),
        Column("resources", "Resources", ("Resources Held",), _parse_resources, format_names, many=True),
        _figure("week", "Week", "Current Week", least=1, most=LONGEST_SEASON),
        _figure("weeks", "Season Length", "Total Weeks", "Length", least=1, most=LONGEST_SEASON),
    ),
    key="name",
    check=_check,
    other_names=("standings", "members"),
)


def _row(player: Player) -> PlayerRow:
    held = tuple(f"{each.resource.name} ({each.resource.tier})" for each in player.holdings.values())
    return PlayerRow(player.name, player.house, resources=held, **{f: getattr(player, f) for f in _FIGURES})


def _enrol(league: League, rows: Sequence[PlayerRow]) -> list[Action]:
    entries: list[Action] = []
    standings: list[Action] = []
    houses, staying = set(map(fold, league.pack.houses)), {fold(row.name) for row in rows}
    for row in rows:
        player = league.players.get(league.by_name.get(fold(row.name), ""))
        house = row.house or (player.house if player else NO_HOUSE)
        if fold(house) not in houses:
            houses.add(fold(house))
            entries.append(do.AddHouse(house))
        if player is None:
            entries.append(do.Join(row.name, house))
        else:
            if player.withdrawn:
                entries.append(do.Reinstate(player.id))
            if fold(house) != fold(player.house):
                entries.append(do.Rename(player.id, house=house))
        standings += _standing(league, player, row)
    entries += [do.Withdraw(p.id) for p in league.active_players() if fold(p.name) not in staying]
    return entries + _season(league, rows) + standings


def _standing(league: League, player: Player | None, row: PlayerRow) -> list[Action]:
    kit = league.settings
    now = _row(player) if player else PlayerRow("", "", kit.starting_cp, kit.starting_challenges, 0, 0, 0)
    figures = {f: getattr(row, f) for f in _FIGURES} | dict(zip(_FIGURES[2:], row.record, strict=False))
    figures = {f: figure for f, figure in figures.items() if figure not in (None, getattr(now, f))}
    held = [resource_called(league.pack, name) for name in now.resources]
    wanted = [resource_called(league.pack, name) for name in row.resources]
    gains = any(wanted.count(each) > held.count(each) for each in wanted)
    resources = row.resources if gains else ()
    return [do.CarryOver(row.name, resources=resources, **figures)] if figures or gains else []


def _season(league: League, rows: Sequence[PlayerRow]) -> list[Action]:
    week = next((row.week for row in rows if row.week), None)
    weeks = next((row.weeks for row in rows if row.weeks), None)
    actions: list[Action] = []
    if week and not league.week:
        actions.append(do.Start(weeks or max(week, len(rows) - 1)))
    elif weeks and league.week and weeks != league.weeks:
        actions.append(do.SetLength(weeks))
    return actions + ([do.Resume(week)] if week and week != max(1, league.week) else [])


ROSTER = Roster[League](PLAYERS, lambda league: [_row(p) for p in league.active_players()], _enrol)
