"""The name, the settings, the ship table, and beginning a game."""

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns.effects import ClassesChanged, Started
from campaign_manager.games.billion_suns.state import Season
from campaign_manager.games.billion_suns.tables import SHIPS
from campaign_manager.games.common.fixtures import played
from campaign_manager.games.common.sound_rows import require_sound
from campaign_manager.games.common.words import counted
from campaign_manager.journal.decision import Decision, Impossible


def change_classes(season: Season, action: do.ChangeClasses, decision: Decision) -> None:
    require_sound(SHIPS, action.classes, "classes", season.classes)
    decision.add(ClassesChanged(action.classes, action.pack or season.pack))
    decision.say(f"The ship table has {counted(len(action.classes), 'class', 'classes')}")
    if any(battle.ships for battle in season.live_battles()):
        decision.tell("Ships in play keep the figures that they were bought with.")


def start(season: Season, action: do.Start, decision: Decision) -> None:
    club = season.club
    fixture = played.begin(club, action.game, decision)
    if sorted(action.players) != sorted(fixture.players):
        raise Impossible(f"{fixture.code} is between {club.names(fixture.players)}.", "players")
    decision.add(Started(decision.new_id("battle"), fixture.id, fixture.code, action.players))
    decision.say(f"{fixture.code}: {club.billing(fixture)} begins")
    decision.tell("Agree where the beacons go: one in sector 1, and two in sector 2.")
