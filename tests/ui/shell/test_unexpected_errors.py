from campaign_manager.games.silent_death.actions import Adjust
from ui.window.unexpected_errors import report


def test_an_unexpected_error_is_told_plainly_once_logged_and_survived(window, league, user, home):
    def faulty_moves():
        league.take(Adjust("Ash", 5, "Prize"))
        raise KeyError("a fault")

    said = []
    with user.answering(lambda dialog: said.append(user.reads(dialog))):
        for _ in range(3):
            try:
                window.page.session.play(faulty_moves)
            except KeyError as error:
                report(error)
    assert "Something went wrong" in said[0]
    assert "KeyError" not in said[0]
    assert "KeyError: 'a fault'" in (home / "logs" / "errors.log").read_text(encoding="utf-8")
    assert window.page.session.record(Adjust("Ash", 1, "Prize"))
    assert "Ash 26" in user.reads(window)
