"""A form for each kind of action. The same form enters it, and later corrects it."""

from campaign_manager.games.factions import actions as do
from ui.factions.forms import battles, books, declaring, fleets, systems
from ui.shell.plug import Forms

FORMS: Forms = {
    do.SetFaction: systems.FactionForm,
    do.Permit: systems.PermitForm,
    do.SetSystem: systems.SystemForm,
    do.RemoveSystem: systems.RemoveSystemForm,
    do.SetGarrison: systems.GarrisonForm,
    do.Deny: systems.DenyForm,
    do.Blockade: systems.BlockadeForm,
    do.Subjugate: systems.SiegeForm,
    do.LiftSiege: systems.SiegeForm,
    do.Enter: books.EntryForm,
    do.SendIn: books.EntryForm,
    do.Withdraw: books.WithdrawForm,
    do.Acquire: books.AcquireForm,
    do.Expend: books.ExpendForm,
    do.Adjust: books.AdjustForm,
    do.Transfer: books.TransferForm,
    do.Muster: fleets.MusterForm,
    do.Move: fleets.MoveForm,
    do.Repair: fleets.RepairForm,
    do.Disband: fleets.DisbandForm,
    do.FitUpgrade: fleets.FitForm,
    do.Declare: declaring.DeclareForm,
    do.Stand: battles.StandForm,
    do.Retreat: battles.RetreatForm,
    do.PostLog: battles.LogForm,
    do.DropLosses: battles.LossesForm,
    do.Aftermath: battles.AftermathForm,
    do.PassSalvage: battles.PassSalvageForm,
    do.CallOff: battles.CallOffForm,
}
