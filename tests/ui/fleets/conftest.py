import pytest

from campaign_manager.library import Library
from tests.support.silent_death.fleets import held


@pytest.fixture
def open_builder(open_window, user):
    """Clicks through to the builder, with the test pack installed and these fleets in the library."""

    def opened(*fleets):
        library = Library()
        library.install("silent-death", held())
        for each in fleets:
            library.add(each)
        window = open_window()
        user.click(window, "Build a fleet")
        user.activate(window)
        return window

    return opened
