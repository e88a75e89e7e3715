"""A real server on loopback, and the people who talk to it over HTTP."""

import json
import secrets
import ssl
import threading
from contextlib import ExitStack, contextmanager
from unittest import mock

import httpx

from lcr.server.app import create_api
from lcr.server.http.site import Site
from lcr.server.public.options import Options
from lcr.server.running import open_public_server, open_server
from lcr.server.tables.worker import ThreadWorker

PATIENCE = 90  # seconds; only a failing test, or a first compile on a busy machine, waits long
NAME = "party.test"  # not localhost, which browsers trust with more than a phone on plain http gets
_NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # or each client would read every authority's key


class Rig:
    """The server in a thread. It can be stopped, and started again on the same port and data."""

    def __init__(self, pace=0.01):
        self.pace, self.port, self._running = pace, 0, ExitStack()

    def start(self):
        server = self._running.enter_context(self._open())
        self.venue, self.addresses = server.venue, server.addresses
        self.port = httpx.URL(self.addresses.local).port
        self.http = httpx.Client(
            base_url=self.addresses.local, timeout=PATIENCE, trust_env=False, verify=_NO_TLS
        )
        thread = threading.Thread(target=server.serve_until_stopped, daemon=True)
        thread.start()
        self._running.callback(self.http.close)
        self._running.callback(thread.join)
        self._running.callback(setattr, server, "should_exit", True)
        return self

    @property
    def paths(self):
        """Those in the API's schema."""
        return create_api(Site(self.venue, self.addresses)).openapi()["paths"]

    def _open(self):
        return open_server("127.0.0.1", self.port, f"http://{NAME}", pace=self.pace)

    def stop(self):
        self._running.close()

    def restart(self):
        self.stop()
        self.start()

    def open_table(self):
        """The host of a new table, with the key to every table."""
        headers = {"LCR-Key": self.venue.key}
        return Person(self, self.http.post("/api/tables", headers=headers).json()["code"], headers)


class PublicRig(Rig):
    """`lcr serve`. The test stands where its proxy would, so it can say where a request is from."""

    def __init__(self, url=f"http://{NAME}", worker=ThreadWorker, **options):
        """The real `worker` is a process, which would load numba afresh for each test."""
        super().__init__()
        self.url, self.options, self._worker = url, Options(**options), worker

    def start(self):
        with mock.patch("lcr.server.public.setup.ProcessWorker", self._worker):
            return super().start()

    def _open(self):
        return open_public_server("127.0.0.1", self.port, self.url, self.options, pace=self.pace)

    def open_table(self):
        """Its host, who has a phone and that table's key."""
        table = self.http.post("/api/tables").json()
        headers = {"LCR-Key": table["key"], "LCR-Phone": secrets.token_hex(16)}
        return Person(self, table["code"], headers)


class Person:
    def __init__(self, rig, code, headers=None):
        self.rig, self.code, self.headers = rig, code, headers or {}
        self.path = f"/api/tables/{code}"

    def stranger(self):
        return Person(self.rig, self.code)

    def phone(self):
        return Person(self.rig, self.code, {"LCR-Phone": secrets.token_hex(16)})

    def guests(self, *names):
        phones = {name: self.phone() for name in names}
        for name, phone in phones.items():
            phone.do("join", name=name)
        return phones

    def get(self, path):
        return self.rig.http.get(self.path + path, headers=self.headers)

    def post(self, path, body=None):
        return self.rig.http.post(self.path + path, json=body, headers=self.headers)

    def send(self, do, **fields):
        """A command that names a version is made on the newest, unless one is given."""
        if (
            do in ("deal", "roll", "choose", "undo", "abandon", "winner", "correct")
            and "version" not in fields
        ):
            fields["version"] = self.table["version"]
        return self.post("/commands", {"do": do, **fields})

    def do(self, do, **fields):
        response = self.send(do, **fields)
        assert response.status_code == 200, response.text

    @contextmanager
    def watching(self):
        with self.rig.http.stream("GET", f"{self.path}/events", headers=self.headers) as response:
            assert response.status_code == 200, response.read()
            yield _views(response)

    def until(self, holds):
        """The first view of the table of which this holds."""
        with self.watching() as views:
            return next(view["table"] for view in views if holds(view["table"]))

    @property
    def view(self):
        with self.watching() as views:
            return next(views)

    @property
    def table(self):
        return self.view["table"]

    @property
    def game(self):
        return self.table["game"]

    @property
    def turn(self):
        game = self.game
        return None if game["turn"] is None else game["seats"][game["turn"]]["name"]

    @property
    def names(self):
        return [seat["name"] for seat in self.table["seats"]]

    def finish(self):
        """As the host, roll to the end of the game."""
        while not (table := self.table)["game"]["ended"]:
            if options := table["game"]["options"]:
                self.do("choose", choice=options[0], version=table["version"])
            else:
                self.do("roll", version=table["version"])
        return table["game"]


def _views(response):
    heartbeats = 0
    for line in response.iter_lines():
        if line.startswith("data:"):
            yield json.loads(line[5:])
        heartbeats += line == ": heartbeat"
        assert heartbeats * 5 < PATIENCE, "the view that was waited for never came"
