"""Copying seasons in, and what the club says of them."""

from collections import Counter

from msgspec.structs import replace

from campaign_manager.club import actions as do
from campaign_manager.club.copies import Entrant
from campaign_manager.club.effects import (
    Awarded,
    EntrantRenamed,
    PersonSet,
    SeasonClosed,
    SeasonCopied,
    SeasonRemoved,
)
from campaign_manager.club.rules.finding import new_person, next_anonymous, person_named, season_named
from campaign_manager.club.state import Award, Club, Person, Season
from campaign_manager.games.common.words import counted, listed, normalised, person_key, some_of, typed_name
from campaign_manager.journal.decision import Decision, Impossible

_MOST_NAMED = 8


def copy_season(club: Club, action: do.CopySeason, decision: Decision) -> None:
    held, name = club.seasons.get(action.campaign), typed_name(action.about.name, "Its name", "about")
    if held is None and action.entrants is None:
        raise Impossible(f"{name} is not in the club at that point.", "campaign")
    _check_games(action, held)
    people = None if action.entrants is None else _people(club, held, action.entrants, decision)
    decision.add(SeasonCopied(None if held and people == held.people else people))
    if held is None:
        decision.say(f"{name} is added, with {counted(len(action.games), 'game')}")
        return
    new = sum(game.id not in held.games for game in action.games)
    counts = {"new": new, "corrected": len(action.games) - new, "cancelled": len(action.gone)}
    if changes := listed(counted(count, f"{kind} game") for kind, count in counts.items() if count):
        decision.say(f"{name} is brought up to date: {changes}")
    elif action.about.file != held.about.file:
        decision.say(f"{name} is linked to its file again")
    else:
        decision.say(f"{name} is brought up to date")


def remove_season(club: Club, action: do.RemoveSeason, decision: Decision) -> None:
    season = season_named(club, action.season)
    decision.add(SeasonRemoved(season.id))
    decision.say(f"{season.about.name} is taken out of the club")
    decision.tell(f"Careers and ratings lose its {counted(len(season.games), 'game')}. Its file is kept.")


def close_season(club: Club, action: do.CloseSeason, decision: Decision) -> None:
    season = season_named(club, action.season)
    if season.about.finished:
        raise Impossible(f"{season.about.name} has ended in its own file.", "season")
    if season.closed == action.closed:
        raise Impossible(
            f"{season.about.name} is {'over' if season.closed else 'running'} already.", "season"
        )
    decision.add(SeasonClosed(season.id, action.closed))
    decision.say(f"{season.about.name} {'is counted as over' if action.closed else 'is running again'}")
    for title in season.titles if action.closed else ():
        holders = (club.people[season.people[each]].shown for each in title.entrants if each in season.people)
        decision.tell(f"{title.title}: {listed(holders) or 'the computer'}.")


def give_award(club: Club, action: do.GiveAward, decision: Decision) -> None:
    season, person = season_named(club, action.season), person_named(club, action.player)
    title = typed_name(action.title, "The honour", "title")
    if any((normalised(each.title), each.person) == (normalised(title), person.id) for each in season.awards):
        raise Impossible(f"{person.name} has that honour already.", "title")
    decision.add(Awarded(season.id, Award(title, person.id)))
    decision.say(f"{person.name} is given {title} for {season.about.name}")
    if not season.finished:
        decision.tell("It goes on the honours board when the season is over.")


def _check_games(action: do.CopySeason, held: Season | None) -> None:
    entrants = held.entrants if held and action.entrants is None else action.entrants or ()
    known = {entrant.id for entrant in entrants}
    if len(known) < len(entrants):
        raise Impossible("Two entrants have one id.", "entrants")
    for game in action.games:
        if stranger := next((part.entrant for part in game.parts if part.entrant not in known), None):
            raise Impossible(f"The game {game.code or game.id} has “{stranger}”, who is no entrant.", "games")
        if len({part.side for part in game.parts}) < 2:
            raise Impossible(f"The game {game.code or game.id} has fewer than two sides.", "games")


def _people(
    club: Club, held: Season | None, entrants: tuple[Entrant, ...], decision: Decision
) -> dict[str, str]:
    """Each entrant's person. People of one name are one person, unless the club has said otherwise."""
    everybody, known = dict(club.people), club.by_name()
    before = {each.id: person_key(each.person) for each in held.entrants} if held else {}
    entries = Counter(person for season in club.seasons.values() for person in season.people.values())
    wanted = {person_key(entrant.person) for entrant in entrants}
    people: dict[str, str] = {}
    newcomers: list[str] = []
    for entrant in entrants:
        if not (key := person_key(entrant.person)):
            continue
        was = everybody[held.people[entrant.id]] if held and entrant.id in held.people else None
        if was and before.get(entrant.id) == key:
            people[entrant.id] = was.id
            continue
        if (person := known.get(key)) is None:
            name = entrant.person.strip()
            if was and entries[was.id] == 1 and _is_only_a_spelling(was, wanted):
                person = replace(was, name=name)
            else:
                # A renamed player is probably the same one, so their wish to be anonymous goes along.
                hidden = next_anonymous(everybody.values()) if was and was.anonymous else 0
                person = replace(new_person(name, everybody), anonymous=hidden)
                newcomers.append(name)
            everybody[person.id] = known[key] = person
            decision.add(PersonSet(person))
        if was and was.id != person.id:
            decision.add(EntrantRenamed((was.id, person.id)))
        people[entrant.id] = person.id
    if newcomers:
        decision.tell(f"New to the club: {some_of(newcomers, _MOST_NAMED)}.")
    return people


def _is_only_a_spelling(person: Person, wanted: set[str]) -> bool:
    """Whether the club knows nothing of a person's name but what one campaign has now corrected."""
    return not (person.enrolled or person.other_names or person_key(person.name) in wanted)
