"""200 phones poll a served season while ten actions a second arrive, alone and then beside the window."""

import statistics
import threading
import time
from contextlib import closing, contextmanager
from pathlib import Path

from campaign_manager.campaign import Campaign
from campaign_manager.storage.keys import Keys
from tests.benchmarks.bench import Figure
from tests.support.phones import ask, connect, serving

_PHONES, _POLL, _ACTIONS_A_SECOND = 200, 2, 10  # a page polls every two seconds
_PAGES = ("/",) * 6 + ("/standings", "/standings", "/challenge", "/ledger")
_SECONDS, _LONGEST = 10, 60


def measure(bench):
    answers, writes, rates, memory, slowing = [], [], [], [], []
    for _ in range(min(bench.runs, 3)):
        season = bench.season()
        usual = bench.probe("phones", season)[1]
        with serving(season) as (process, port):
            with _crowd(Campaign.open(season), port) as (polls, actions):
                time.sleep(2 * _POLL)  # every phone has arrived
                polled, acted = len(polls), len(actions)
                time.sleep(_SECONDS)
                answers.append(_slowest_of_most(polls[polled:] + actions[acted:]))
                writes.append(_slowest_of_most(actions[acted:]))
                rates.append((len(actions) - acted) / _SECONDS)
                slowing.append(bench.probe("phones", season)[1] / usual)
            if (status := Path(f"/proc/{process.pid}/status")).exists():
                memory.append(
                    int(status.read_text(encoding="utf-8").partition("VmHWM:")[2].split()[0]) / 1024
                )
    yield Figure("95% of the answers to 200 phones, with ten actions a second", answers, 100)
    yield Figure("95% of those actions", writes)
    yield Figure("Actions that were taken", rates, unit=" a second")
    yield Figure("A result in the window meanwhile, against its usual time", slowing, 2, "×")
    if memory:
        yield Figure("The server's peak memory", memory, 100, " MB")


def _slowest_of_most(times):
    return statistics.quantiles(times, n=20)[-1]


@contextmanager
def _crowd(campaign, port):
    """The milliseconds of each poll and each action so far. The phones stop by themselves after a minute."""
    keys, players = Keys(campaign.id), list(campaign.state.players)
    polls, actions, faults, stop = [], [], [], threading.Event()

    def repeat(first, every, times, request):
        began = time.monotonic() + first
        with closing(connect(port)) as connection:
            for turn in range(int(_LONGEST / every)):
                if stop.wait(began + turn * every - time.monotonic()):
                    return
                asked = time.perf_counter()
                if (status := request(connection, turn).status) not in (200, 304):
                    faults.append(status)
                times.append((time.perf_counter() - asked) * 1000)

    def phone(number):
        key, known = keys.issue(players[number % len(players)]), {}

        def poll(connection, turn):
            response = ask(connection, _PAGES[number % len(_PAGES)], key, **known)[0]
            known["If_None_Match"] = response.headers.get("ETag", "")
            return response

        return threading.Thread(target=repeat, args=(number * _POLL / _PHONES, _POLL, polls, poll))

    def actor(number):
        key = keys.issue(players[number])

        def act(connection, turn):
            action = {"do": "attend", "player": players[number], "coming": bool(turn % 2)}
            return ask(connection, "/api/actions", key, action, Idempotency_Key=str(turn))[0]

        return threading.Thread(target=repeat, args=(number / _ACTIONS_A_SECOND, 1, actions, act))

    threads = [*map(phone, range(_PHONES)), *map(actor, range(_ACTIONS_A_SECOND))]
    for thread in threads:
        thread.start()
    try:
        yield polls, actions
    finally:
        stop.set()
        for thread in threads:
            thread.join()
    assert not faults, f"some requests were refused: {set(faults)}"
