"""Who is who: names, doubles and anonymity."""

from msgspec.structs import replace

from campaign_manager.club import actions as do
from campaign_manager.club.effects import PeopleJoined, PersonSet, SeasonPassed, ToldApart
from campaign_manager.club.rules.finding import new_person, next_anonymous, person_named, season_named
from campaign_manager.club.state import Club, Person
from campaign_manager.games.common.members import Details, DetailsSet
from campaign_manager.games.common.words import counted, listed, normalised, person_key, typed_name
from campaign_manager.journal.decision import Decision, Impossible


def join(club: Club, action: do.Join, decision: Decision) -> None:
    name = typed_name(action.player, "The name", "player")
    known = club.by_name().get(person_key(name))
    if known and known in club.members():
        raise Impossible(f"{known.name} is in the club already.", "player")
    decision.add(PersonSet(replace(known or new_person(name, club.people), enrolled=True)))
    decision.say(f"{name} joins the club")


def rename(club: Club, action: do.Rename, decision: Decision) -> None:
    person, name = person_named(club, action.player), typed_name(action.name, "The name", "name")
    if name == person.name:
        raise Impossible(f"That is {name}'s name already.", "name")
    if (holder := club.by_name().get(person_key(name), person)).id != person.id:
        raise Impossible(f"That is a name of {holder.name}. If they are one person, join them.", "name")
    others = tuple(each for each in person.names if person_key(each) != person_key(name))
    decision.add(PersonSet(replace(person, name=name, other_names=others)))
    decision.say(f"{person.name} is now called {name}")
    decision.tell("The campaigns keep their own names, and the club knows both.")


def same_person(club: Club, action: do.SamePerson, decision: Decision) -> None:
    kept, gone = _two(club, action)
    theirs = [season for season in club.seasons.values() if gone.id in season.people.values()]
    if shared := [season.about.name for season in theirs if kept.id in season.people.values()]:
        message = f"Both played in {listed(shared[:3])}. Games between the two would not count."
        decision.object("both-entered", message, "other")
    joined = replace(
        kept,
        other_names=(*kept.other_names, *gone.names),
        anonymous=kept.anonymous or gone.anonymous,
        enrolled=kept.enrolled or gone.enrolled,
    )
    decision.add(PeopleJoined(kept.id, gone.id), PersonSet(joined))
    if gone.id in club.details:
        decision.add(DetailsSet(kept.id, _both(club.details.get(kept.id, Details()), club.details[gone.id])))
    decision.say(f"{kept.name} and {gone.name} are one person")
    decision.tell(f"{kept.name} gains {counted(len(theirs), 'season')}. The ratings are worked out again.")
    if joined.anonymous:
        decision.tell(f"They are shown as {joined.shown}.")


def different_people(club: Club, action: do.DifferentPeople, decision: Decision) -> None:
    one, other = _two(club, action)
    decision.add(ToldApart((one.id, other.id)))
    decision.say(f"{one.name} and {other.name} are different people")


def someone_else(club: Club, action: do.SomeoneElse, decision: Decision) -> None:
    person, season = person_named(club, action.player), season_named(club, action.season)
    name = typed_name(action.name, "The name", "name")
    if person.id not in season.people.values():
        raise Impossible(f"{person.name} did not play in {season.about.name}.", "season")
    if person_key(name) == person_key(person.name):
        raise Impossible("Give the other person a name that tells them apart, such as an initial.", "name")
    taker = club.by_name().get(person_key(name))
    if taker and taker.id == person.id:  # one of their other names, which goes with the season
        others = tuple(each for each in person.other_names if person_key(each) != person_key(name))
        decision.add(PersonSet(replace(person, other_names=others)))
        taker = None
    if taker is None:
        taker = new_person(name, club.people)
        decision.add(PersonSet(taker))
        decision.tell(f"{name} is new to the club.")
    elif taker.id in season.people.values():
        raise Impossible(f"{taker.name} played in {season.about.name} too.", "name")
    if person.anonymous and not taker.anonymous:
        decision.warn(f"{person.name} is anonymous, but {taker.name} is not.")
    decision.add(SeasonPassed(season.id, person.id, taker.id), ToldApart((person.id, taker.id)))
    decision.say(f"In {season.about.name}, {person.name} was {taker.name}")


def make_anonymous(club: Club, action: do.MakeAnonymous, decision: Decision) -> None:
    person = person_named(club, action.player)
    if bool(person.anonymous) == action.anonymous:
        raise Impossible(f"{person.name} is {'anonymous already' if person.anonymous else 'not anonymous'}.")
    changed = replace(person, anonymous=next_anonymous(club.people.values()) if action.anonymous else 0)
    decision.add(PersonSet(changed))
    if not action.anonymous:
        decision.say(f"{person.name} is named again")
        return
    decision.say(f"{person.name} becomes {changed.shown}")
    decision.tell("Their games still count. No club page, sheet or export names them.")
    decision.tell("The private notes, the history and each campaign's own file keep the name.")


def _two(club: Club, action: do.SamePerson | do.DifferentPeople) -> tuple[Person, Person]:
    one, other = person_named(club, action.player), person_named(club, action.other, "other")
    if one.id == other.id:
        raise Impossible(f"Both are {one.name}. Choose two people.", "other")
    return one, other


def _both(first: Details, second: Details) -> Details:
    """Both people's private details. Where they differ under one heading, both are kept."""
    further = {normalised(heading): (heading, text) for heading, text in first.further}
    for heading, text in second.further:
        title, ours = further.get(normalised(heading), (heading, text))
        further[normalised(heading)] = title, ours if ours == text else f"{ours}; {text}"
    notes = "\n".join(dict.fromkeys(filter(None, (first.notes, second.notes))))
    return Details(notes, tuple(further.values()))
