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
from campaign_manager.games.common.words import counted, listed, number, signed
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death.digest import digest
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue
from campaign_manager.games.silent_death.fleets.prices import unpriced
from campaign_manager.games.silent_death.inspection import catalogue_of, recheck
from campaign_manager.games.silent_death.rules.benefits import battle_budget
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.games.silent_death.views import battles, fleets, ledger, resources, standings
from campaign_manager.journal.records import Action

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
    waiting = [Item(row.players, row.result, row.battle) for row in battles.unplayed(league)]
    results = _results(league)
    weeks = [
        Group(f"Week {n}", items, counted(len(items), "battle")) for n, items in reversed(results.items())
    ]
    top = Section("Standings", Grid(_HEADINGS, [_standing(row) for row in table]), chat=True)
    still_open = Section("Open challenges", items=waiting, chat=True)
    sections = (
        top,
        Section(
            "Titles" if league.finished else "If it ended now",
            items=titles if league.week else (),
            name="titles",
        ),
        still_open,
        Section("Results", groups=weeks, first_open=True, chat=True, results=True),
        Section("Fleets", groups=_fleets(league, players), chat=True),
        Section("Resources", groups=_resources(league, players)),
        Section("Ledgers", groups=[_ledger(league, player) for player in players]),
    )
    invented = listed(league.pack.invented)
    return Bulletin(
        sections,
        _chart(league),
        note=invented and f"Invented for the starter pack: {invented}.",
        code_of=partial(_code_of, league),
        digest=digest(league, results, top, still_open),
    )


def _code_of(league: League, action: Action) -> str | None:
    """Corrections of results and of the scorekeeper's adjustments are news. Those of fleets never are."""
    if isinstance(action, do.Result | do.NoShow | do.NoResult):
        return league.battles[action.battle].code if action.battle in league.battles else ""
    return "" if isinstance(action, do.Adjust) else None


def _standing(row: standings.Standing) -> list[str]:
    name = row.player + (" (dropped out)" if row.withdrawn else "")
    return [row.place, name, row.house, number(row.cp), row.record, str(row.challenges)]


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
            weeks.setdefault(battle.moved_week, []).append(Item(row.result, gained, row.battle))
    return weeks


def _fleets(league: League, players: list[Player]) -> list[Group]:
    catalogue, groups = catalogue_of(league), []
    for player in players:
        if player.fleet and not player.withdrawn:
            priced, budget = player.fleet.priced, battle_budget(league, player, None).total
            items = [Item(x.ship, fleets.crew(x), f"{x.count}×", f"{x.total:g}") for x in priced.lines]
            sent = None
            # A list to paste into a builder is at today's prices, so it is offered only where they agree.
            if not priced.foreign and recheck(catalogue, player, priced, budget).total == priced.total:
                own = Catalogue(league.pack, replace(catalogue.limits, budget=budget))
                sent = replace(unpriced(priced), player=player.name, house=player.house), own
            title = f"{player.name}: {priced.name}" if priced.name else player.name
            groups.append(Group(title, items, f"{priced.total:g} of {budget}", sent))
    return groups


def _resources(league: League, players: list[Player]) -> list[Group]:
    held: dict[str, list[Item]] = {}
    for row in resources.resources(league):
        item = Item(row.resource + ("" if row.active else " (inactive)"), row.effect, figure=row.tier)
        held.setdefault(row.player_id, []).append(item)
    return [Group(p.name, held[p.id], str(len(held[p.id]))) for p in players if p.id in held]


def _ledger(league: League, player: Player) -> Group:
    items = [
        Item(line.reason, line.working, f"Wk {line.week}" if line.week else "Start", signed(line.cp))
        for line in ledger.statement(league, player)
        if line.cp
    ]
    return Group(player.name, items, f"{number(player.cp)} CP")
