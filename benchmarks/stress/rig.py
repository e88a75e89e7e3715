"""The real `lcr` processes, and a client light enough not to be what is measured."""

import asyncio
import compileall
import itertools
import json
import os
import re
import secrets
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from ipaddress import IPv4Address
from pathlib import Path

from lcr import Store

ROOT = Path(__file__).parents[2]
LOOPBACK = "127.0.0.1"
LCR = [sys.executable, "-m", "lcr"]
PATIENCE = 120  # seconds; only a failure waits this long


def environment(home):
    return os.environ | {"LCR_HOME": str(home), "PYTHONIOENCODING": "utf-8"}


def lcr(home, *args):
    return subprocess.run(
        [*LCR, *map(str, args)],
        env=environment(home),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
    )


def spawned(args, env, log):
    output = {"stdout": subprocess.PIPE, "stderr": log, "encoding": "utf-8"}
    return subprocess.Popen([*LCR, *args], env=env, **output)


usual_launch = spawned  # a fork is quicker, but its memory is not a real server's


@contextmanager
def stored(home):
    """A sound copy of the data, so that recovering from a crash is left to the product."""
    with tempfile.TemporaryDirectory() as folder:
        for file in Path(home).glob("lcr.db*"):
            shutil.copy(file, folder)
        path = Path(folder) / "lcr.db"
        with closing(sqlite3.connect(path)) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        with Store(path) as store:
            yield store


def source_of(commit, folder):
    """That commit's package, unpacked from git."""
    archive = folder / f"{commit}.zip"
    subprocess.run(["git", "archive", "--output", archive, commit, "src"], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, folder / commit)
    compileall.compile_dir(folder / commit, quiet=1)
    return folder / commit / "src"


def percentile(values, share):
    return sorted(values)[int(share * (len(values) - 1))]


class Server:
    """`lcr party`, which must print no traceback. It can be killed, and started again."""

    COMMAND = ("party", "--host", LOOPBACK, "--no-browser", "--port")

    def __init__(self, home, source=None, launch=None):
        self.home, self.port, self.launch = home, 0, launch or usual_launch
        self._environment = environment(home) | ({"PYTHONPATH": str(source)} if source else {})

    async def __aenter__(self):
        self._log = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115
        await self.start()
        return self

    async def __aexit__(self, *_):
        self.kill()
        with self._log as log:
            log.seek(0)
            assert "Traceback" not in (text := log.read()), text

    async def start(self):
        """Returns the seconds until it answers."""
        began = time.perf_counter()
        self.process = self.launch([*self.COMMAND, str(self.port)], self._environment, self._log)
        port, key = self._port_and_key()
        self.port, self.host = int(port), {"LCR-Key": key}
        assert (await self.request("GET", "/api/tables", self.host))[0] == 200
        return time.perf_counter() - began

    def _port_and_key(self):
        links = (re.search(r":(\d+)/host/\w+#(\S+)", line) for line in self.process.stdout)
        return next(filter(None, links)).groups()

    def kill(self):
        self.process.kill()
        self.process.communicate()

    async def send(self, method, path, headers, body=b"", **options):
        """HTTP/1.0, so that a response is not chunked and ends with its connection."""
        if "sock" not in options:
            options |= {"host": LOOPBACK, "port": self.port}
        reader, writer = await asyncio.open_connection(limit=2**18, **options)
        usual = {"Host": LOOPBACK, "Content-Type": "application/json", "Content-Length": len(body)}
        lines = "".join(f"{name}: {value}\r\n" for name, value in (usual | headers).items())
        writer.write(f"{method} {path} HTTP/1.0\r\n{lines}\r\n".encode("latin-1") + body)
        return reader, writer

    async def request(self, method, path, headers, body=b""):
        """The status and the body; of a stream, only its status."""
        reader, writer = await self.send(method, path, headers, body)
        with closing(writer):
            async with asyncio.timeout(PATIENCE):
                head = await reader.readuntil(b"\r\n\r\n")
                length = re.search(rb"content-length: (\d+)", head)
                return int(head.split()[1]), await reader.readexactly(
                    int(length[1]) if length else 0
                )

    async def open_table(self, players=3):
        table = Table(self, **json.loads((await self.request("POST", "/api/tables", self.host))[1]))
        for seat in range(players):
            table.phones.append({"LCR-Phone": secrets.token_hex(16)})
            await table.do({"do": "join", "name": f"Player {seat + 1}"}, table.phones[-1])
        return table


