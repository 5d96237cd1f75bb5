"""The parts and layouts that can be chosen when printing for a night."""

from campaign_manager.documents import Option

TWO_TO_A_PAGE = Option("two-to-a-page", "Two battle sheets to a page", usual=False, part=False)
NIGHT = (
    Option("standings", "Standings"),
    Option("sheets", "Tonight's battle sheets"),
    Option("blanks", "Two blank sheets"),
    Option("tables", "Roll tables"),
    Option("holdings", "What each holds"),
    Option("waiting", "Still to settle"),
    TWO_TO_A_PAGE,
)
