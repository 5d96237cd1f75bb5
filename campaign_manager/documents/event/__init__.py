"""An event's documents."""

from campaign_manager.documents import Builder, deferred
from campaign_manager.documents.rounds import round_documents


def _builders() -> dict[str, Builder]:
    from campaign_manager.documents import fixtures
    from campaign_manager.documents.event import lists, reference

    return {"standings": fixtures.build, "lists": lists.build, "reference": reference.build}


_document = deferred(_builders, "event")
DOCUMENTS = (
    _document("standings", "Standings"),
    *round_documents("event"),
    _document("lists", "Lists"),
    _document("reference", "Rules reference"),
)
