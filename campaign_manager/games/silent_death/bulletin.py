"""The league's news, for the web page and for a chat."""

from functools import partial

from msgspec.structs import replace

from campaign_manager.games.common.bulletin import (
    Bulletin,
    Chart,
    Grid,
    Group,
    Heading,
    Item,
    Section,
    Series,
)
from campaign_manager.games.common.ledger import ledger_section
from campaign_manager.games.common.words import counted, listed, number
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import nights, secrecy
from campaign_manager.games.silent_death.digest import digest
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue
from campaign_manager.games.silent_death.fleets.prices import unpriced
from campaign_manager.games.silent_death.house_rules import caught_up, short_of_games
from campaign_manager.games.silent_death.inspection import catalogue_of, recheck
from campaign_manager.games.silent_death.invented import invented_tables
from campaign_manager.games.silent_death.rules.benefits import battle_budget
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.games.silent_death.views import battles, fleets, ledger, resources, standings
from campaign_manager.games.silent_death.views.nights import games
from campaign_manager.journal.records import Action

_NIGHTS_AHEAD = 6
_HEADINGS = (
    Heading("#", number=True),
    Heading("Player"),
    Heading("House", optional=True),
    Heading("CP", number=True),
    Heading("W–L–D", number=True),
    Heading("Challenges", number=True, optional=True),
)


def bulletin(league: League) -> Bulletin:
    table = standings.standings(league)
    players = [league.players[row.player_id] for row in table]
    titles = [Item(f"{row.title}: {row.player}", row.why) for row in standings.titles(league)]
    waiting = [
        Item(row.players, " · ".join(filter(None, (row.status, row.booking))), row.battle)
        for row in games(league)
        if not row.played
    ]
    short = {player.id for player in players if league.week and short_of_games(league, player)}
    results = _results(league)
    weeks = [
        Group(f"Week {n}", items, counted(len(items), "battle")) for n, items in reversed(results.items())
    ]
    top = Section(
        "Standings",
        Grid(_HEADINGS, [_standing(row, row.player_id in short) for row in table]),
        _house_rules(league, players, short=bool(short)),
        chat=True,
    )
    still_open = Section("Open challenges", items=waiting, chat=True)
    lines = (line for player in players for line in ledger.statement(league, player))
    sections = (
        top,
        Section(
            "Titles" if league.finished else "If it ended now",
            items=titles if league.week else (),
            name="titles",
        ),
        still_open,
        Section("Results", groups=weeks, first_open=True, chat=True, results=True),
        Section("Nights to come", items=_nights(league), name="nights"),
        Section("Fleets", groups=_fleets(league, players), chat=True),
        Section("Resources", groups=_resources(league, players)),
        ledger_section(lines, {player.name: f"{number(player.cp)} CP" for player in players}.__getitem__),
    )
    flown = (line.ship for player in players for each in player.fleets.values() for line in each.priced.lines)
    invented = listed(invented_tables(league.pack, flown))
    return Bulletin(
        sections,
        _chart(league),
        note=invented and f"Invented for the starter pack: {invented}.",
        code_of=partial(_code_of, league),
        digest=digest(league, results, top, still_open),
        withheld=secrecy.HIDDEN if league.settings.hide_fleets and not league.finished else "",
    )


def _code_of(league: League, action: Action) -> str | None:
    """Corrections of results and of the scorekeeper's adjustments are news. Those of fleets never are."""
    if isinstance(action, do.Result | do.NoShow | do.NoResult):
        return league.battles[action.battle].code if action.battle in league.battles else ""
    return "" if isinstance(action, do.Adjust) else None


def _standing(row: standings.Standing, short: bool) -> list[str]:
    name = ("† " if short else "") + row.player + (" (dropped out)" if row.withdrawn else "")
    return [row.place, name, row.house, number(row.cp), row.record, str(row.challenges)]


def _house_rules(league: League, players: list[Player], *, short: bool) -> list[Item]:
    """The notes under the standings."""
    least = counted(league.settings.title_games, "game")
    notes = [Item(f"† Short of the {least} that a title takes")] if short else []
    return notes + [
        Item(f"{p.name} has {cp} catch-up CP for joining late") for p in players if (cp := caught_up(p))
    ]


def _nights(league: League) -> list[Item]:
    weeks = range(max(league.week, 1), 0 if league.finished else nights.last_week(league) + 1)
    return [
        Item(nights.night_words(league, week), night.place, f"Wk {week}")
        for week in weeks[:_NIGHTS_AHEAD]
        if (night := nights.night_of(league, week))
    ]


def _chart(league: League) -> Chart | None:
    series = [Series(r.player, league.players[r.player_id].seat, r.cp) for r in standings.progress(league)]
    steps = ["Start", *map(str, range(1, standings.reporting_week(league) + 1))]
    return Chart("CP by week", steps, series) if league.week and series else None


def _results(league: League) -> dict[int, list[Item]]:
    weeks: dict[int, list[Item]] = {}
    for battle in sorted(league.battles.values(), key=lambda battle: (battle.moved_week, battle.moved_at)):
        if battle.status == "played":
            row = battles.battle_row(league, battle)
            gained = row.gained and f"CP: {row.gained}"
            weeks.setdefault(battle.moved_week, []).append(
                Item(row.result, gained, row.battle, quote=row.report)
            )
    return weeks


def _fleets(league: League, players: list[Player]) -> list[Group]:
    catalogue, groups = catalogue_of(league), []
    for player in players:
        fleet, flown_in = secrecy.visible_fleet(league, player)
        if fleet and not player.withdrawn:
            priced = fleet.priced
            budget = fleet.budget if flown_in else battle_budget(league, player, None).total
            items = [Item(x.ship, fleets.crew(x), fleets.times(x), f"{x.total:g}") for x in priced.lines]
            sent = None
            # A list to paste into a builder is at today's prices, so it is offered only where they agree.
            if not priced.foreign and recheck(catalogue, player, priced, budget).total == priced.total:
                own = Catalogue(league.pack, replace(catalogue.limits, budget=budget))
                sent = replace(unpriced(priced), player=player.name, house=player.house), own
            title = f"{player.name}: {priced.name}" if priced.name else player.name
            title += f", as flown in {flown_in.code}" if flown_in else ""
            groups.append(Group(title, items, f"{priced.total:g} of {budget}", sent))
    return groups


def _resources(league: League, players: list[Player]) -> list[Group]:
    held: dict[str, list[Item]] = {}
    for row in resources.resources(league):
        item = Item(row.resource + ("" if row.active else " (inactive)"), row.effect, figure=row.tier)
        held.setdefault(row.player_id, []).append(item)
    return [Group(p.name, held[p.id], str(len(held[p.id]))) for p in players if p.id in held]
