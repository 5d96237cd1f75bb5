"""The public pages of every game: its published page, cut into pieces that suit a phone, and its rules."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from campaign_manager.exchange.figures import draw_chart, draw_map
from campaign_manager.exchange.web_page import name_of
from campaign_manager.games.common.bulletin import Bulletin, Item, Section, grouped
from campaign_manager.web.parts import Block, Button, Links, Page, Part, Picture
from campaign_manager.web.plug import Missing

T = TypeVar("T")
_MOST_LETTERS = 45_000  # on one page, counting the markup
_MARKUP = 130  # about one line's


def standings_page(news: Bulletin) -> Page:
    links = [Button(each.title, link=f"/news/{name_of(each)}") for each in news.sections[1:]]
    if news.chart:
        links.insert(0, Button(news.chart.title, link="/news/chart"))
    if news.map and news.map.spots:
        links.insert(0, Button(news.map.title, link="/news/map"))
    first = (
        _paged(news.sections[0], 0) if news.sections else [Part("Standings", empty="Nobody has joined yet.")]
    )
    return Page("Standings", [*first, Links("More", links)], note=_note(news))


def news_page(news: Bulletin, path: str) -> Page:
    name, _, page = path.partition("/")
    if name == "chart" and news.chart:
        return Page(news.chart.title, [Picture(chart=draw_chart(news.chart))])
    if name == "map" and news.map and news.map.spots:
        return Page(news.map.title, [Picture(map=draw_map(news.map))], note=_note(news))
    if (section := next((each for each in news.sections if name_of(each) == name), None)) is None:
        raise Missing("There is nothing of that name to read yet.")
    return Page(section.title, _paged(section, page_index(page)), note=_note(news))


def rules_page(rules: Sequence[Any]) -> Page:
    topics = grouped((line.topic, Item(line.rule)) for line in rules)
    return Page("Rules", [Section("Rules", groups=topics, first_open=True)])


def page_index(text: str) -> int:
    return int(text) - 1 if text.isdecimal() and len(text) < 6 else 0


def paged(section: Section, index: int, path: str) -> list[Block]:
    """One page of a section, with links to its other pages if it is long."""
    grid = section.grid
    groups = (
        replace(group, items=items, title=f"{group.title}, continued" if place else group.title)
        for group in section.groups
        for place, items in enumerate(_in_runs(group.items, lambda item: _size([item])) or [[]])
    )
    blank = replace(section, grid=None, items=(), groups=())
    pages = [
        *(
            replace(blank, grid=replace(grid, rows=run))
            for grid in filter(None, [grid])
            for run in _rows(grid.rows)
        ),
        *(replace(blank, items=run) for run in _in_runs(section.items, lambda item: _size([item]))),
        *(
            replace(blank, groups=run)
            for run in _in_runs(list(groups), lambda group: 200 + _size(group.items))
        ),
    ]
    whole = _size(section.items) + sum(200 + _size(group.items) for group in section.groups)
    if len(pages) < 2 or whole + sum(map(_row_size, grid.rows if grid else ())) <= _MOST_LETTERS:
        return [section]
    index = min(max(index, 0), len(pages) - 1)
    links = [
        Button(
            f"{page.groups[0].title} …" if page.groups else f"Page {place + 1}", link=f"{path}/{place + 1}"
        )
        for place, page in enumerate(pages)
        if place != index
    ]
    return [pages[index], Links(f"This is page {index + 1} of {len(pages)}", links)]


def _paged(section: Section, index: int) -> list[Block]:
    return paged(section, index, f"/news/{name_of(section)}")


def _rows(rows: Sequence[Sequence[str]]) -> list[list[Sequence[str]]]:
    return _in_runs(rows, _row_size)


def _row_size(row: Sequence[str]) -> int:
    return sum(35 + len(cell.encode()) for cell in row)


def _size(items: Sequence[Item]) -> int:
    return sum(_MARKUP + len(f"{item.text}{item.note}{item.quote}".encode()) for item in items)


def _in_runs(things: Sequence[T], size: Callable[[T], int]) -> list[list[T]]:
    runs: list[list[T]] = []
    room = 0
    for thing in things:
        if (room := room - size(thing)) < 0:
            runs.append([])
            room = _MOST_LETTERS - size(thing)
        runs[-1].append(thing)
    return runs


def _note(news: Bulletin) -> str:
    return f"{news.withheld} {news.note}".strip()
