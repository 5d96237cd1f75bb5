"""A season and a career, told in a few sentences from their results alone."""

from campaign_manager.club.annals import Annals, Played
from campaign_manager.club.state import Season
from campaign_manager.club.views.careers import factions, rivals
from campaign_manager.club.views.games import day, months
from campaign_manager.club.views.records import upset, winning_run
from campaign_manager.club.views.seasons import season_row, table, titles_in
from campaign_manager.games.common.words import counted, listed, ordinal

_LEAST_RUN = 3
_MOST_NAMED = 4


def season_story(annals: Annals, season: Season) -> list[str]:
    row, games = season_row(annals, season), annals.games_in[season.id]
    people = counted(row.players, "player")
    if not games:
        return [f"{people} entered, and no game has been counted{'' if row.finished else ' yet'}."]
    played = "played" if row.finished else "has played" if row.players == 1 else "have played"
    told = (
        f"{people} {played} {counted(len(games), 'game')}.",
        *_titles(annals, season),
        f"In the lead so far: {row.leader}." if row.leader and not row.finished else "",
        _run(annals, season, games),
        _upset(annals, games),
        _climb(annals, games),
        _newcomers(annals.whole, season),
    )
    return [sentence for sentence in told if sentence]


def career_story(annals: Annals, person: str) -> list[str]:
    if not (games := annals.games_of.get(person)):
        return ["No game has been counted yet."]
    first = annals.whole.games_of[person][0]
    told = [f"First played on {day(first.match.at)}, in {annals.season_name(first.season)}."]
    if len(run := winning_run(games, person)) >= _LEAST_RUN:
        told.append(f"Won {len(run)} in a row ({months(run[0].match.at, run[-1].match.at)}).")
    if found := upset(annals, (each for each in games if each.parts[person].verdict == "won")):
        beaten = listed(annals.names[other] for other, _ in found[1].meetings(person))
        told.append(f"Beat {beaten} on {day(found[1].match.at)}, with a chance of {found[0]}%.")
    if (met := rivals(annals, person)) and met[0].record.games > 1:
        told.append(f"Has met {met[0].opponent} most often, and stands at {met[0].record}.")
    if own := factions(annals, person):
        usual = max(own, key=lambda row: row.games)
        told.append(f"Has played {counted(usual.games, 'game')} as {usual.faction}.")
    return told


def _titles(annals: Annals, season: Season) -> list[str]:
    holders: dict[str, list[str]] = {}
    for title, person in titles_in(annals, season):
        holders.setdefault(title, []).append(person)
    lines, told = table(annals, season), []
    for title, people in holders.items():
        names = listed(annals.names[person] for person in people)
        line = next((each for each in lines if each.player_key == people[0]), None)
        if len(people) > 1:
            told.append(f"{names} shared the title of {title}.")
        elif told or line is None:
            told.append(f"{title} went to {names}.")
        else:
            record, count = line.record, _titles_until(annals.whole, season, people[0])
            how = f"winning {record.wins} of {counted(record.games, 'game')}"
            how = "without losing a game" if record.games > 1 and not record.losses else how
            nth = "a first" if count == 1 else f"their {ordinal(count)}"
            told.append(f"{names} became {title}, {how}, for {nth} title at the club.")
            if second := [e.player for e in lines if e.rank == 2 and line.rank == 1][:_MOST_NAMED]:
                told.append(f"{listed(second)} came second.")
    return told


def _titles_until(annals: Annals, season: Season, person: str) -> int:
    earlier = annals.seasons[: next(n for n, each in enumerate(annals.seasons) if each is season)]
    return 1 + sum(holder == person for each in earlier for _, holder in titles_in(annals, each))


def _run(annals: Annals, season: Season, games: list[Played]) -> str:
    runs = {person: len(winning_run(games, person)) for person in season.people.values()}
    holders = [annals.names[person] for person, run in runs.items() if run == max(runs.values())]
    if max(runs.values()) < _LEAST_RUN or len(holders) > _MOST_NAMED:
        return ""
    return f"The longest run was {max(runs.values())} wins, by {listed(holders)}."


def _upset(annals: Annals, games: list[Played]) -> str:
    if (found := upset(annals, games)) is None:
        return ""
    chance, played, winners = found
    names = listed(annals.names[person] for person in winners)
    beaten = listed(annals.names[other] for other, _ in played.meetings(winners[0]))
    return f"The upset came on {day(played.match.at)}, when {names} beat {beaten} with a chance of {chance}%."


def _climb(annals: Annals, games: list[Played]) -> str:
    changes = annals.whole.ratings().changes
    gains: dict[str, int] = {}
    for change in filter(None, (changes.get(played.key) for played in games)):
        for person in change.after:
            gains[person] = gains.get(person, 0) + change.points(person)
    best = max(gains, key=gains.__getitem__, default="")
    if not best or gains[best] <= 0 or len(games) < 2:
        return ""
    return f"{annals.names[best]} gained the most in rating, {counted(gains[best], 'point')}."


def _newcomers(annals: Annals, season: Season) -> str:
    people = list(dict.fromkeys(season.people.values()))
    first = {p: min(annals.seasons_of[p], key=lambda each: annals.spans[each.id][0]) for p in people}
    new = [annals.names[person] for person in people if first[person] is season]
    if not new or len(new) == len(people):
        return ""
    return f"It was the first season for {listed(new) if len(new) <= _MOST_NAMED else f'{len(new)} players'}."
