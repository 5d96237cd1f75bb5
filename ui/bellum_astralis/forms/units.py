"""Moving units between fleets and worlds, and entering a battle that was fought with miniatures."""

from campaign_manager.games.bellum_astralis import actions as do
from campaign_manager.games.bellum_astralis import forces
from campaign_manager.games.bellum_astralis.state import Fleet, Galaxy
from campaign_manager.games.common.names import short_name
from campaign_manager.journal.records import Action
from ui.bellum_astralis.fields import ShipsField, TroopChooser
from ui.shell.action_form import ActionForm
from ui.widgets.fields import Picker

_DOWN, _UP, _SPLIT = "down", "up", "split"


class UnitsForm(ActionForm[Galaxy, do.Transfer]):
    """Offers the fleets of the draft's player, or everyone's if it names none."""

    words = ("Move units", "Move them")
    about = "Loading and unloading at your own worlds is free. Fleets exchange units in a Move order."

    def lay_out(self) -> None:
        galaxy, empire = self.state, self.draft.player
        fleets = [
            (f.id, f"{f.name}, at {galaxy.worlds[f.at].name}")
            for f in galaxy.fleets.values()
            if empire in ("", f.owner)
        ]
        self.fleet = self.add_picker(
            "fleet", "Fleet", fleets, value=galaxy.engagement.fleet if galaxy.engagement else ""
        )
        self.way, self.ships, self.troops = Picker("What"), ShipsField("Ships"), TroopChooser()
        self.fleet.changed.connect(self._list_ways)
        self.way.changed.connect(self._list_troops)
        self.add_field("What", self.way, "other_fleet")
        self._ships = self.add_field("Ships", self.ships, "ships")
        self.add_field("Troops", self.troops, "troops")
        self._list_ways()

    def action(self) -> Action | None:
        fleet, way, troops = self._chosen(), self.way.value(), self.troops.value()
        ships = (0, 0, 0) if way in (_UP, _DOWN) else self.ships.value()
        if not fleet or not way or not (troops or any(ships)):
            return None
        if way == _UP:
            return do.Embark(fleet.owner, fleet.id, troops)
        return do.Transfer(
            fleet.owner, fleet.id, ships, troops, way if way in self.state.fleets else "", way == _SPLIT
        )

    def missing(self) -> str:
        if not (fleet := self._chosen()):
            return "Choose a fleet."
        room = forces.space(self.state.settings, fleet) - len(fleet.troops)
        return (
            f"It has {forces.ships_in_words(fleet.ships)}, and room for {room} more. Say how many units move."
        )

    def _chosen(self) -> Fleet | None:
        return self.state.fleets.get(self.fleet.value())

    def _list_ways(self) -> None:
        ways = []
        if fleet := self._chosen():
            place = self.state.worlds[fleet.at].name
            others = forces.partners(self.state, fleet)
            ways = [(other.id, f"Hand over to {other.name}") for other in others if self.state.engagement]
            ways += [(_UP, f"Lift troops from {place}"), (_DOWN, f"Put troops down on {place}")]
            if self.state.phase == "production":
                ways.append((_SPLIT, "Split off a new fleet"))
        self.way.set_choices(ways)
        self.way.set_value(ways[0][0] if ways else "")
        self._list_troops()

    def _list_troops(self) -> None:
        fleet, way = self._chosen(), self.way.value()
        holder = self.state.worlds[fleet.at] if fleet and way == _UP else fleet
        self.troops.offer(holder.troops if holder and fleet and holder.owner == fleet.owner else ())
        self._ships.set_visible(way not in ("", _UP, _DOWN))


class MiniaturesForm(ActionForm[Galaxy, do.SpaceResult]):
    words = ("A battle with miniatures", "Record the outcome")
    about = "Fight it by any rules you like, then enter who won and the ships that each fleet lost."
    prompt = "Say who won."

    def lay_out(self) -> None:
        engagement = self.state.engagement
        assert engagement
        fleets = [
            self.state.fleets[engagement.fleet],
            *self.state.hostile_fleets(engagement.empire, engagement.world),
        ]
        sides = [
            ("attacker", f"The attacker, {fleets[0].name}"),
            ("defender", f"The defender, {fleets[1].name}"),
        ]
        self.add_picker("winner", "Winner", sides, value="")
        losses = {fleet.id: ShipsField(fleet.name, among=fleet.ships) for fleet in fleets}
        for fleet in fleets:
            self.add_field(f"{short_name(fleet.name)} lost", losses[fleet.id])
        self.readers["losses"] = lambda: {fleet: field.value() for fleet, field in losses.items()}
