"""The club's records, each with the games behind it."""

from collections.abc import Callable, Iterable, Sequence

from campaign_manager.club.annals import Annals, Played
from campaign_manager.club.ratings import percent
from campaign_manager.club.views.careers import Career, careers, head_to_head, meetings
from campaign_manager.club.views.games import day, months, result_in_words
from campaign_manager.games.common.words import counted, listed
from campaign_manager.journal.records import Record

_LEAST_FOR_A_SHARE = 10
_MOST_HOLDERS = 3


class RecordRow(Record):
    record: str
    holder: str
    figure: str
    note: str
    games_key: tuple[tuple[str, str], ...]
    player_key: str = ""  # the holder, where there is only one


def records(annals: Annals) -> list[RecordRow]:
    rows = careers(annals)
    regulars = [row for row in rows if row.games >= _LEAST_FOR_A_SHARE]
    least = f"Of those with {_LEAST_FOR_A_SHARE} games or more"
    found = (
        _most(annals, "Most titles", rows, lambda row: row.titles),
        _most(annals, "Most wins", rows, lambda row: row.wins),
        _most(annals, "Most games", rows, lambda row: row.games),
        _most(annals, "Most seasons", rows, lambda row: row.seasons),
        _most(annals, "Best share of wins", regulars, lambda row: row.record.percent, "%", least),
        _longest_run(annals),
        _highest_rating(annals),
        _greatest_upset(annals),
        _longest_rivalry(annals),
        *(_widest_win(annals, game) for game in annals.game_titles),
    )
    return [row for row in found if row]


def winning_run(games: Iterable[Played], person: str) -> list[Played]:
    """The person's first longest run of wins among those games."""
    runs: list[list[Played]] = [[]]
    for played in (each for each in games if person in each.parts):
        if played.parts[person].verdict == "won":
            runs[-1].append(played)
        elif runs[-1]:
            runs.append([])
    return max(runs, key=len)


def upset(annals: Annals, games: Iterable[Played]) -> tuple[int, Played, list[str]] | None:
    """The least likely win, if any was unlikely: its chance in per cent, the game and its winners."""
    changes, found = annals.whole.ratings().changes, []
    for played in games:
        winners = [person for person, part in played.parts.items() if part.verdict == "won"]
        if winners and (change := changes.get(played.key)) and (chance := change.chance(winners[0])):
            found.append((chance, played, winners))
    least = min(found, key=lambda each: each[0], default=None)
    return (percent(least[0]), least[1], least[2]) if least and least[0] < 0.4 else None


def _row(
    annals: Annals, record: str, holders: Sequence[str], figure: str, note: str, games: Iterable[Played]
) -> RecordRow:
    names = [annals.names[person] for person in holders]
    if len(names) > _MOST_HOLDERS:
        names[_MOST_HOLDERS - 1 :] = [f"{len(names) - _MOST_HOLDERS + 1} others"]
    keys = tuple(dict.fromkeys(played.key for played in sorted(games, key=lambda each: each.match.at)))
    return RecordRow(record, listed(names), figure, note, keys, holders[0] if len(holders) == 1 else "")


def _most(
    annals: Annals,
    record: str,
    rows: list[Career],
    of: Callable[[Career], int],
    unit: str = "",
    note: str = "",
) -> RecordRow | None:
    if not (most := max(map(of, rows), default=0)):
        return None
    holders = [row.player_key for row in rows if of(row) == most]
    games = (played for person in holders for played in annals.games_of.get(person, ()))
    return _row(annals, record, holders, f"{most}{unit}", note, games)


def _longest_run(annals: Annals) -> RecordRow | None:
    runs = {person: winning_run(games, person) for person, games in annals.games_of.items()}
    if (most := max(map(len, runs.values()), default=0)) < 2:
        return None
    holders = [person for person, run in runs.items() if len(run) == most]
    games = [played for person in holders for played in runs[person]]
    when = months(games[0].match.at, games[-1].match.at) if len(holders) == 1 else ""
    return _row(annals, "Longest winning run", holders, str(most), when, games)


def _highest_rating(annals: Annals) -> RecordRow | None:
    changes = annals.whole.ratings().changes
    settled = (
        (skill.rating, person, played)
        for played in annals.games
        if (change := changes.get(played.key))
        for person, skill in change.after.items()
        if not skill.provisional
    )
    if (best := max(settled, key=lambda each: each[0], default=None)) is None:
        return None
    rating, person, played = best
    before = (each for each in annals.games_of[person] if each.match.at <= played.match.at)
    return _row(annals, "Highest rating", [person], str(rating), day(played.match.at), before)


def _greatest_upset(annals: Annals) -> RecordRow | None:
    if (found := upset(annals, annals.games)) is None:
        return None
    chance, played, winners = found
    return _row(annals, "Greatest upset", winners, f"{chance}% chance", _told(annals, played), [played])


def _longest_rivalry(annals: Annals) -> RecordRow | None:
    best = max(head_to_head(annals), key=lambda row: (row.record.games, row.wins), default=None)
    if best is None or best.record.games < 2:
        return None
    pair = best.player_key, best.opponent_key
    note = f"Level at {best.record}" if best.wins == best.losses else f"{best.player} leads {best.record}"
    figure = counted(best.record.games, "game")
    return _row(annals, "Longest rivalry", pair, figure, note, meetings(annals, *pair))


def _widest_win(annals: Annals, game: str) -> RecordRow | None:
    """Each game has its own, since their scores cannot be compared."""
    found = []
    for season in (each for each in annals.seasons if annals.game_title(each) == game):
        for played in annals.games_in[season.id]:
            if played.match.fought and len(played.parts) == len(played.match.parts) == 2:
                (winner, won), (_, lost) = sorted(played.parts.items(), key=lambda p: p[1].verdict != "won")
                if won.verdict == "won" and won.score is not None and lost.score is not None:
                    found.append((won.score - lost.score, winner, played))
    if (best := max(found, key=lambda each: each[0], default=None)) is None or best[0] <= 0:
        return None
    return _row(
        annals, f"Widest win in {game}", [best[1]], f"by {best[0]}", _told(annals, best[2]), [best[2]]
    )


def _told(annals: Annals, played: Played) -> str:
    return f"{result_in_words(annals, played)}, {day(played.match.at)}"
