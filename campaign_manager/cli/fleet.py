"""Check or print one fleet file, or a BattleScribe roster."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from campaign_manager.cli.common import add_paper, chosen, spare, warn
from campaign_manager.documents import default_paper, write_pages
from campaign_manager.file_names import same_file
from campaign_manager.games import DEFAULT_GAME, GAMES
from campaign_manager.games.common.cells import quoted, tidy
from campaign_manager.games.common.fleets import AnyFleet, ForeignRoster, Owned, Verdict, check_roster
from campaign_manager.journal.errors import BadInput


def declare(parser: ArgumentParser) -> None:
    verbs = parser.add_subparsers(dest="verb", required=True, metavar="check|print")
    check = verbs.add_parser("check", help="its total, and every problem with what would fix it")
    printing = verbs.add_parser("print", help="its roster and cards as a PDF")
    for each in (check, printing):
        each.add_argument("fleet", metavar="FLEET", type=Path, help="a .fleet, .ros, .rosz or .json file")
        each.add_argument("--pack", type=Path, help="default: the installed pack that the fleet names")
        each.add_argument("--budget", type=int, metavar="POINTS", help="in place of the pack's")
    check.add_argument("--json", action="store_true")
    printing.add_argument("-o", "--out", metavar="OUT.pdf", type=Path, required=True)
    printing.add_argument("--only", metavar="DOCUMENT", help="such as roster, ship-cards or ship-list")
    add_paper(printing)


def run(given: Namespace) -> int:
    from campaign_manager.exchange.fleet_files import read_fleet

    if given.budget is not None and given.budget < 1:
        raise BadInput("A budget is 1 point or more.")
    fleet = read_fleet(given.fleet)
    if given.verb == "print" and same_file(given.out, given.fleet):
        raise BadInput(f"{given.out} is the fleet itself. Choose another name for the PDF.")
    return _roster(fleet, given) if isinstance(fleet, ForeignRoster) else _fleet(fleet, given)


def _fleet(fleet: AnyFleet, given: Namespace) -> int:
    from campaign_manager.documents.fleets import FLEET_DOCUMENTS, write_fleet_document
    from campaign_manager.games.fleets import FLEET_GAMES

    rules = FLEET_GAMES[fleet.game].load()
    catalogue, owned = _catalogue(fleet, given.pack)
    if given.budget:
        fleet = rules.with_budget(fleet, given.budget)
    verdict = rules.check(fleet, catalogue, owned)
    if given.verb == "check":
        return _report(fleet.title, verdict, given, {})
    documents = {document.name: document for document in FLEET_DOCUMENTS[fleet.game]}
    document = chosen(documents, given.only or next(iter(documents)), "document")
    out, paper = spare(given.fleet, given.out), given.paper or default_paper()
    warn(write_fleet_document(document, fleet, catalogue, out, paper))
    warn(problem.message for problem in verdict.problems)
    return 0


def _catalogue(fleet: AnyFleet, path: Path | None) -> tuple[Any, Owned]:
    """With a pack given, the answer does not depend on this computer's library."""
    from campaign_manager.exchange.packs import read_pack
    from campaign_manager.games.fleets import FLEET_GAMES

    if path:
        rules = FLEET_GAMES[fleet.game].load()
        return rules.catalogue(read_pack(fleet.game, rules.tables, path)), {}
    from campaign_manager.library import Library

    library = Library()
    pack = library.pack_of(fleet)
    if library.lacks_pack(fleet):
        warn([f"The pack {quoted(fleet.pack)} is not installed, so {quoted(pack.held.name)} is used."])
    return library.catalogue_of(fleet), library.owned(fleet.game)


def _roster(roster: ForeignRoster, given: Namespace) -> int:
    """A roster belongs to none of the games, so it takes the default game's budget and sheet."""
    from campaign_manager.exchange.packs import read_pack
    from campaign_manager.games.fleets import FLEET_GAMES

    rules = FLEET_GAMES[DEFAULT_GAME].load()
    if not (budget := given.budget):
        catalogue = rules.catalogue(read_pack(DEFAULT_GAME, rules.tables, given.pack))
        budget = rules.check(rules.blank(catalogue), catalogue, {}).budget
    if given.verb == "check":
        units = [{"name": unit.name, "points": unit.points} for unit in roster.units]
        return _report(
            roster.name, check_roster(roster, budget), given, {"total": roster.total, "units": units}
        )
    document = GAMES[DEFAULT_GAME].part("campaign_manager.documents.{game}:FOREIGN_ROSTER")()
    chosen({"roster": None}, given.only or "roster", "document")
    out, paper = spare(given.fleet, given.out), given.paper or default_paper()
    warn(
        write_pages(
            lambda sheet: document.build(sheet, roster, budget),
            out,
            paper,
            title=document.title,
            owner=roster.name,
        )
    )
    return 0


def _report(name: str, verdict: Verdict, given: Namespace, more: dict[str, Any]) -> int:
    if given.json:
        found = {"legal": verdict.legal, "total": verdict.total, "budget": verdict.budget}
        lists = {
            key: [{"message": each.message, "code": each.code, "fix": each.fix} for each in problems]
            for key, problems in (("problems", verdict.problems), ("warnings", verdict.warnings))
        }
        print(json.dumps(found | lists | more, ensure_ascii=False, indent=2))
    else:
        print(tidy(f"{name}: {verdict.total} of {verdict.budget} points. {verdict.summary}."))
        for problem in verdict.problems:
            print(tidy(f"- {problem.message}"))
    warn(tidy(warning.message) for warning in verdict.warnings)
    return 0 if verdict.legal else 1
