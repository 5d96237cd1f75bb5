"""Phones that ask a campaign's server, in this process or in one of its own on loopback."""

import http.client
import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from campaign_manager.campaign import Campaign
from campaign_manager.storage.keys import Keys
from campaign_manager.web.app import web_app
from campaign_manager.web.guards import Site
from campaign_manager.web.served import Served

CHECKOUT = Path(__file__).parents[2]


def key_for(campaign, name, **more):
    player = next(each for each in campaign.game.players(campaign.state) if each.name == name)
    return Keys(campaign.id).issue(player.id, **more)


class Venue:
    """The server on a file, without a socket."""

    def __init__(self, path, site=None):
        self.campaign = Campaign.open(path)
        self.served = Served(self.campaign)
        self.app = web_app(self.served, site or Site())

    def phone(self, name="", key="", **more):
        self.campaign.refresh()
        return Phone(self.app.test_client(), key_for(self.campaign, name, **more) if name else key)


class Phone:
    def __init__(self, client, key):
        self.client, self.key = client, key

    def get(self, path, **headers):
        return self.client.get(path, headers=_headers(self.key, headers))

    def post(self, path, body=None, **headers):
        data = body if isinstance(body, bytes) else json.dumps({} if body is None else body)
        return self.client.post(path, data=data, headers=_headers(self.key, headers))

    def send(self, action, status=200, **headers):
        answer = self.post("/api/actions", action, **headers)
        assert answer.status_code == status, answer.text
        return answer.json

    def settle(self, item, how="confirm", **body):
        return self.post(f"/api/inbox/{item}/{how}", body).status_code

    def inbox(self):
        return [row["id"] for row in self.get("/api/inbox").json]


def _headers(key, more):
    named = {name.replace("_", "-"): value for name, value in more.items()}
    return ({"Authorization": f"Bearer {key}"} if key else {}) | named


@contextmanager
def serving(path, *flags):
    """The real `serve` on loopback. It gives the process and its port."""
    command = [sys.executable, "-m", "campaign_manager", "serve", str(path), "--port", "0", *flags]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=CHECKOUT, text=True, **pipes) as process:
        try:
            address = process.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            yield process, int(address.rpartition(":")[2])
        finally:
            process.kill()


def connect(port):
    return http.client.HTTPConnection("127.0.0.1", port, timeout=20)


def ask(connection, path, key="", body=None, **headers):
    """The response, and its content."""
    data = None if body is None else json.dumps(body)
    connection.request("GET" if body is None else "POST", path, data, _headers(key, headers))
    response = connection.getresponse()
    return response, response.read()
