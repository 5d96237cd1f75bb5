"""A form for each kind of action that is not taken on the map's own panel."""

from campaign_manager.games.bellum_astralis import actions as do
from ui.bellum_astralis.forms import edits, empires, units
from ui.shell.plug import Forms

FORMS: Forms = {
    do.GenerateMap: edits.GenerateForm,
    do.EditWorld: edits.WorldForm,
    do.EditFleet: edits.FleetForm,
    do.EditRoute: edits.RouteForm,
    do.EditStock: edits.StockForm,
    do.Join: empires.JoinForm,
    do.ChangeEmpire: empires.EmpireForm,
    do.Leave: empires.LeaveForm,
    do.SetDeadline: empires.DeadlineForm,
    do.Transfer: units.UnitsForm,
    do.SpaceResult: units.MiniaturesForm,
}
