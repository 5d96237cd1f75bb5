"""The league table, and how it came to be."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from campaign_manager.games.common.standings import StandingRow
from campaign_manager.games.common.words import capitalised, counted, listed, number
from campaign_manager.games.silent_death.house_rules import notes_on
from campaign_manager.games.silent_death.ranking import (
    COMMANDER,
    EMPEROR,
    TITLES,
    may_hold_a_title,
    ranked,
    ratio,
    title_holders,
)
from campaign_manager.games.silent_death.state import League, Tally
from campaign_manager.journal.history import Milestone
from campaign_manager.journal.records import Record


class Standing(Record):
    rank: int
    player: str
    house: str
    cp: int
    wins: int
    losses: int
    draws: int
    challenges: int
    titles: tuple[str, ...]
    movement: int  # places gained in the reporting week
    tie_break: str  # what decided the rank, where CP alone did not, after any house rule
    withdrawn: bool
    player_id: str
    tied: bool = False  # shares the rank, once anything has been scored
    house_rules: str = ""  # how they touch this player

    @property
    def place(self) -> str:
        return f"{'=' if self.tied else ''}{self.rank}"

    @property
    def record(self) -> str:
        return f"{self.wins}–{self.losses}–{self.draws}"


class Title(Record):
    title: str
    player: str
    house: str
    why: str
    player_id: str
    title_key: str = ""  # EMPEROR or COMMANDER


class Progress(Record):
    player: str
    cp: tuple[int | None, ...]  # at the start and after each week; None before they joined
    player_id: str


def period(league: League) -> str:
    if league.finished:
        return "Season over"
    return f"Week {league.week} of {league.weeks}" if league.week else "Not started"


def reporting_week(league: League) -> int:
    """The week that movement and "the week's results" speak of: the last one, until this one has news."""
    return max(league.scored_week, len(league.closed), min(league.week, 1))


def is_contested(league: League) -> bool:
    """Whether anything has been scored. Until then, everybody would share the throne."""
    return league.finished or league.scored_week > 0


def standings(league: League) -> list[Standing]:
    order, week = _order(league), reporting_week(league)
    holders = title_holders(order, league.settings)
    earlier = ranked(league.closed[week - 2].tallies, league.settings) if week >= 2 else []
    was = {tally.player: rank for rank, tally in earlier}
    sharing = Counter(rank for rank, tally in order if is_contested(league) and not tally.withdrawn)
    rows, tie_breaks = [], _tie_breaks(league, order)
    for rank, tally in order:
        player = league.players[tally.player]
        titles = tuple(title for title, players in holders.items() if player.id in players)
        figures = (player.cp, player.wins, player.losses, player.draws, player.challenges)
        moved, notes = was.get(player.id, rank) - rank, notes_on(league, player)
        why = ". ".join(filter(None, (notes, tie_breaks[player.id])))
        about = rank, player.name, player.house, *figures, titles, moved, why, player.withdrawn, player.id
        rows.append(Standing(*about, tied=sharing[rank] > 1, house_rules=notes))
    return rows


def titles(league: League) -> list[Title]:
    """Who would be crowned, were the league to end now."""
    order = _order(league)
    holders = title_holders(order, league.settings)
    tallies = {t.player: t for _, t in order if may_hold_a_title(t, league.settings)}
    rows = []
    for title, players in holders.items():
        for player in league.players_of(players):
            own = tallies[player.id]
            rivals = [tally for tally in tallies.values() if tally.player not in players]
            if title == EMPEROR:
                why = f"Most CP ({number(own.cp)})"
                if any(own.cp == rival.cp for rival in rivals):
                    why += f", then the better ratio ({_record(own)})"
            else:
                passed_down = league.settings.both_titles == "passes-down"
                rivals = [rival for rival in rivals if not (passed_down and rival.player in holders[EMPEROR])]
                level = any(ratio(own, league.settings) == ratio(rival, league.settings) for rival in rivals)
                why = f"Best win/loss ratio{' after the Emperor' if passed_down else ''} ({_record(own)})"
                if level:
                    why += f", then most CP ({number(own.cp)})"
            if len(tallies) < len(league.active_players()):
                why += f", of those with {counted(league.settings.title_games, 'game')} or more"
            if len(players) > 1:
                why += "; shared on a full tie"
            rows.append(Title(TITLES[title], player.name, player.house, why, player.id, title))
    return rows


def progress(league: League) -> list[Progress]:
    """CP by week, in the order of the standings. The last point is today's."""
    weeks = reporting_week(league)
    closes = [
        {tally.player: tally.cp for tally in week.tallies} for week in league.closed[: max(weeks - 1, 0)]
    ]
    rows = []
    for _, tally in _order(league):
        player = league.players[tally.player]
        before = [line.cp for line in player.ledger if line.week == 0]
        points = [sum(before) if before else None, *(close.get(player.id) for close in closes)]
        rows.append(Progress(player.name, (*points, player.cp) if weeks else (player.cp,), player.id))
    return rows


def short_titles(standing: Standing) -> str:
    return ", ".join({EMPEROR: "Emperor", COMMANDER: "Commander"}[title] for title in standing.titles)


def _order(league: League) -> list[tuple[int, Tally]]:
    return ranked((player.tally() for player in league.players.values()), league.settings)


def _record(tally: Tally) -> str:
    return f"{tally.wins}–{tally.losses}" if tally.wins or tally.losses else "no decided battle"


def _tie_breaks(league: League, order: Sequence[tuple[int, Tally]]) -> dict[str, str]:
    """For each player, what decided their rank where CP alone did not."""
    found = {tally.player: "Dropped out, so listed last" for _, tally in order if tally.withdrawn}
    playing = ((rank, tally) for rank, tally in order if not tally.withdrawn)
    for _, level in groupby(playing, key=lambda pair: pair[1].cp):
        ranks = [[tally for _, tally in tied] for _, tied in groupby(level, key=lambda pair: pair[0])]
        for above, tied, below in zip([[], *ranks], ranks, [*ranks[1:], []], strict=False):
            for own in tied:
                found[own.player] = _tie_break(league, own, tied, above[-1:], below[:1])
    return found


def _tie_break(league: League, own: Tally, tied: list[Tally], above: list[Tally], below: list[Tally]) -> str:
    parts = []
    if len(tied) > 3:
        parts.append(f"level with {counted(len(tied) - 1, 'other')} on CP and ratio")
    elif others := [league.name_of(tally.player) for tally in tied if tally is not own]:
        parts.append(f"level with {listed(others)} on CP and ratio")
    for word, rivals in (("behind", above), ("ahead of", below)):
        parts += [
            f"{word} {league.name_of(r.player)} on ratio ({_record(own)} to {_record(r)})" for r in rivals
        ]
    text = "; ".join(parts)
    return capitalised(text)


def milestones(league: League) -> list[Milestone]:
    set_up = [Milestone("Set-up", league.started_by)] if league.started_by else []
    return set_up + [Milestone(f"Week {week.number}", week.entry_id) for week in league.closed]


def placings(league: League) -> list[StandingRow]:
    return [
        StandingRow(
            row.player_id,
            row.player,
            row.rank,
            f"{number(row.cp)} CP",
            f"{row.record}, {row.challenges} ch.",
            row.tie_break,
        )
        for row in standings(league)
    ]
