"""Opening a player's fleet in the builder, with the league's pack and that player's budget."""

from functools import partial

from msgspec.structs import replace

from campaign_manager.games.common.fleets import AnyFleet
from campaign_manager.games.silent_death.fleets.fleet import Fleet
from campaign_manager.games.silent_death.fleets.prices import unpriced
from campaign_manager.games.silent_death.held_packs import held_pack
from campaign_manager.games.silent_death.rules.benefits import budget
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.journal.errors import UserError
from ui.fleets.packs import fate_of_edits
from ui.fleets.page import BuilderPage
from ui.shell.session import Session


def open_in_builder(session: Session[League], player: Player) -> None:
    """Open a copy of a player's fleet. The league's list changes only when that is handed in."""
    session.work_in_builder(partial(_load, session, player))


def _load(session: Session[League], player: Player, page: BuilderPage) -> None:
    league = session.state
    opened, draft = page.opened, _draft(league, player)
    try:
        opened.save()
        pack = replace(held_pack(league.pack, league.settings.budget), name=league.name)
        arrival = opened.library.install(draft.game, pack)
        same = next((each.id for each in opened.library.fleets() if _continues(each.fleet, draft)), 0)
        opened.reload(same or opened.library.add(draft).id)
    except UserError as error:
        session.notify(str(error), "bad")
        return
    page.start_typing()
    if edits := fate_of_edits(arrival):
        opened.noticed.emit(f"Your copy of the league's pack is up to date. {edits}", "warning")


def _continues(kept: AnyFleet, draft: Fleet) -> bool:
    """Whether a fleet of the library is this draft, or one that its player began earlier."""
    begun = (kept.game, kept.player, kept.pack) == (draft.game, draft.player, draft.pack)
    return kept == draft or (begun and not draft.ships)


def _draft(league: League, player: Player) -> Fleet:
    handed = player.fleet.priced if player.fleet else None
    fleet = unpriced(handed) if handed and not handed.foreign else Fleet(name=f"{player.name}'s fleet")
    points = budget(league, player).total
    own = None if points == league.settings.budget else points
    return replace(fleet, player=player.name, house=player.house, pack=league.name, budget=own)
