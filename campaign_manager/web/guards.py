"""What every request passes before it is looked at, and the headers of every answer."""

import ipaddress
import socket
import threading
import time
from collections.abc import Callable
from urllib.parse import urlsplit

from campaign_manager.journal.errors import BadInput

MOST_BYTES = 2_000_000
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_USUAL_PORTS = {"http": 80, "https": 443}
_MOST_COUNTED = 10_000


def public_address(url: str) -> str:
    """A public URL as a browser would name it in `Origin`."""
    try:
        parts = urlsplit(url.strip())
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        name = ""
    if not name or parts.scheme not in _USUAL_PORTS or parts.path.strip("/") or parts.query or parts.username:
        raise BadInput(
            f"“{url}” is not an address such as https://league.example.org, with no path after it."
        )
    suffix = "" if port in (None, _USUAL_PORTS[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{in_url(name)}{suffix}"


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


class Site:
    """The names that the server answers to. Another name may be a stranger's site, pointed at it."""

    def __init__(self, host: str = "127.0.0.1", public_url: str = "") -> None:
        self.public = public_address(public_url) if public_url else ""
        self.everywhere = host in ("0.0.0.0", "::")
        self._names = {"localhost", "127.0.0.1", "::1", host.lower(), urlsplit(self.public).hostname}
        if host not in ("localhost", "127.0.0.1", "::1"):
            own = socket.gethostname().lower()
            self._names |= {own, f"{own.partition('.')[0]}.local"}

    @property
    def secure(self) -> bool:
        return self.public.startswith("https:")

    def knows(self, host_header: str) -> bool:
        try:
            name = urlsplit(f"//{host_header}").hostname
            if name is None or "@" in host_header:
                return False
            # A bare address cannot be pointed elsewhere, and a laptop's changes with its network.
            return name in self._names or (self.everywhere and bool(ipaddress.ip_address(name)))
        except ValueError:
            return False

    def is_own(self, origin: str, host_header: str) -> bool:
        return origin.lower() in filter(None, (f"http://{host_header.lower()}", self.public))


class Rate:
    """Allows each caller a burst of requests, which refills over ten seconds."""

    def __init__(self, burst: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._clock = burst, clock
        self._left: dict[str, tuple[float, float]] = {}
        self._lock = threading.Lock()

    def allows(self, caller: str) -> bool:
        with self._lock:
            now = self._clock()
            left, then = self._left.pop(caller, (self._burst, now))
            left = min(self._burst, left + (now - then) * self._burst / 10)
            self._left[caller] = (left - 1 if left >= 1 else left, now)
            if len(self._left) > _MOST_COUNTED:
                del self._left[next(iter(self._left))]
            return left >= 1
