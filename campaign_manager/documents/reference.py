"""The parts of any game's rules reference: blocks for `Sheet.columns_on_this_page`."""

from collections.abc import Iterable
from itertools import groupby

from reportlab.platypus import Flowable

from campaign_manager.documents.sheet import Sheet
from campaign_manager.documents.styles import HEADING
from campaign_manager.games.common.reference import RuleLine

_TOPIC = HEADING.sized(12)


def topic(sheet: Sheet, title: str, *parts: Flowable) -> list[Flowable]:
    return [sheet.typesetter.heading(title, _TOPIC), *parts]


def topics(sheet: Sheet, rules: Iterable[RuleLine]) -> list[list[Flowable]]:
    return [
        topic(sheet, title, *(sheet.typesetter.bullet(line.rule) for line in lines))
        for title, lines in groupby(rules, lambda line: line.topic)
    ]
