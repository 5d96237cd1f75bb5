"""Make a club, or copy campaigns' results into one."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from campaign_manager.cli.common import complain, warn


def declare(parser: ArgumentParser) -> None:
    verbs = parser.add_subparsers(dest="verb", required=True, metavar="VERB")
    new = verbs.add_parser("new", help="make an empty club")
    add = verbs.add_parser("add", help="copy campaigns in, in place of the club's earlier copies")
    update = verbs.add_parser("update", help="copy in every season whose file has changed")
    demo = verbs.add_parser(
        "demo", help="write the demo club, and beside it the campaigns that it has running"
    )
    for each in (new, add, update, demo):
        each.add_argument("file", metavar="FILE", type=Path, help="a .club file")
    new.add_argument("--name", help="default: the file's name")
    add.add_argument(
        "campaigns", metavar="CAMPAIGN", nargs="+", type=Path, help="a file, or a folder of them"
    )


def run(given: Namespace) -> int:
    from campaign_manager.clubs import keeping
    from campaign_manager.clubs.following import SeasonFiles
    from campaign_manager.clubs.reading import read_all

    if given.verb == "new":
        print(f"Made {keeping.create_club(given.file, given.name or given.file.stem).path}.")
        return 0
    if given.verb == "demo":
        print(f"Wrote the demo to {keeping.create_demo_club(given.file).path}.")
        return 0
    club = keeping.open_club(given.file)
    if given.verb == "add":
        haul = read_all(given.campaigns)
        found, problems = list(haul.seasons), list(haul.problems)
        warn(haul.twins)
    else:
        files = SeasonFiles(club)
        found = list(filter(None, files.changed()))
        problems = [f"{club.state.seasons[each].about.name}: {why}" for each, why in files.problems.items()]
    if outcome := keeping.add(club, found):
        print("\n".join(f"{placing.entry.summary}." for placing in outcome.step.placings))
        warn(outcome.warnings)
    elif not problems:
        print(f"{club.name} is up to date already.")
    for problem in problems:
        complain(problem)
    if problems:
        complain("The club keeps all that it had from any file that could not be read.")
    return 2 if problems else 0
