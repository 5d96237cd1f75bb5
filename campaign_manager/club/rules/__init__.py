"""The club's rules, and how its actions' names become ids."""

from functools import partial

from campaign_manager.club import actions as do
from campaign_manager.club.effects import MarkedInvented, Named
from campaign_manager.club.rules import people, seasons
from campaign_manager.club.rules.finding import person_named, season_named
from campaign_manager.club.state import Club
from campaign_manager.games.common import members
from campaign_manager.games.common.dispatch import Rulebook
from campaign_manager.games.common.references import with_ids
from campaign_manager.games.common.setup import Name, naming
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Action


def resolve(club: Club, action: Action) -> Action:
    return with_ids(action, player=partial(person_named, club), season=partial(season_named, club))


def _mark_invented(club: Club, action: do.MarkInvented, decision: Decision) -> None:
    decision.add(MarkedInvented())
    decision.say("The club's people and results are invented")


RULES: Rulebook[Club] = {
    Name: naming("club", Named),
    do.CopySeason: seasons.copy_season,
    do.RemoveSeason: seasons.remove_season,
    do.CloseSeason: seasons.close_season,
    do.GiveAward: seasons.give_award,
    do.Join: people.join,
    do.Rename: people.rename,
    do.SamePerson: people.same_person,
    do.DifferentPeople: people.different_people,
    do.SomeoneElse: people.someone_else,
    do.MakeAnonymous: people.make_anonymous,
    members.SetDetails: members.setting_details(members.names_of(lambda club: club.people)),
    do.MarkInvented: _mark_invented,
}
