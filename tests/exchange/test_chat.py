from campaign_manager.exchange.chat import messages
from campaign_manager.games.common.bulletin import Group, Item, Section


def test_a_roster_in_a_chat_states_its_total():
    roster = Group("Ann: Raiders", [Item("Scouts", tag="2×", figure="280")], "280 of 300")
    (message,) = messages(Section("Fleets", groups=[roster]), "Club", "Week 1")
    assert message.text == "**Club: Fleets** · Ann: Raiders · 280 of 300\n- **2×** Scouts · 280"


def test_a_groups_message_is_listed_under_its_section_whatever_the_group_is_called():
    groups = [Group(title, [Item("Scouts")]) for title in ("Ann", "Fleets of Ann")]
    found = messages(Section("Fleets", items=[Item("All in")], groups=groups), "Club", "Week 1")
    assert [message.full_title for message in found] == ["Fleets", "Fleets: Ann", "Fleets: Fleets of Ann"]
