"""The longest that each request keeps the event loop, on the worst nights, in processor time."""

import asyncio
import gc
import json
import random
import time
from collections import defaultdict
from contextlib import closing, contextmanager
from math import inf

from benchmarks.stress import pests
from benchmarks.stress.rig import LOOPBACK
from lcr import Store
from lcr.server.app import create_app
from lcr.server.http.site import Site
from lcr.server.party.addresses import Addresses
from lcr.server.public import garbage
from lcr.server.public.options import Options
from lcr.server.public.setup import public_setup
from lcr.server.tables.keys import owner_key
from lcr.server.tables.venue import Venue


async def _ask(app, host, method, path, command=None):
    """Its status, and its longest stretch. A stream is read as far as its first view."""
    unread, sent, longest = [json.dumps(command).encode() if command else b""], [], 0

    async def receive():
        while not unread and len(sent) < 2:
            await asyncio.sleep(0)
        return (
            {"type": "http.request", "body": unread.pop()}
            if unread
            else {"type": "http.disconnect"}
        )

    async def send(message):
        sent.append(message)

    headers = [
        (name.lower().encode(), it.encode()) for name, it in (host | {"Host": LOOPBACK}).items()
    ]
    scope = {
        "type": "http",
        "method": method,
        "path": path,
        "query_string": b"",
        "headers": headers,
    }
    asking = asyncio.create_task(app(scope, receive, send))
    while not asking.done():
        began = time.thread_time()
        await asyncio.sleep(0)
        longest = max(longest, time.thread_time() - began)
    await asking
    return sent[0]["status"], longest


@contextmanager
def _collecting_as_a_server_does():
    usual = gc.get_threshold()
    gc.collect()
    gc.set_threshold(*garbage.THRESHOLDS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


async def stretches(home, share=0.9):
    nights, longest = pests.worst_nights(share), defaultdict(float)
    tables, setup = pests.keep_tables(home, nights), public_setup(Options(stakes=True))
    setup.limits.loop_an_address = inf  # nobody else is waiting
    with (
        _collecting_as_a_server_does(),
        Store(home / "lcr.db") as store,
        closing(Venue(setup, store, owner_key(home, "serve"))) as venue,
    ):
        app = create_app(Site(venue, Addresses(LOOPBACK, 0)))
        await _ask(app, {}, "GET", "/healthz")
        for name, night in nights.items():
            path, host = tables[name]
            deeds = pests.deeds(random.Random(1), path, night)
            del deeds["explorer"]
            if name != "most seats":  # since it does not depend on the night
                del deeds["new hall"]
            deeds = {"load": deeds["screen"]} | deeds
            deeds["settle up"] = "POST", f"{path}/commands", {"do": "close"}
            deeds["last screen"] = deeds["screen"]
            deeds["last amendment"] = "POST", f"{path}/commands", {"do": "void", "game": 1}
            for deed, request in deeds.items():
                status, took = await _ask(app, host, *request)
                assert (status >= 400) == (deed in ("unknown winner", "rename", "wrong code")), deed
                longest[f"{deed} ms"] = max(longest[f"{deed} ms"], 1000 * took)
    return longest | {"longest ms": max(longest.values())}
