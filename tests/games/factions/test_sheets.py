from campaign_manager.__main__ import main


def imported(ref, capsys, table, text):
    sheet = ref.campaign.path.with_name("sheet.csv")
    sheet.write_text(text, encoding="utf-8")
    main(["import", str(ref.campaign.path), table, str(sheet)])
    ref.campaign.refresh()
    return capsys.readouterr().err


def test_a_sheet_of_names_alone_is_told_what_to_add(ref, capsys):
    assert "Add a column headed “Faction”" in imported(
        ref, capsys, "players", "First Name,Last Name\nAnn,Vale\n"
    )
    imported(ref, capsys, "players", "First Name,Last Name,Faction\nAnn,Vale,Grey\n")
    assert ("Grey", "Ann Vale") in [(each.name, each.leader) for each in ref.galaxy.factions.values()]


def test_a_sheets_decimal_scores_are_rounded_with_a_notice(ref, capsys):
    sheet = "Name;Faction;System;Kind;Score\nSpire;Red;Mark;IP;46,5\nMill;Red;Mark;IP;3.0\n"
    assert "rounded to a whole number: 46.5 to 47." in imported(ref, capsys, "entries", sheet)
    assert ref.store("Mark", "Red").ip == 50
