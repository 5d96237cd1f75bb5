"""From a text, a fleet or a pack to the action that gives it to an event."""

import msgspec

from campaign_manager.exchange.fleet_text import read_text
from campaign_manager.games.common.editing import HeldPack
from campaign_manager.games.common.fleets import AnyFleet, ForeignRoster
from campaign_manager.games.event.actions import HandIn, UseBuilder
from campaign_manager.games.event.checking import catalogue_of
from campaign_manager.games.event.state import Event


def read_list(event: Event, text: str) -> AnyFleet | ForeignRoster:
    builder = event.builder
    return (read_text(text, builder.game, catalogue_of(builder)) if builder else read_text(text)).fleet


def handing_in(player: str, brought: AnyFleet | ForeignRoster) -> HandIn:
    fields = msgspec.json.decode(msgspec.json.encode(brought))
    return HandIn(player, roster=fields) if isinstance(brought, ForeignRoster) else HandIn(player, fields)


def builder_for(game: str, pack: HeldPack) -> UseBuilder:
    tables = msgspec.json.decode(msgspec.json.encode(dict(pack.tables)))
    return UseBuilder(game, pack.name, tables, tuple(pack.invented))
