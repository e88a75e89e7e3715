"""How many tables one `lcr serve` carries. The load shares its machine, so it is kept cheap.

Screens are bare protocols that parse nothing but the version, and taps reuse their connection, as
a proxy's would. A tap is timed from when it was due until the last screen of its table shows it.
"""

import asyncio
import json
import random
import re
import resource
import time
from itertools import cycle
from statistics import fmean

import psutil

from benchmarks.stress.rig import LOOPBACK, PATIENCE, PublicServer, Table, percentile, source_of
from lcr import Night, Store
from lcr.hosting.room import Room

RELEASE = "7709e6e"  # 0.1.0
SCREENS = 6
_BROWSERS = "Safari/604.1", "Chrome/140.0"  # half of each: Safari's stream costs more
_VERSION = re.compile(rb'"version":(\d+)')
_TURN = re.compile(rb'"turn":(\d+)')
_LENGTH = re.compile(rb"content-length: (\d+)")


class _Screen(asyncio.Protocol):
    def __init__(self, on_view):
        self.version, self.turn, self._rest, self._on_view = -1, None, b"", on_view

    def data_received(self, data):
        whole, _, self._rest = (self._rest + data).rpartition(b"\n\n")
        if (newest := whole.rfind(b"data: {")) >= 0:
            turn = _TURN.search(whole, newest)
            self.version, self.turn = int(_VERSION.search(whole, newest)[1]), turn and int(turn[1])
            self._on_view()


