"""The papers of a league or a tournament that is played in rounds, for any game that has one."""

from campaign_manager.documents import Builder, Document, Option, deferred


def _builders() -> dict[str, Builder]:
    from campaign_manager.documents.rounds import bracket, certificates, pairings, slips, table_numbers

    return {
        "pairings": pairings.build,
        "result-slips": slips.build,
        "bracket": bracket.build,
        "table-numbers": table_numbers.build,
        "certificates": certificates.build,
    }


def round_documents(game: str) -> tuple[Document, ...]:
    document = deferred(_builders, game)
    return (
        document(
            "pairings", "Pairings", options=(Option("by-table", "By table"), Option("by-name", "By name"))
        ),
        document("result-slips", "Result slips"),
        document("bracket", "Bracket", landscape=True),
        document("table-numbers", "Table numbers"),
        document("certificates", "Certificates", landscape=True, options=(_EVERYBODY,)),
    )


_EVERYBODY = Option("everybody", "One for every player, not only the first three", usual=False, part=False)