class PublicServer(Server):
    """`lcr serve`. The trial stands where its proxy would, and each request is a new visitor's."""

    COMMAND = ("serve", "--url", "https://dice.test", "--port")
    _visitors = itertools.count(int(IPv4Address("198.18.0.0")))  # only ever written in a header

    def _port_and_key(self):
        port = self.process.stdout.readline().rpartition(":")[2]
        return port, (Path(self.home) / "serve.key").read_text()

    async def send(self, method, path, headers, body=b"", **options):
        visitor = {"X-Forwarded-For": IPv4Address(next(self._visitors))}
        return await super().send(method, path, visitor | headers, body, **options)


class Table:
    def __init__(self, server, code, key=None):
        self.host = {"LCR-Key": key} if key else server.host
        self.server, self.code, self.phones = server, code, []
        self.path = f"/api/tables/{code}"

    async def send(self, command, headers=None):
        headers, body = self.host if headers is None else headers, json.dumps(command)
        status, reply = await self.server.request(
            "POST", f"{self.path}/commands", headers, body.encode()
        )
        return status, json.loads(reply)

    async def do(self, command, headers=None):
        """Returns the version that was acknowledged."""
        status, reply = await self.send(command, headers)
        assert status == 200, reply
        return reply["version"]

    async def watch(self, headers=None):
        headers = self.host if headers is None else headers
        return Screen(*await self.server.send("GET", f"{self.path}/events", headers))

    async def look(self):
        with closing(await self.watch()) as screen:
            return await screen.reach(0)

    def next_step(self, view):
        """The command that moves play on from this view, and who sends it."""
        if not view["game"] or view["game"]["ended"]:
            return {"do": "deal", "version": view["version"]}, self.host
        return {"do": "roll", "version": view["version"]}, self.phones[view["game"]["turn"]]

    async def play(self, steps):
        with closing(await self.watch()) as screen:
            view = await screen.reach(0)
            for _ in range(steps):
                view = await screen.reach(await self.do(*self.next_step(view)))
        return view

    def night(self, store):
        return store.load(next(n.id for n in store.nights() if n.settings.get("code") == self.code))


class Screen:
    """An open stream, read all the time. It keeps only the newest view."""

    def __init__(self, reader, writer):
        self.version, self.arrived, self._line = -1, 0.0, b""
        self._writer, self._news = writer, asyncio.Event()
        self._task = asyncio.create_task(self._read(reader))
        self._task.add_done_callback(lambda _: self._news.set())

    async def _read(self, reader):
        with suppress(ConnectionError):
            while (line := await reader.readline()).endswith(b"\n"):
                if line.startswith(b"data:"):
                    version = int(re.search(rb'"version":(\d+)', line)[1])
                    if version > self.version:
                        self.version, self.arrived = version, time.perf_counter()
                    self._line = line
                    self._news.set()

    @property
    def view(self):
        return json.loads(self._line[5:])["table"]

    @property
    def you(self):
        return json.loads(self._line[5:])["you"]

    async def wait_for(self, version):
        await self._wait(lambda: self.version >= version)

    async def until(self, holds):
        await self._wait(lambda: self._line and holds(self.view))

    async def _wait(self, is_done):
        async with asyncio.timeout(PATIENCE):
            while not is_done():
                if self._task.done():
                    raise ConnectionError("the stream ended")
                self._news.clear()
                await self._news.wait()

    async def reach(self, version):
        await self.wait_for(version)
        return self.view

    def close(self):
        self._task.cancel()
        self._writer.close()
