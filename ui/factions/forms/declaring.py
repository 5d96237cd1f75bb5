"""The form that declares an attack, now or at the time of its post."""

from campaign_manager.games.factions import actions as do
from campaign_manager.games.factions.effects import Declared
from campaign_manager.games.factions.rules.engagements import waits_for
from campaign_manager.games.factions.rules.late_posts import as_it_was, changes_since
from campaign_manager.games.factions.state import Battle, Fleet, Galaxy, Side
from campaign_manager.games.factions.strength import ban_on, fleet_log, side_log
from campaign_manager.journal.correction import Change
from campaign_manager.journal.decision import Decision
from campaign_manager.journal.records import Request
from ui.factions.forms.pickers import add_fleet, add_posted
from ui.factions.parts import OddsBar
from ui.shell.action_form import ActionForm, Incomplete
from ui.shell.times import local_time
from ui.widgets.buttons import Button
from ui.widgets.fields import by_name
from ui.widgets.layout import STRETCH, row


class DeclareForm(ActionForm[Galaxy, do.Declare]):
    words = ("Declare an attack", "Declare")

    def lay_out(self) -> None:
        self.fleet = add_fleet(self, "Attacker")
        self.target = self.add_picker(
            "target",
            "Defender",
            self._targets(),
            "A fleet in the same grid, or a garrison at the same system",
        )
        self.near = self.add_picker(
            "system", "Drops go to", self._systems(), blank="", placeholder="The nearest system"
        )
        self.add_text("message", "Public message", "Optional", "")
        posted = add_posted(self)
        self.in_time = Button("Insert it at its own time…", self._insert, icon="clock")
        self._in_time_row = self.add_field(
            "", row(self.in_time, STRETCH), hint="What the fleets did since then lapses. A preview shows it."
        )
        self.odds = OddsBar()
        self.fields.addWidget(self.odds)
        self.follow(self._relist, self.fleet, posted)

    def _attacker(self) -> Fleet | None:
        """The attacker as it was when the attack was posted."""
        fleet = self.state.fleets.get(self.fleet.value())
        return fleet and self._when_posted(fleet)

    def _when_posted(self, fleet: Fleet) -> Fleet:
        try:
            posted = self.readers["posted"]() if "posted" in self.readers else self.draft.posted
        except Incomplete:
            posted = None
        return as_it_was(self.state, fleet, posted) or fleet

    def _first_change_since(self) -> str:
        """The entry that a late declaration belongs before, if its fleets have changed since."""
        if self.composing or (action := self.filled()) is None:
            return ""
        later = changes_since(self.state, (action.fleet, action.target), action.posted)
        if not later or any(change.before is None for change in later):
            return ""
        ids = {change.entry_id for change in later}
        return next(entry.id for entry in self.session.campaign.journal.timeline if entry.id in ids)

    def _insert(self) -> None:
        if not ((action := self.filled()) and (before := self._first_change_since())):
            return
        # Resolved today, so that its code is one that no later engagement has.
        request = Request(self.session.campaign.game.rules.resolve(self.state, action), at=action.posted)
        reason = "The attack was posted before its fleets changed"
        self._ready = False
        if self.session.correct(
            Change("A late declaration is inserted", reason, insert={before: (request,)}), self
        ):
            self.accept()
        else:
            self._ready = True
            self.problems.show_text(self.session.last_error, "bad")

    def _targets(self) -> list[tuple[str, str]]:
        galaxy = self.state
        if not (fleet := self._attacker()):
            return []
        rivals = (f for f in galaxy.fleets.values() if f.faction != fleet.faction)
        # Those that are there now stay listed, so that typing a time never takes the pick away.
        here = galaxy.fleets[fleet.id].grid
        others = (f for f in rivals if f.grid == here or self._when_posted(f).grid == fleet.grid)
        garrisons = galaxy.systems[fleet.system].garrisons if fleet.system else {}
        return by_name(others) + [
            (whose, f"Garrison of {galaxy.name_of(whose)}")
            for whose, g in garrisons.items()
            if whose != fleet.faction and not g.beaten
        ]

    def _systems(self) -> list[tuple[str, str]]:
        fleet = self._attacker()
        return by_name(self.state.systems[s] for s in self.state.by_grid.get(fleet.grid, ())) if fleet else []

    def _relist(self) -> None:
        self.target.offer(self._targets(), only_if_alone=True)
        self.near.set_choices(self._systems())
        self.rows["system"].set_visible(len(self._systems()) > 1)

    def missing(self) -> str:
        alone = (fleet := self._attacker()) and not self._targets()
        return (
            f"{fleet.name} has nobody to attack where it is. Move it first, or give an earlier time."
            if fleet and alone
            else super().missing()
        )

    def previewed(self, decision: Decision | None) -> None:
        galaxy, fleet, target = self.state, self.state.fleets.get(self.fleet.value()), self.target.value()
        self._in_time_row.set_visible(bool(self._first_change_since()))
        garrisons = galaxy.systems[fleet.system].garrisons if fleet and fleet.system else {}
        known = fleet is not None and (target in galaxy.fleets or target in garrisons)
        self.odds.setVisible(known)
        if fleet and known:
            other = galaxy.fleets.get(target)
            side = Side("", other.faction, other.id) if other else Side("", target)
            logs = fleet_log(galaxy, fleet), side_log(galaxy, side, fleet.system)
            self.odds.show_odds(galaxy, logs, (fleet.faction, side.faction))
        for effect in decision.effects if decision else ():
            if isinstance(effect, Declared) and effect.battle.stage == "declared":
                self._tell_times(effect.battle)

    def _tell_times(self, battle: Battle) -> None:
        attacker, defender = (self.state.fleets[side.fleet] for side in battle.sides)
        if ban := ban_on(self.state, attacker, defender, battle.declared):
            self.tell(f"Its immunity ends {local_time(ban.until)}, your time.")
        elif not waits_for(self.state, battle):
            self.tell(f"Its answer is due by {local_time(battle.deadline)}, your time.")
