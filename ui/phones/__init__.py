"""Players' phones, as the scorekeeper meets them: the server, who is in, and the inbox."""

from typing import Any

from ui.shell.plug import Screen, ScreenSpec
from ui.shell.session import Session


def _screen(session: Session[Any]) -> Screen[Any]:
    from ui.phones.screen import PhonesScreen

    return PhonesScreen(session)


PHONES = ScreenSpec("phones", "Phones", "phone", _screen)
