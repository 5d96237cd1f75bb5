"""Listens for phones, and backs the campaign up while it does."""

import errno
import logging
import socket
import sys
import threading
from collections.abc import Iterable
from typing import Any

from waitress.server import create_server

from campaign_manager.campaign import Campaign
from campaign_manager.journal.errors import BadInput
from campaign_manager.web.app import web_app
from campaign_manager.web.guards import MOST_BYTES, Site, in_url
from campaign_manager.web.served import Served

_BACK_UP_EVERY = 15 * 60  # seconds
# Each phone keeps a connection or two open. Windows cannot watch more than 512.
_MOST_CONNECTIONS = 500 if sys.platform == "win32" else 900
_SPARE_FILES = 100  # for the campaign, the keys and PDFs


class Server:
    """It has its port once it is made, and answers once `run` is called."""

    def __init__(
        self, campaign: Campaign[Any], host: str, ports: Iterable[int], public_url: str = ""
    ) -> None:
        self.served, self.site = Served(campaign), Site(host, public_url)
        listener = _listener(host, ports)
        self.port: int = listener.getsockname()[1]
        self.address = f"http://{in_url(socket.gethostname() if self.site.everywhere else host)}:{self.port}"
        proxy: dict[str, Any] = {"trusted_proxy": "127.0.0.1", "trusted_proxy_headers": {"x-forwarded-for"}}
        logging.getLogger("waitress").setLevel(
            logging.CRITICAL
        )  # it would name paths, and a card's holds a key
        # Waitress reads a whole request before a thread gets it, so a slow client holds up nobody.
        self._waitress = create_server(
            web_app(self.served, self.site),
            sockets=[listener],
            threads=3,
            ident="Campaign Manager",
            connection_limit=_room_for_connections(),
            channel_timeout=15,
            cleanup_interval=5,
            asyncore_use_poll=True,
            max_request_header_size=32_000,
            max_request_body_size=8 * MOST_BYTES,  # up to here, the refusal is in our own words
            **(proxy if public_url else {}),
        )

    def run(self, stop: threading.Event) -> None:
        """Serve until `stop` is set. The process should end afterwards, which frees the port."""
        threading.Thread(target=self._waitress.run, daemon=True).start()
        try:
            waited = 0
            while not stop.wait(1):  # short waits, since Windows delivers Ctrl+C only between them
                self.served.play_due()
                if (waited := waited + 1) % _BACK_UP_EVERY == 0:
                    self.served.back_up("While phones were served")
        finally:
            self.served.back_up("After phones were served")


def _room_for_connections() -> int:
    """Each connection is an open file, and macOS allows only 256 of those until more are asked for."""
    if sys.platform == "win32":
        return _MOST_CONNECTIONS
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _MOST_CONNECTIONS + _SPARE_FILES
    if 0 <= allowed < wanted:  # a negative limit is none
        wanted = wanted if ceiling < 0 else min(wanted, ceiling)
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
    return max(wanted - _SPARE_FILES, wanted // 2)


def _listener(host: str, ports: Iterable[int]) -> socket.socket:
    """Listen on the first of the ports that is free."""
    family, cause = socket.AF_INET6 if ":" in host else socket.AF_INET, ""
    for port in ports:
        try:
            return socket.create_server((host, port), family=family, backlog=1024)
        except (OSError, OverflowError, TypeError) as error:
            taken = getattr(error, "errno", 0) == errno.EADDRINUSE
            why = "another program is using it. Choose another with --port" if taken else error
            cause = f"Cannot listen on {host}, port {port}: {why}."
    raise BadInput(cause)
