from campaign_manager.exchange.player_lists import read_entrants, write_entrants


def pairs(text, **how):
    return [(entrant.name, entrant.side) for entrant in read_entrants(text, **how)]


def test_a_list_gathered_from_a_chat_and_a_spreadsheet_is_read_line_by_line():
    text = "Name\tHouse\n1. Ash, Vey\n\n- Bolt - Orlan\n李雷\tTessaly\nDart; Vey\nEcho"
    assert pairs(text) == [
        ("Ash", "Vey"),
        ("Bolt", "Orlan"),
        ("李雷", "Tessaly"),
        ("Dart", "Vey"),
        ("Echo", ""),
    ]


def test_a_doubtful_line_says_what_is_wrong_with_it():
    _, twice, commas = read_entrants("Ash, Vey\n ASH , Orlan\nBolt, Jr, Vey")
    assert twice.problem == "That name is on line 1 too."
    assert "in quotes" in commas.problem


def test_without_sides_a_comma_is_part_of_the_name():
    assert pairs("Bolt, Jr\nAsh\tleft over", sides=False) == [("Bolt, Jr", ""), ("Ash", "")]


def test_last_season_s_players_read_back_as_they_were():
    players = [("Bolt, Jr", "Vey; Minor"), ('Ash "Ace"', "Orlan"), ("1. Wing", "A - B"), ("R&D <b>", "=1+1")]
    assert pairs(write_entrants(players)) == players


def test_a_nickname_keeps_its_quotes_and_an_open_quote_swallows_no_line():
    assert pairs('"Ace" Ash, Vey\n"Bolt, Orlan\nComet, Vey') == [
        ('"Ace" Ash', "Vey"),
        ('"Bolt', "Orlan"),
        ("Comet", "Vey"),
    ]
