"""The club in the shape of a `Game`, so that its file is opened, written, merged and shown like any other."""

from collections.abc import Callable, Sequence

from campaign_manager.club.annals import Annals, annals_of
from campaign_manager.club.bulletin import INVENTED, bulletin
from campaign_manager.club.demo import play
from campaign_manager.club.effects import EFFECTS, apply
from campaign_manager.club.merging import MERGING
from campaign_manager.club.rules import RULES, resolve
from campaign_manager.club.state import Club
from campaign_manager.club.views import careers, doubles, games, ratings, records, seasons
from campaign_manager.games.common import members
from campaign_manager.games.common.dispatch import rules_of
from campaign_manager.games.common.results import Participant
from campaign_manager.games.common.setup import Name
from campaign_manager.games.common.standings import StandingRow
from campaign_manager.games.common.view import View
from campaign_manager.games.common.words import counted
from campaign_manager.games.game import Game
from campaign_manager.journal.records import Record


def _view(row: type[Record], rows: Callable[[Annals], Sequence[Record]], private: bool = False) -> View[Club]:
    return View(row, lambda club: rows(annals_of(club)), private)


def _placings(club: Club) -> list[StandingRow]:
    return [StandingRow(r.player_key, r.player, r.rank, r.marked) for r in ratings.ratings(annals_of(club))]


def _players(club: Club) -> list[Participant]:
    seats = annals_of(club).seats
    return [Participant(each.id, each.shown, seats[each.id], each.shown) for each in club.members()]


def _audit(club: Club) -> list[str]:
    faults = []
    for season in club.seasons.values():
        name, known = season.about.name, {entrant.id for entrant in season.entrants}
        faults += [
            f"{name}: the game {game.code or game.id} has a player who is not in the table."
            for game in season.games.values()
            if any(part.entrant not in known for part in game.parts)
        ]
        if not set(season.people.values()) <= club.people.keys():
            faults.append(f"{name}: a player is not among the club's people.")
    return faults


GAME = Game[Club](
    key="club",
    rules=rules_of(Club, resolve, RULES, apply),
    actions=tuple(RULES),
    effects=EFFECTS,
    views={
        "ratings": _view(ratings.RatingRow, ratings.ratings),
        "ratings-by-game": _view(ratings.RatingRow, ratings.ratings_by_game),
        "careers": _view(careers.Career, careers.careers),
        "head-to-head": _view(careers.Rivalry, careers.head_to_head),
        "honours": _view(seasons.HonourRow, seasons.honours),
        "records": _view(records.RecordRow, records.records),
        "factions": _view(careers.FactionRow, careers.factions),
        "seasons": _view(seasons.SeasonRow, seasons.seasons),
        "games": _view(games.GameRow, games.games),
        "doubles": _view(doubles.Double, doubles.doubles, private=True),
        members.PRIVATE_VIEW: members.private_view(lambda club: {p.id: p.name for p in club.members()}),
    },
    opening=lambda name, *_: [Name(name)],
    tables=lambda: (),
    demo=play,
    period=lambda club: counted(len(club.seasons), "season"),
    milestones=lambda club: (),
    placings=_placings,
    audit=_audit,
    corrections={},
    bulletin=bulletin,
    players=_players,
    credit=lambda club: INVENTED if club.invented else "",
    private_history=True,
    merging=MERGING,
)
