"""A game's bulletin: its own, or else one made from its standings and the usual views."""

from msgspec.structs import replace

from campaign_manager.exchange.corrections import amendments, corrections_section, with_marks
from campaign_manager.exchange.views import shown_fields, text_of, title_of
from campaign_manager.games.common.bulletin import Bulletin, Grid, Heading, Section
from campaign_manager.games.common.view import View
from campaign_manager.games.common.words import placed
from campaign_manager.games.game import Game
from campaign_manager.journal.rules import S
from campaign_manager.journal.timeline import Journal

_FOR_A_CHAT = ("fixtures", "results", "battles", "fleets")
_USUAL = (*_FOR_A_CHAT, "ledger")
_ON_A_PHONE = 4  # columns


def bulletin_of(game: Game[S], state: S, journal: Journal | None = None) -> Bulletin:
    """It has only the sections that hold something. With the journal, it tells of corrections too."""
    whole = game.bulletin(state) if game.bulletin else _usual(game, state)
    made = amendments(journal, whole.code_of) if journal else []
    sections = [with_marks(section, made) for section in whole.sections]
    after_results = next((n + 1 for n, section in enumerate(sections) if section.results), len(sections))
    sections.insert(after_results, corrections_section(made))
    return replace(whole, sections=[section for section in sections if section.filled])


def _usual(game: Game[S], state: S) -> Bulletin:
    headings = Heading("#", number=True), Heading("Name"), Heading("Score", number=True), Heading("")
    table = game.placings(state)
    ranks = [each.rank for each in table]
    rows = [[placed(each.rank, ranks), each.name, each.score, each.record] for each in table]
    others = (
        Section(title_of(name), _grid(game.views[name], state), chat=name in _FOR_A_CHAT)
        for name in _USUAL
        if name in game.views
    )
    return Bulletin([Section("Standings", Grid(headings, rows), chat=True), *others])


def _grid(view: View[S], state: S) -> Grid:
    rows = view.rows(state)
    fields = [field for field in shown_fields(view.row) if any(text_of(getattr(row, field)) for row in rows)]
    headings = [
        Heading(title_of(field), type(getattr(rows[0], field)) is int, at >= _ON_A_PHONE)
        for at, field in enumerate(fields)
    ]
    return Grid(headings, [[text_of(getattr(row, field)) for field in fields] for row in rows])
