"""The printable documents of each game. reportlab is slow to import, so it waits until one is written."""

import linecache
import locale
import os
import re
from collections.abc import Callable, Collection, Mapping
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from campaign_manager.documents.paper import Paper as Paper
from campaign_manager.files import replacing
from campaign_manager.journal.decision import Impossible
from campaign_manager.journal.errors import BadInput, UserError
from campaign_manager.journal.records import Record
from campaign_manager.kinds import KINDS

if TYPE_CHECKING:
    from campaign_manager.documents.sheet import Sheet

# Fills a blank sheet from a game's state, and a text that narrows it to one player or battle unless empty.
# The builder of one fleet's document takes the fleet and its game's catalogue instead.
Builder = Callable[["Sheet", Any, Any], None]

_LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "PR", "BZ", "CL", "CO", "CR", "GT", "NI", "PA", "SV", "VE"}
_LETTER_COUNTRIES_ON_WINDOWS = ("United States", "Canada", "Mexico", "Philippines")


class Option(Record):
    """A part of a document that can be left out, or another way to lay it out."""

    name: str
    title: str
    usual: bool = True
    part: bool = True


class Document(Record):
    name: str
    title: str
    build: Builder
    landscape: bool = False
    options: tuple[Option, ...] = ()
    game: str = ""  # the key of the game whose title, period and credit its pages carry

    def chosen(self, changes: Mapping[str, bool]) -> frozenset[str]:
        """The names of the options that are on: the usual ones, as far as `changes` does not differ."""
        return frozenset(each.name for each in self.options if changes.get(each.name, each.usual))


def deferred(builders: Callable[[], Mapping[str, Builder]], game: str) -> Callable[..., Document]:
    """Makes a game's `Document`s without their builders, which `builders` imports when one is written."""

    def document(name: str, title: str, **more: Any) -> Document:
        return Document(name, title, lambda *arguments: builders()[name](*arguments), game=game, **more)

    return document


def default_paper(country: str = "") -> Paper:
    """The paper that is usual where the user lives. `country`, such as US, counts if the locale has none."""
    named = (os.environ.get(variable) for variable in ("LC_ALL", "LC_PAPER", "LANG"))
    place = next(filter(None, named), None) or locale.setlocale(locale.LC_CTYPE)
    if in_locale := re.search(r"[_-]([A-Z]{2})\b", place):
        country = in_locale[1]
    if country:
        return "letter" if country in _LETTER_COUNTRIES else "a4"
    return "letter" if any(name in place for name in _LETTER_COUNTRIES_ON_WINDOWS) else "a4"


def documents_of(game_key: str) -> tuple[Document, ...]:
    return KINDS[game_key].part("campaign_manager.documents.{game}:DOCUMENTS")() if game_key in KINDS else ()


def write_document(
    document: Document,
    state: Any,
    path: Path,
    paper: Paper,
    today: date | None = None,
    only: str = "",
    options: Collection[str] | None = None,
) -> list[str]:
    """Write one of a campaign's documents as a PDF, and return warnings for the user."""
    chosen = document.chosen({}) if options is None else frozenset(options)
    if (parts := {each.name for each in document.options if each.part}) and not parts & chosen:
        raise BadInput("Every part is left out. Choose at least one to print.")

    def fill(sheet: "Sheet") -> None:
        sheet.options = chosen
        if document.game:
            game = KINDS[document.game].load()
            sheet.game, sheet.moment = game.full_title or KINDS[game.key].title, game.period(state)
            sheet.credit = game.credit(state)
            sheet.typesetter.names += [
                name for each in game.players(state) for name in (each.name, each.person)
            ]
        try:
            document.build(sheet, state, only)
        except Impossible as problem:  # `only` names nothing
            raise UserError(str(problem)) from problem

    return write_pages(
        fill,
        path,
        paper,
        title=document.title,
        owner=state.name,
        today=today,
        landscape=document.landscape,
    )


def write_pages(
    fill: Callable[["Sheet"], None],
    path: Path,
    paper: Paper,
    *,
    title: str,
    owner: str = "",
    today: date | None = None,
    landscape: bool = False,
) -> list[str]:
    """Write whatever `fill` puts on a blank sheet. `owner` is the campaign or fleet that each page names."""
    from campaign_manager.documents.sheet import Sheet

    linecache.clearcache()  # in the window, PySide has left reportlab's source there: 4 MB
    sheet = Sheet(title, owner, paper, today or datetime.now().astimezone().date(), landscape=landscape)
    sheet.typesetter.names.append(owner)
    fill(sheet)
    with replacing(path) as draft:
        draft.write_bytes(sheet.to_pdf())
    return sheet.warnings()
