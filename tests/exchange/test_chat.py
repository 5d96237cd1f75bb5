from campaign_manager.exchange.chat import messages
from campaign_manager.games.common.bulletin import Group, Item, Section


def test_a_roster_in_a_chat_states_its_total():
    roster = Group("Ann: Raiders", [Item("Scouts", tag="2×", figure="280")], "280 of 300")
    (message,) = messages(Section("Fleets", groups=[roster]), "Club", "Week 1")
    assert message.text == "**Club: Fleets** · Ann: Raiders · 280 of 300\n- **2×** Scouts · 280"
