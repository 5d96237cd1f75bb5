from campaign_manager.games.silent_death.actions import Adjust


def adjusting(user, window, script):
    with user.answering(script):
        user.press(window, "Ctrl+J")


def test_the_consequence_shows_while_typing_and_enter_records_it(window, user):
    def script(dialog):
        assert not dialog.confirm_button.isEnabled()
        user.type(dialog, "bo\t7")
        assert "Bolt" in dialog.summary.text()
        assert "+7" in dialog.summary.text()
        user.type(dialog, "\n")

    adjusting(user, window, script)
    assert "Bolt 32" in user.reads(window)


def test_escape_warns_of_what_was_typed_and_writes_nothing(window, league, user):
    head = league.journal.head

    def script(dialog):
        user.type(dialog, "bo\t7")
        user.press(dialog, "Esc")
        assert "Press Escape again" in user.reads(dialog)
        user.press(dialog, "Esc")
        assert not dialog.isVisible()

    adjusting(user, window, script)
    assert league.journal.head == head


def test_a_problem_shows_beside_its_field_and_can_be_allowed_only_with_a_reason(window, league, user):
    def script(dialog):
        user.type(dialog, "ash\t0\t-3\n")
        assert "holds only" in dialog.challenges_row.problem.text()
        user.click(dialog, "Allow it anyway")
        user.type(dialog, "\n")
        assert dialog.confirm_button.why_not == "Give a reason for allowing it."
        user.type(dialog, "Agreed by all\n")

    adjusting(user, window, script)
    assert league.journal.timeline[-1].waiver.reason == "Agreed by all"


def test_the_preview_follows_a_change_made_elsewhere(window, league, user):
    def script(dialog):
        user.type(dialog, "ash\t0\t-3")
        assert not dialog.confirm_button.isEnabled()
        league.record(Adjust("Ash", 0, "Gift", challenges=1))
        assert dialog.confirm_button.isEnabled()

    adjusting(user, window, script)


def test_a_failed_write_keeps_the_dialog_open_with_what_was_typed(window, league, user):
    def script(dialog):
        league.path.unlink()
        user.type(dialog, "ash\t4\n")
        assert dialog.isVisible()
        assert "Not saved" in user.reads(dialog)
        assert dialog.cp.value() == 4

    adjusting(user, window, script)
