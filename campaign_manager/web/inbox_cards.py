"""The inbox as one player meets it: what they are asked to confirm, and what became of what was sent."""

from datetime import timedelta
from typing import Any

from campaign_manager.journal.inbox import Waiting, objection
from campaign_manager.web.parts import Button, Card, Field, Form
from campaign_manager.web.plug import Visit

_DISMISSAL_SHOWN = timedelta(days=2)


def inbox_card(visit: Visit[Any], item: Waiting) -> Card | None:
    """An item's card, if it is still open and concerns the viewer."""
    inbox, person, sender = visit.inbox, visit.person, item.sent.author
    if person is None:
        return None
    if inbox.may_settle(item, person):
        return _to_confirm(visit, item)
    if not inbox.is_open(item) or not inbox.concerns(item, person.player):
        return None
    own = sender.player == person.player
    waits = f"It counts once {inbox.in_words(inbox.waits_for(item))} confirms it."
    lines = [waits if own else f"{sender.name} sent this. {waits}"]
    if inbox.permit(type(item.action)).approved:  # only its details tell one such request from another
        lines = [*inbox.preview(item.action, visit.viewer).details, *lines]
    back = Button("Take it back", post=f"/api/inbox/{item.id}/withdraw")
    if item.dispute:
        return Card(
            item.id,
            item.sent.remark,
            lines,
            problems=[objection(item.dispute.author.name, item.dispute.remark)],
        )
    return Card(item.id, item.sent.remark, lines, [back] if own else [])


def cards_about(visit: Visit[Any], **fields: object) -> list[Card]:
    """The cards of the items whose actions have these values, such as one battle's."""
    return [card for item in visit.waiting_with(**fields) if (card := inbox_card(visit, item))]


def dismissal_cards(visit: Visit[Any]) -> list[Card]:
    """Tells the viewer for a while that the scorekeeper dismissed the last thing that they sent."""
    if not (found := visit.inbox.dismissals().get(visit.viewer)):
        return []
    sent, dismissal = found
    if visit.campaign.clock() - dismissal.at > _DISMISSAL_SHOWN:
        return []
    return [Card(sent.item, sent.remark, problems=["The scorekeeper dismissed what you sent."])]


def _to_confirm(visit: Visit[Any], item: Waiting) -> Card:
    decision, route = visit.inbox.preview(item.action, visit.viewer), f"/api/inbox/{item.id}"
    right = Button("That's right", post=f"{route}/confirm", primary=True, why_not=decision.why_not)
    remark = Field("text", ("remark",), "What is wrong? (optional)")
    wrong = Form("Tell the scorekeeper", [remark], post=f"{route}/dispute", fold="That's wrong")
    lines = [f"{item.sent.author.name} says so, and asks you to confirm it.", *decision.details]
    return Card(item.id, decision.summary, [*lines, *decision.warnings], [right], [wrong])
