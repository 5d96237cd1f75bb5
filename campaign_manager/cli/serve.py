"""Serve a campaign to players' phones, until Ctrl+C."""

import os
import signal
import sys
import threading
from argparse import SUPPRESS, ArgumentParser, BooleanOptionalAction, Namespace
from contextlib import suppress

from campaign_manager.campaign import Campaign
from campaign_manager.cli.common import add_file, add_paper, complain
from campaign_manager.games import GAMES
from campaign_manager.journal.errors import BadInput

_USUAL_PORT = 8470


def declare(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1; 0.0.0.0 is every network")
    parser.add_argument("--port", metavar="N", type=int, help=f"default: {_USUAL_PORT}; 0 is any free one")
    parser.add_argument("--public-url", metavar="URL", default="", help="the address of a proxy in front")
    parser.add_argument(
        "--members-only", action=BooleanOptionalAction, help="even reading needs a key; it is remembered"
    )
    add_paper(parser)
    # The window runs this command as a child, which prints a line at each change and ends with its input.
    parser.add_argument("--for-window", choices=("campaign", "demo"), help=SUPPRESS)


def run(given: Namespace) -> int:
    from campaign_manager.storage.keys import Keys
    from campaign_manager.web.server import Server

    campaign, stop = Campaign.open(given.file), threading.Event()
    if campaign.game.key not in GAMES:
        raise BadInput(f"{given.file} is not a campaign. Serve one of its seasons.")
    campaign.on_notice.append(complain)
    campaign.backs_up, keys = given.for_window != "demo", Keys(campaign.id)
    ports = [_USUAL_PORT if given.port is None else given.port]
    if given.for_window and given.port is None:
        ports = [keys.serving().port or _USUAL_PORT, *range(_USUAL_PORT, _USUAL_PORT + 10), 0]
    server = Server(campaign, given.host, ports, given.public_url)
    server.served.paper = given.paper
    if given.members_only is not None:
        keys.change_serving(members_only=given.members_only)
    if given.for_window:
        campaign.on_change.append(_tell_window)
        threading.Thread(target=_wait_for_window, args=(_take_input(), stop), daemon=True).start()
    elif server.site.public or given.host != "127.0.0.1":
        keys.change_serving(address=server.site.public or server.address)
    campaign.back_up("Before phones were served")
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda number, frame: stop.set())
    print(server.address, flush=True)
    if not given.for_window:
        complain(f"Serving {campaign.name} at {server.site.public or server.address}. Ctrl+C stops it.")
    server.run(stop)
    return 0


def _tell_window() -> None:
    with suppress(OSError):
        os.write(sys.stdout.fileno(), b"changed\n")


def _take_input() -> int:
    """Move the window's pipe off standard input.

    On Windows, a library that looks at standard input as it loads would hang behind our waiting read.
    """
    pipe = os.dup(sys.stdin.fileno())
    with open(os.devnull, "rb") as nothing:  # noqa: PTH123
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    return pipe


def _wait_for_window(pipe: int, stop: threading.Event) -> None:
    with suppress(OSError):
        while os.read(pipe, 100):
            pass
    stop.set()
