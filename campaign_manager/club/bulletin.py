"""The club's web page, and its news for a chat."""

from campaign_manager.club.annals import OVERALL, Annals, annals_of
from campaign_manager.club.state import Club, Season
from campaign_manager.club.views import careers, ratings, records, seasons, stories
from campaign_manager.games.common.bulletin import Bulletin, Grid, Group, Heading, Item, Section, figures
from campaign_manager.games.common.words import counted, ordinal, placed, signed

INVENTED = "This club's people and results are invented."
_RIVALS = 3


def bulletin(club: Club) -> Bulletin:
    annals = annals_of(club)
    rows = seasons.seasons(annals)
    running = [
        Item(
            row.season,
            " · ".join(filter(None, (row.game, row.leader and f"In the lead: {row.leader}"))),
            figure=row.status,
        )
        for row in rows
        if not row.finished
    ]
    honours = [Item(row.player, row.season, str(row.year), row.title) for row in seasons.honours(annals)]
    best = [
        Item(f"{row.record}: {row.holder}", row.note, figure=row.figure) for row in records.records(annals)
    ]
    by_game = [_game_ratings(annals, game) for game in annals.game_titles]
    rated = {row.player_key: row for row in ratings.ratings(annals)}
    people = [_person(annals, career, rated.get(career.player_key)) for career in careers.careers(annals)]
    sections = [
        Section("Ratings", _ratings(annals), chat=True),
        Section("Running now", items=running, chat=True),
        Section("Honours", items=honours, chat=True),
        Section("Records", items=best, chat=True),
        Section("Ratings by game", groups=by_game if len(by_game) > 1 else ()),
        Section("Seasons", groups=[_season(annals, season) for season in reversed(annals.seasons)]),
        Section("People", groups=people),
        Section("Houses and factions", _factions(annals)),
    ]
    return Bulletin(sections, note=f"{ratings.EXPLANATION} {INVENTED if club.invented else ''}".strip())


def _ratings(annals: Annals) -> Grid:
    rows = ratings.ratings(annals, OVERALL)
    ranks = [row.rank for row in rows]
    headings = [*figures("#"), Heading("Player"), *figures("Rating", "±")]
    cells = [
        (placed(r.rank, ranks), r.player, r.marked, str(r.margin), str(r.games), signed(r.trend))
        for r in rows
    ]
    return Grid([*headings, *figures("Games", "Last five", optional=True)], cells)


def _game_ratings(annals: Annals, game: str) -> Group:
    rows = ratings.ratings(annals, game)
    items = [
        Item(r.player, f"± {r.margin} · {counted(r.games, 'game')}", str(r.rank), r.marked) for r in rows
    ]
    return Group(game, items, counted(len(rows), "player"))


def _season(annals: Annals, season: Season) -> Group:
    lines = [
        Item(
            row.player,
            " · ".join(filter(None, (row.titles, row.playing, str(row.record)))),
            str(row.rank or ""),
            row.score,
        )
        for row in seasons.table(annals, season)
    ]
    about = seasons.season_row(annals, season)
    return Group(
        about.season,
        [Item(" ".join(stories.season_story(annals, season)), f"{about.game} · {about.when}"), *lines],
        str(annals.year_of(season)),
    )


def _person(annals: Annals, career: careers.Career, rating: ratings.RatingRow | None) -> Group:
    person = career.player_key
    places = [
        Item(season.season, line.titles, figure=seasons.place_in_words(season, line))
        for season, line in seasons.places(annals, person)
    ]
    rivals = [
        Item(f"Against {row.opponent}", figure=str(row.record))
        for row in careers.rivals(annals, person)[:_RIVALS]
    ]
    standing = f"Rated {rating.marked} ± {rating.margin}, {ordinal(rating.rank)}" if rating else ""
    story = Item(" ".join(stories.career_story(annals, person)), standing and f"{standing} in the club")
    return Group(career.player, [story, *places, *rivals], str(career.record))


def _factions(annals: Annals) -> Grid:
    headings = [Heading("Name"), Heading("Game"), *figures("Games", optional=True), *figures("Won")]
    rows = [(row.faction, row.game, str(row.games), f"{row.percent}%") for row in careers.factions(annals)]
    return Grid(headings, rows)
