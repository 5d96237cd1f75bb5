"""The Fleet page: what was handed in, and a builder with the live total and each problem with its fix."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from campaign_manager.games.common.fleets import Verdict
from campaign_manager.games.common.words import counted
from campaign_manager.games.silent_death import actions as do
from campaign_manager.games.silent_death import inspection
from campaign_manager.games.silent_death.fleets.carried import ships_brought
from campaign_manager.games.silent_death.fleets.catalogue import Catalogue
from campaign_manager.games.silent_death.fleets.fleet import (
    HIGHEST_SKILL,
    LOWEST_SKILL,
    Line,
    seat_name,
)
from campaign_manager.games.silent_death.fleets.priced import PricedLine
from campaign_manager.games.silent_death.fleets.prices import weapons_in_words
from campaign_manager.games.silent_death.fleets.refits import refit_options
from campaign_manager.games.silent_death.invented import invented_ships_note
from campaign_manager.games.silent_death.pack import Mount, Ship
from campaign_manager.games.silent_death.rules.benefits import budget
from campaign_manager.games.silent_death.state import League, Player
from campaign_manager.games.silent_death.views.fleets import fleet_row
from campaign_manager.web.inbox_cards import inbox_card
from campaign_manager.web.parts import Button, Card, Field, Form, Page, Part
from campaign_manager.web.plug import Edited, Visit
from campaign_manager.web.silent_death.drafts import Draft, edited

_SKILLS = range(LOWEST_SKILL, HIGHEST_SKILL + 1)


def fleet_page(visit: Visit[League], rest: str) -> Page:
    league, me = visit.state, visit.state.players[visit.viewer]
    catalogue, cards = visit.shared(inspection.catalogue_of), []
    if me.fleet:
        row = fleet_row(league, catalogue, me, me.fleet)
        pdfs = [Button("Roster PDF", link="/pdf/roster", download=True)]
        if not me.fleet.priced.foreign:
            pdfs.append(Button("Cards PDF", link="/pdf/ship-cards", download=True))
        figure, lines = f"{row.total} / {row.budget}", [row.status, *row.notes]
        cards.append(Card("handed", row.fleet, lines, pdfs, figure=figure, problems=row.problems))
    note = invented_ships_note(league.pack, (ship.name for ship in catalogue.roster(me.house)))
    typed = (item for item in visit.inbox.items() if isinstance(item.action, do.AddShips))
    waiting = [card for item in typed if (card := inbox_card(visit, item))]
    parts = [Part("Handed in", cards, "You have handed in no fleet yet."), Part("Sent for approval", waiting)]
    return Page("Fleet", parts, "fleet", note)


def edit_fleet(visit: Visit[League], sent: Any, wanted: Mapping[str, Any]) -> Edited:
    league, me = visit.state, visit.state.players[visit.viewer]
    catalogue = visit.shared(inspection.catalogue_of)
    draft, said = edited(sent, wanted, me, catalogue)
    handing = inspection.handing_in(me.id, draft.roster or draft.fleet)
    allowed = budget(league, me)
    priced, verdict = inspection.inspect(catalogue, me, inspection.brought_by(handing), allowed.total)
    left = f"{verdict.left} left" if verdict.left >= 0 else f"{-verdict.left} over"
    standing = f"{'Legal' if verdict.legal else 'Illegal'} · {left}" if priced.lines else "No ships yet"
    total = Card("total", standing, figure=f"{verdict.total} / {verdict.budget}")
    if draft.roster:
        units = [f"{line.ship}: {line.total}" for line in priced.lines[:200]]
        ships = [Card("roster", priced.name, units)]
    else:
        lines = zip(draft.fleet.ships, priced.lines, strict=True)
        ships = [_line(catalogue, me, verdict, place, *pair) for place, pair in enumerate(lines)]
    whole = [problem.message for problem in verdict.problems if not problem.lines]
    parts = [
        Part("Total", [total], pinned=True),
        Part("Your list", ships, "Add your first ship."),
        Part("To mend", [Card("mend", "", problems=whole)] if whole and priced.lines else []),
        Part("Add a ship", [] if draft.roster else [_adding(catalogue, me)]),
        Part("Hand it in", [_handing_in(visit, me, draft, handing, verdict)] if priced.lines else []),
        Part("Start from something else", [_other_ways(me)]),
    ]
    return Edited(draft, parts, said)


def _line(
    catalogue: Catalogue, me: Player, verdict: Verdict, place: int, line: Line, priced: PricedLine
) -> Card:
    def edit(kind: str, **more: Any) -> dict[str, Any]:
        return {"edit": kind, "line": place, "ship": line.ship, **more}

    seats = [
        Field(
            "list", ("skills", seat), seat_name(seat), [(n, str(n)) for n in sorted({*_SKILLS, skill})], skill
        )
        for seat, skill in enumerate(line.skills)
    ]
    names = [
        Field("text", ("name",), "Ship's name", value=line.name),
        Field("text", ("pilot",), "Pilot", value=line.pilot),
    ]
    forms = [Form("", seats, edit=edit("crew")), Form("", names, edit=edit("call"), fold="Names")]
    fewer = "One fewer" if line.count > 1 else "Remove"
    buttons = [
        Button(fewer, edit=edit("count", change=-1), label=f"{fewer}: {line.ship}"),
        Button("One more", edit=edit("count", change=1), label=f"One more: {line.ship}"),
    ]
    if (ship := catalogue.ship(line.ship)) and catalogue.banned_mounts(ship):
        if line.refit != ():
            buttons.append(
                Button("Undo the refit" if line.refit else "Remove banned weapons", edit=edit("refit"))
            )
        forms += _refitting(catalogue, me, ship, line, edit("refit"))
    facts = [f"TPV {priced.tpv} each: {priced.arithmetic}", weapons_in_words(priced.weapons)]
    problems = [problem.message for problem in verdict.problems if place in problem.lines]
    title = f"{line.count}× {line.label}"
    return Card(
        f"{place} {line.ship}", title, facts, buttons, forms, figure=str(priced.total), problems=problems
    )


def _refitting(catalogue: Catalogue, me: Player, ship: Ship, line: Line, edit: dict[str, Any]) -> list[Form]:
    mounts = [
        Mount(each.weapon.name, each.arcs)
        for each in refit_options(ship, me.house, line.refit or (), catalogue)
    ]
    weapon = Field("list", ("mount",), "Weapon", [(m, weapons_in_words([m])) for m in mounts], required=True)
    return [Form("Fit it", [weapon], edit=edit, fold="Refit")] if mounts else []


def _adding(catalogue: Catalogue, me: Player) -> Card:
    roster = sorted(catalogue.roster(me.house), key=lambda ship: (ship.bpv, ship.name))
    choices = [(ship.name, f"{ship.name} · BPV {ship.bpv}") for ship in roster]
    ship = Field("list", ("ship",), f"A ship of {me.house}", choices, required=True)
    figures = [
        Field("text", ("ships", 0, "name"), "Name", required=True),
        Field("number", ("ships", 0, "bpv"), "BPV", required=True),
        Field("number", ("ships", 0, "gunners"), "Gunners, beside the pilot", value=0),
        Field("text", ("ships", 0, "weapons"), "Weapons (optional), such as 2x Laser (F); Cannon (F/L/R)"),
    ]
    typed = do.AddShips((Ship("", 0, houses=(me.house,)),), player=me.id)
    forms = [
        *([Form("Add the ship", [ship], edit={"edit": "add"})] if roster else []),
        Form("Send it for approval", figures, typed, fold="My ship is not listed"),
    ]
    lines = (
        [] if roster else [f"The league has no ships of {me.house} yet. Type yours in, or upload a roster."]
    )
    return Card("add", "", lines, forms=forms)


def _handing_in(visit: Visit[League], me: Player, draft: Draft, handing: do.HandIn, verdict: Verdict) -> Card:
    league, catalogue = visit.state, visit.shared(inspection.catalogue_of)
    whole = visit.button("Hand it in", handing, primary=True)
    buttons = [whole if verdict.legal else replace(whole, why_not=f"{verdict.summary}. Mend the list first.")]
    for battle in (each for each in league.unplayed.values() if me.id in each.players):
        if not (only := visit.button(f"For {battle.code} only", replace(handing, battle=battle.id))).why_not:
            buttons.append(only)
    forms, brought = [], [] if draft.roster else ships_brought(draft.fleet)
    if new := [ship for ship in brought if not catalogue.ship(ship.name)]:
        asking = do.AddShips(player=me.id, fleet=handing.fleet)
        buttons.append(visit.button(f"Send {counted(len(new), 'new ship')} for approval", asking))
    if not draft.roster:
        forms.append(
            Form(
                "",
                [Field("text", ("name",), "The fleet's name", value=draft.fleet.name)],
                edit={"edit": "name"},
            )
        )
    lines = [*(note.message for note in verdict.warnings), f"Your budget: {budget(league, me).working}."]
    return Card("hand in", "", lines, buttons, forms)


def _other_ways(me: Player) -> Card:
    file = Field("file", ("content",), "Upload a .fleet file, or a BattleScribe or New Recruit roster")
    pasted = Field("story", ("content",), "The list, one ship a line", required=True)
    forms = [
        Form("", [file], edit={"edit": "upload"}),
        Form("Read it", [pasted], edit={"edit": "paste"}, fold="Paste a list"),
        Form("Empty the list", [], edit={"edit": "clear"}, fold="Start with no ships"),
    ]
    if me.fleet and not me.fleet.priced.foreign:
        forms.append(
            Form("Drop my changes", [], edit={"edit": "reset"}, fold="Go back to the fleet handed in")
        )
    return Card("other", "", forms=forms)
