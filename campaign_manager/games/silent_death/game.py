"""The league, as the rest of the app meets it."""

from collections.abc import Iterator, Mapping

from campaign_manager import lazy_call, lazy_value
from campaign_manager.games.game import Game, View
from campaign_manager.games.silent_death import actions, corrections, opening
from campaign_manager.games.silent_death.audit import audit
from campaign_manager.games.silent_death.effects import EFFECTS, apply
from campaign_manager.games.silent_death.resolve import resolve
from campaign_manager.games.silent_death.rules import ACTIONS, decide
from campaign_manager.games.silent_death.state import League
from campaign_manager.games.silent_death.views import standings
from campaign_manager.journal.rules import Rules


class _Views(Mapping[str, View[League]]):
    """Imported when one is first asked for, which opening a file never does."""

    def _all(self) -> Mapping[str, View[League]]:
        from campaign_manager.games.silent_death.views.catalogue import VIEWS

        return VIEWS

    def __getitem__(self, name: str) -> View[League]:
        return self._all()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._all())

    def __len__(self) -> int:
        return len(self._all())


GAME = Game[League](
    key="silent-death",
    rules=Rules(League, resolve, decide, apply),
    actions=ACTIONS,
    effects=EFFECTS,
    views=_Views(),
    opening=opening.new_league,
    tables=lazy_value("campaign_manager.games.silent_death.tables:TABLES"),
    editing=lazy_value("campaign_manager.games.silent_death.editing:EDITING"),
    demo=lazy_call("campaign_manager.games.silent_death.demo:play"),
    bulletin=lazy_call("campaign_manager.games.silent_death.bulletin:bulletin"),
    period=standings.period,
    milestones=standings.milestones,
    placings=standings.placings,
    audit=audit,
    corrections={actions.Correct: corrections.correct_played, actions.Void: corrections.void},
    backdate=corrections.backdate,
)
