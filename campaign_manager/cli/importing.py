"""Bring a table in from a spreadsheet: add or update its rows by name, all of them or none."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from campaign_manager.campaign import Campaign
from campaign_manager.cli.common import add_file, backed_up, chosen, warn
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.errors import BadInput
from campaign_manager.journal.records import Action

if TYPE_CHECKING:
    from campaign_manager.games.common.tables import Table


def declare(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument(
        "kind", metavar="KIND", help="players, results, or one of the game's tables, such as ships"
    )
    parser.add_argument("table", metavar="TABLE", type=Path, help="a CSV, TSV, xlsx or ods file")
    parser.add_argument("--replace", action="store_true", help="instead of the old rows")
    parser.add_argument(
        "--keep-standings", action="store_true", help="leave the figures of the players who are there already"
    )


def run(given: Namespace) -> int:
    from campaign_manager.exchange import proposals
    from campaign_manager.exchange.importing import read_table
    from campaign_manager.exchange.results.columns import RESULTS
    from campaign_manager.exchange.results.intake import table_of

    campaign = Campaign.open(given.file)
    game = campaign.game
    tables = {table.name: table for table in proposals.importable(game)}
    if reporting := proposals.editing_of(game).results:
        tables[RESULTS] = table_of(reporting)
    table = chosen(tables, given.kind, "table")
    if table.name == RESULTS:
        return _import_results(campaign, table, given)
    with backed_up(campaign) as warnings, campaign.transaction():
        now = proposals.tables_now(game, campaign.state)
        read = read_table(table, given.table, now, [t for t in proposals.importable(game) if t is not table])
        old, players = now.get(table.name, ()), table not in game.tables()
        rows = proposals.without_standings(table, old, read.rows) if given.keep_standings else read.rows
        proposal = proposals.propose(
            table, old, rows, read.fields, replace=given.replace, blanks_keep=players
        )
        setbacks = proposals.setbacks(game, campaign.state, [proposal])
        actions: list[Action] = []
        proposals.enact(game, lambda: campaign.state, [proposal], actions.append)
        warnings += setbacks
        if setbacks and actions:  # with nothing recorded, an undo would take back some other step
            warnings.append("If this is an older sheet, undo, and import it with --keep-standings.")
        try:
            if actions:
                warnings += campaign.record(*actions, label=f"Import {table.name}").warnings
        except Refused as refusal:
            raise Refused(f"{given.table.name} is refused: {refusal} Nothing was imported.") from None
    warn([*read.notices, *warnings])
    print(f"{table.title}: {proposal.summary if actions else 'nothing changed'}.")
    return 0


def _import_results(campaign: Campaign[Any], table: "Table", given: Namespace) -> int:
    from campaign_manager.exchange.headings import find_headings, knows_headings
    from campaign_manager.exchange.importing import MOST_LISTED, refuse
    from campaign_manager.exchange.reading import read_sheet
    from campaign_manager.exchange.results.intake import ResultsIntake
    from campaign_manager.exchange.sheets import read_sheets

    if given.replace:
        raise BadInput("Results are never replaced by a table. Correct or void the ones that are wrong.")
    sheets = read_sheets(given.table, knows_headings([table]))
    if all(find_headings(table, sheet.rows) is None for sheet in sheets):  # only the preview guesses columns
        refuse([error for sheet in sheets[:1] for error in read_sheet(table, sheet).errors])
    with backed_up(campaign) as warnings, campaign.transaction():
        intake = ResultsIntake(sheets, campaign.game, campaign.journal, campaign.clock())
        reading, matching = intake.reading, intake.matching
        if reading is None or matching is None:
            refuse(reading.errors if reading else ())
            raise BadInput(f"{given.table.name} has several sheets of results. Save one of them by itself.")
        if errors := reading.errors:
            raise Refused("\n".join([*errors[:MOST_LISTED], intake.why_not]))
        if matching.requests:
            campaign.record(*matching.requests, label="Import results")
    warn([*reading.warnings, *warnings])
    print(f"Results: {intake.summary}.")
    return 0
