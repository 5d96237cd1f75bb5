"""Bring a table in from a spreadsheet: add or update its rows by name, all of them or none."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from campaign_manager.campaign import Campaign
from campaign_manager.cli.common import add_file, chosen, warn
from campaign_manager.journal.decision import Refused
from campaign_manager.journal.records import Action


def declare(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("kind", metavar="KIND", help="players, or one of the game's tables, such as ships")
    parser.add_argument("table", metavar="TABLE", type=Path, help="a CSV, TSV, xlsx or ods file")
    parser.add_argument("--replace", action="store_true", help="instead of the old rows")


def run(given: Namespace) -> int:
    from campaign_manager.exchange import proposals
    from campaign_manager.exchange.importing import read_table

    campaign = Campaign.open(given.file)
    game = campaign.game
    proposals.editing_of(game)
    table = chosen({table.name: table for table in proposals.importable(game)}, given.kind, "table")
    warnings: list[str] = []
    campaign.on_notice.append(warnings.append)
    campaign.back_up("Opened")
    with campaign.transaction():
        now = proposals.tables_now(game, campaign.state)
        read = read_table(table, given.table, now)
        old, players = now.get(table.name, ()), table not in game.tables()
        proposal = proposals.propose(
            table, old, read.rows, read.fields, replace=given.replace, blanks_keep=players
        )
        actions: list[Action] = []
        proposals.enact(game, lambda: campaign.state, [proposal], actions.append)
        try:
            if actions:
                warnings += campaign.record(*actions, label=f"Import {table.name}").warnings
        except Refused as refusal:
            raise Refused(f"{given.table.name} is refused: {refusal} Nothing was imported.") from None
    warn([*read.notices, *warnings])
    print(f"{table.title}: {proposal.summary if actions else 'nothing changed'}.")
    return 0
