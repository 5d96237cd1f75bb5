"""Write one of a campaign's documents as a PDF, or list their names."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from campaign_manager.campaign import Campaign
from campaign_manager.cli.common import add_file, add_paper, chosen, names, spare, warn
from campaign_manager.cli.looking_back import add_as_of, public_state_as_of
from campaign_manager.documents import default_paper, documents_of, write_document
from campaign_manager.journal.errors import BadInput


def declare(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("document", metavar="DOCUMENT", nargs="?")
    parser.add_argument("-o", "--out", metavar="OUT.pdf", type=Path)
    add_paper(parser)
    add_as_of(parser)
    parser.add_argument("--only", metavar="NAME", default="", help="one player's or one battle's")
    for flag, words in (("with", "options to turn on"), ("without", "parts to leave out")):
        parser.add_argument(
            f"--{flag}", dest=f"{flag}_", metavar="A,B", action="extend", type=names, default=[], help=words
        )


def run(given: Namespace) -> int:
    campaign = Campaign.open(given.file)
    documents = {document.name: document for document in documents_of(campaign.game.key)}
    if given.document is None:
        if given.out:
            raise BadInput(f"Name the document to write. There are: {', '.join(documents)}.")
        print("\n".join(documents))
        return 0
    document = chosen(documents, given.document, "document")
    if given.out is None:
        raise BadInput(f"Say where the PDF goes, such as: -o {document.name}.pdf")
    state = public_state_as_of(campaign, given.as_of)
    out = spare(given.file, given.out)
    offered = {option.name: option.name for option in document.options}
    if not offered and (given.with_ or given.without_):
        raise BadInput(f"The document “{document.name}” has no parts to choose from.")
    changes = {
        chosen(offered, name, "option"): is_on
        for named, is_on in ((given.with_, True), (given.without_, False))
        for name in named
    }
    from campaign_manager.documents.links import linked

    paper, document = given.paper or default_paper(), linked(document, campaign.id)
    warn(write_document(document, state, out, paper, only=given.only, options=document.chosen(changes)))
    return 0
