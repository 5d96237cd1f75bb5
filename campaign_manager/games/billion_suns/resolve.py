"""From codes, names and tags to ids."""

from functools import partial

from msgspec.structs import replace

from campaign_manager.games.billion_suns import actions as do
from campaign_manager.games.billion_suns.classes import ShipClass
from campaign_manager.games.billion_suns.state import Battle, Season, Ship
from campaign_manager.games.common.fixtures import rules as club_rules
from campaign_manager.games.common.references import with_ids
from campaign_manager.games.common.words import listed, normalised
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.errors import did_you_mean
from campaign_manager.journal.records import Action


def resolve(season: Season, action: Action) -> Action:
    if isinstance(action, do.Play):
        battle = battle_named(season, action.game)
        action = with_ids(replace(action, game=battle.id), ship=partial(ship_named, battle))
    action = club_rules.resolve(season.club, action)
    if isinstance(action, do.Start) and not action.players:
        return replace(action, players=season.club.fixtures[action.game].players)
    return action


def battle_named(season: Season, named: str) -> Battle:
    if named in season.battles:
        return season.battles[named]
    if named.strip():
        fixture = season.club.fixture(named)
        if battle := season.battle_of(fixture.id):
            return battle
        raise Impossible(f"{fixture.code} has not been started in the companion.", "game")
    if len(live := season.live_battles()) == 1:
        return live[0]
    if live:
        raise Impossible(f"Say which game: {listed((battle.code for battle in live), 'or')}.", "game")
    raise Impossible("No game is being played.", "game")


def ship_named(battle: Battle, named: str, field: str = "ship") -> Ship:
    tagged = (ship for ship in battle.ships.values() if normalised(ship.tag) == normalised(named))
    if ship := battle.ships.get(named) or next(tagged, None):
        return ship
    raise Impossible(
        f"{battle.code} has no ship “{named.strip()}”. A ship goes by its tag, such as A1.", field
    )


def class_named(season: Season, named: str) -> ShipClass:
    if kind := next((each for each in season.classes if normalised(each.name) == normalised(named)), None):
        return kind
    hint = did_you_mean(named.strip(), (each.name for each in season.classes))
    raise Impossible(f"There is no ship class “{named.strip()}”.{hint}", "ship")