class Family:
    """One table, at an address of its own. Its first player is its host."""

    def __init__(self, port, number):
        self._port, self._news = port, asyncio.Event()
        address = f"198.18.{number // 256}.{number % 256}"
        self._usual = f"Host: {LOOPBACK}\r\nX-Forwarded-For: {address}\r\n"
        self._phones = [f"LCR-Phone: {number:016}{seat:016}\r\n" for seat in range(SCREENS)]
        self._screens, self._transports, self._writer = [], [], None

    async def connect(self):
        """For its taps."""
        if self._writer:
            self._writer.close()
        self._reader, self._writer = await asyncio.open_connection(LOOPBACK, self._port)
        self._transports.append(self._writer)

    async def sit_down(self):
        await self.connect()
        table = await self._post("/api/tables", "", {})
        self._path = f"/api/tables/{table['code']}"
        self._phones[0] += f"LCR-Key: {table['key']}\r\n"
        for seat in range(SCREENS):
            version = await self._do(seat, do="join", name=f"Player {seat + 1}")
        for phone, browser in zip(self._phones, cycle(_BROWSERS)):
            transport, screen = await asyncio.get_running_loop().create_connection(
                lambda: _Screen(self._news.set), LOOPBACK, self._port
            )
            headers = f"{self._usual}{phone}User-Agent: {browser}\r\n"
            transport.write(f"GET {self._path}/events HTTP/1.1\r\n{headers}\r\n".encode())
            self._screens.append(screen)
            self._transports.append(transport)
        await self._shown(version)

    async def play(self, first, every, until, delays):
        due = first
        while due < until:
            await asyncio.sleep(due - time.perf_counter())
            seen = self._screens[0]
            do = "deal" if seen.turn is None else "roll"
            await self._shown(await self._do(seen.turn or 0, do=do, version=seen.version))
            delays.append(time.perf_counter() - due)
            due += every

    @property
    def version(self):
        return self._screens[0].version

    def leave(self):
        for transport in self._transports:
            transport.close()

    async def _shown(self, version):
        async with asyncio.timeout(PATIENCE):
            while any(screen.version < version for screen in self._screens):
                self._news.clear()
                await self._news.wait()

    async def _do(self, seat, **command):
        return (await self._post(f"{self._path}/commands", self._phones[seat], command))["version"]

    async def _post(self, path, headers, body):
        body = json.dumps(body)
        self._writer.write(
            f"POST {path} HTTP/1.1\r\n{self._usual}{headers}Content-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        reply = await self._reader.readexactly(int(_LENGTH.search(head)[1]))
        assert head.startswith(b"HTTP/1.1 20"), reply
        return json.loads(reply)


async def beside_release(home, tables, seconds, every=4, release=RELEASE):
    """The same load on today's code and on a release's, in an order that cancels any drift."""
    source = source_of(release, home)
    (source / "httptools.py").write_text("raise ImportError")  # which the release did not install
    runs = {None: [], source: []}
    for number, each in enumerate((None, source, source, None)):
        runs[each].append(await capacity(home / str(number), tables, seconds, every, each))
    now, then = (fmean(run["server's CPU ms a tap"] for run in it) for it in runs.values())
    return {
        "p99 ms": max(run["p99 ms"] for run in runs[None]),
        "the release's p99 ms": max(run["p99 ms"] for run in runs[source]),
        "server's CPU ms a tap": now,
        "the release's CPU ms a tap": then,
        "CPU a tap, as % of the release's": 100 * now / then,
    }


async def capacity(home, tables, seconds, every=4, source=None):
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 65_536), hard))
    luck, delays = random.Random(1), []
    async with PublicServer(home, source) as server:
        process = psutil.Process(server.process.pid)

        def cpu():
            return sum(process.cpu_times()[:2])

        def megabytes():
            return process.memory_info().rss / 10**6

        empty, families = megabytes(), [Family(server.port, n) for n in range(tables)]
        for first in range(0, tables, 10):
            await asyncio.gather(*(family.sit_down() for family in families[first : first + 10]))
        for family in families:  # since the first may have been idle too long to be kept alive
            await family.connect()
        await server.request("GET", "/healthz", {})  # by when all have been accepted
        began, cpu_before, own_before = time.perf_counter(), cpu(), time.process_time()
        playing = asyncio.gather(
            *(
                family.play(began + luck.uniform(0, every), every, began + seconds, delays)
                for family in families
            )
        )
        await asyncio.sleep(seconds / 2)
        halfway = megabytes()
        await playing
        figures = {
            "tables": tables,
            "taps": len(delays),
            "median ms": 1000 * percentile(delays, 0.5),
            "p99 ms": 1000 * percentile(delays, 0.99),
            "slowest ms": 1000 * max(delays),
            "server's CPU ms a tap": 1000 * (cpu() - cpu_before) / len(delays),
            "load's CPU ms a tap": 1000 * (time.process_time() - own_before) / len(delays),
            "MB with no table": empty,
            "kB a table": 1000 * (megabytes() - empty) / tables,
            "kB a table gained in second half": 1000 * (megabytes() - halfway) / tables,
        }
        for family in families:
            family.leave()
    return figures


async def long_nights(home, games):
    """One family plays while people come back to long nights, each of which must be replayed."""
    night, codes = Night(["Ann", "Bob", "Cy"], seed=1).play(games), [c * 6 for c in "BCDFG"]
    with Store(home / "lcr.db") as store, store.transaction():
        for code in codes:
            store.keep(
                Night.replay(night.events, night.times), kind="serve", settings=Room(code).to_json()
            )
    delays, replays = [], []
    async with PublicServer(home) as server:
        family = Family(server.port, 0)
        await family.sit_down()
        for code in codes:
            began = time.perf_counter()
            returning = asyncio.create_task(Table(server, code).look())
            while not returning.done():
                due = time.perf_counter() + 0.05  # as often as a table's share of the work allows
                await family.play(due, 1, due + 1, delays)
            assert (await returning)["version"] == len(night.events)
            replays.append(time.perf_counter() - began)
        family.leave()
    return {
        "events a night": len(night.events),
        "replay ms": 1000 * percentile(replays, 0.5),
        "taps": len(delays),
        "slowest tap ms": 1000 * max(delays),
        "slowest tap, as a share of a replay": max(delays) / percentile(replays, 0.5),
    }
