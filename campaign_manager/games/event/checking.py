"""Checks a list: a roster against the limit alone, and a fleet by its own game's builder."""

from typing import Any

import msgspec

from campaign_manager.games.common.editing import HeldPack
from campaign_manager.games.common.fleets import AnyRules, ForeignRoster, Verdict, check_roster
from campaign_manager.games.common.settings import LARGEST
from campaign_manager.games.common.tables import typed_rows
from campaign_manager.games.common.words import listed
from campaign_manager.games.event.state import Builder, Event, PlayerList
from campaign_manager.games.fleets import FLEET_GAMES
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.errors import plain_words


def _builder_rules(game: str) -> AnyRules:
    if game not in FLEET_GAMES:
        raise Impossible(f"There is no builder for “{game}”, only for {listed(FLEET_GAMES)}.", "game")
    return FLEET_GAMES[game].load()


def catalogue_of(builder: Builder) -> Any:
    rules = _builder_rules(builder.game)
    try:
        tables = typed_rows(rules.tables, builder.tables)
    except msgspec.ValidationError as error:
        raise Impossible(f"The pack's tables cannot be read: {plain_words(error)}.", "tables") from None
    return rules.catalogue(HeldPack(builder.pack, tables, builder.invented))


def checked_roster(given: dict[str, Any], round_: int, limit: int) -> tuple[PlayerList, Verdict]:
    roster: ForeignRoster = _read(given, ForeignRoster, "roster")
    if not all(0 <= points <= LARGEST for points in (roster.total, *(abs(u.points) for u in roster.units))):
        raise Impossible(f"A list costs from 0 to {LARGEST} points.", "roster")
    verdict = check_roster(roster, limit or LARGEST)
    lines = () if roster.paper else tuple(f"{unit.name} ({unit.points:g})" for unit in roster.units)
    return PlayerList(roster.name or "Unnamed list", verdict.total, round_, lines, roster.faction), verdict


def checked_fleet(event: Event, given: dict[str, Any], round_: int, limit: int) -> tuple[PlayerList, Verdict]:
    if (builder := event.builder) is None:
        raise Impossible("This event has no builder to check a fleet with. Choose one under Lists.", "fleet")
    if given.get("game", builder.game) != builder.game:
        raise Impossible(f"That is not a fleet for {FLEET_GAMES[builder.game].title}.", "fleet")
    rules, catalogue = _builder_rules(builder.game), catalogue_of(builder)
    fleet = _read({**given, "game": builder.game}, rules.fleet, "fleet")
    # With no limit of the event's, it is the builder's usual one, and never the player's own.
    fleet = rules.with_budget(fleet, limit or rules.check(rules.blank(catalogue), catalogue, {}).budget)
    verdict, chat = rules.check(fleet, catalogue, {}), rules.to_chat(fleet, catalogue)
    lines = tuple(" | ".join((f"{line.count}× {line.ship}", *line.notes)) for line in chat.lines)
    return PlayerList(fleet.title, verdict.total, round_, lines, rules.side(fleet)), verdict


def _read(given: dict[str, Any], kind: type[Any], field: str) -> Any:
    try:
        return msgspec.convert(given, kind)
    except msgspec.ValidationError as error:
        raise Impossible(f"The {field} cannot be read: {plain_words(error)}.", field) from None
