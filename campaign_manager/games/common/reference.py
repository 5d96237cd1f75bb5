"""A game's rules as a campaign plays them, for its `rules` view and its reference sheet."""

from collections.abc import Iterable, Mapping

from campaign_manager.journal.records import Record


class RuleLine(Record):
    topic: str
    rule: str


def rule_lines(topics: Mapping[str, Iterable[str]]) -> list[RuleLine]:
    return [RuleLine(topic, rule) for topic, rules in topics.items() for rule in rules]
