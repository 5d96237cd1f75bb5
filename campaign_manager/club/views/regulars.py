"""The club's people, as a new season or event is offered them."""

from campaign_manager.club.annals import Annals
from campaign_manager.games.common.words import normalised
from campaign_manager.journal.records import Record


class Regular(Record):
    player: str
    playing: str  # their last house or faction in this game
    last_season: str
    in_latest: bool  # they entered this game's latest season or, if it has had none, the club's
    player_key: str


def regulars(annals: Annals, kind: str) -> list[Regular]:
    """For the game of that key: its last season's people, then the rest. The anonymous are left out."""
    order = {season.id: place for place, season in enumerate(annals.seasons)}
    alike = [season for season in annals.seasons if season.about.kind == kind]
    latest = set((alike or annals.seasons)[-1].people.values()) if annals.seasons else set()
    playing = {
        season.people[each.id]: each.playing
        for season in alike
        for each in season.entrants
        if each.id in season.people
    }
    found = []
    for person in (each for each in annals.people if not annals.club.people[each].anonymous):
        last = annals.seasons_of[person][-1] if person in annals.seasons_of else None
        name, when = annals.names[person], annals.season_name(last) if last else ""
        row = Regular(name, playing.get(person, ""), when, person in latest, person)
        found.append((not row.in_latest, -order[last.id] if last else -len(order), normalised(name), row))
    return [each[-1] for each in sorted(found, key=lambda each: each[:-1])]
