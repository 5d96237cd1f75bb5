def test_a_few_letters_go_to_a_player(window, league, user):
    user.click(window, "History")
    with user.answering(lambda palette: user.type(palette, "r&d\n")):
        user.press(window, "Ctrl+K")
    assert league.state.players[window.page.screen_shown().subject].name == "R&D <b>"


def test_an_action_is_found_and_opened(window, user):
    with user.answering(
        lambda palette: user.type(palette, "adj\n"), lambda form: user.type(form, "ash\t1\n")
    ):
        user.press(window, "Ctrl+K")
    assert "Ash 26" in user.reads(window)


def test_the_arrows_choose_among_the_matches(window, user):
    def script(palette):
        user.type(palette, "view")
        user.press(palette, "Down")
        user.type(palette, "\n")

    with user.answering(script):
        user.press(window, "Ctrl+K")
    assert window.page.current == "history"


def test_what_cannot_be_done_says_why_and_stays_undone(window, user):
    def script(palette):
        user.type(palette, "crown\n")
        assert palette.isVisible()
        assert "The season is not over." in user.reads(palette)

    with user.answering(script):
        user.press(window, "Ctrl+K")
