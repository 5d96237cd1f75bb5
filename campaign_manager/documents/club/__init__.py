"""The club's documents."""

from campaign_manager.documents import Builder, Option, deferred


def _builders() -> dict[str, Builder]:
    from campaign_manager.documents.club import boards, people, yearbook

    return {
        "yearbook": yearbook.build,
        "honours": boards.build_honours,
        "ratings": boards.build_ratings,
        "careers": people.build,
    }


_document = deferred(_builders, "club")
_PARTS = (
    Option("cover", "Cover"),
    Option("honours", "Champions"),
    Option("ratings", "Ratings"),
    Option("records", "Records"),
    Option("seasons", "Seasons"),
    Option("players", "Players"),
)
DOCUMENTS = (
    _document("yearbook", "Yearbook", options=_PARTS),
    _document("honours", "Honours board"),
    _document("ratings", "Ratings"),
    _document("careers", "Careers"),
)
