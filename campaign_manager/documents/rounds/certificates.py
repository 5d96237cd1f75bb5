"""Certificates for the first three, or for everybody who played."""

from campaign_manager.documents.certificate import Certificate, add_certificate
from campaign_manager.documents.sheet import Sheet
from campaign_manager.games.common.fixtures import stages, views
from campaign_manager.games.common.fixtures.state import HasClub
from campaign_manager.games.common.words import counted, listed

_PLACES = {1: "Champion", 2: "Second place", 3: "Third place"}


def build(sheet: Sheet, state: HasClub, only: str) -> None:
    club = state.club
    rows = [row for row in views.standings(club) if not row.withdrawn and (row.games or row.byes)]
    wanted = club.player(only).id if only else ""
    # Counted afresh, since a drop-out keeps their rank but gets no title.
    places = [1 + sum(other.rank < row.rank for other in rows) for row in rows]
    chosen = [
        (place, row)
        for place, row in zip(places, rows, strict=True)
        if (row.player_id == wanted if wanted else place in _PLACES or "everybody" in sheet.options)
    ]
    if not chosen:
        sheet.notice("Certificates appear here once there are results.")
    proviso = "" if stages.is_finished(club) else "Provisional"
    for place, row in chosen:
        honour = _PLACES.get(place, f"Place {place}")
        honour = f"Joint {honour.lower()}" if places.count(place) > 1 else honour
        record = listed(
            (counted(row.wins, "win"), counted(row.draws, "draw"), counted(row.losses, "loss", "losses"))
        )
        citation = f"With {record}, in a field of {len(club.players)}."
        affiliation = " · ".join(filter(None, (row.faction, row.club)))
        words = (
            "This is to certify that",
            row.player,
            "has earned the honour of",
            honour,
            citation,
            "Organiser",
        )
        add_certificate(sheet, Certificate("crown" if place == 1 else "star", *words, affiliation, proviso))
