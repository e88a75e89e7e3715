"""Running the server: one to a data folder, on a port that is free, and quick to stop."""

import asyncio
import errno
import signal
import socket
import sqlite3
import sys
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import uvicorn

from lcr.core.errors import LCRError
from lcr.core.wording.english import shown
from lcr.core.wording.message import say
from lcr.hosting.home import PACE
from lcr.server.app import create_app
from lcr.server.http.loop import new_loop
from lcr.server.http.site import Site
from lcr.server.party.addresses import Addresses, read_url
from lcr.server.party.awake import Awake
from lcr.server.party.setup import party_setup
from lcr.server.public.caretaker import Caretaker
from lcr.server.public.garbage import Collector
from lcr.server.public.options import Options
from lcr.server.public.setup import public_setup
from lcr.server.public.visitors import LOOPBACK, Visitors
from lcr.server.tables.keys import owner_key
from lcr.server.tables.setup import Setup
from lcr.server.tables.venue import Venue
from lcr.store.database import home
from lcr.store.locks import Lock
from lcr.store.nights import Store

# Windows has a number of its own, which it also gives for the ports that Hyper-V sets aside.
_NOT_ALLOWED = (errno.EACCES, getattr(errno, "WSAEACCES", errno.EACCES))

_KEEP_ALIVE_SECONDS = 150  # longer than a proxy's, or a tap could meet a closing connection


class Server(uvicorn.Server):
    """It starts its `chore` once a second, unless that is still under way."""

    def __init__(
        self,
        site: Site,
        listener: socket.socket,
        chore: Callable[[], Coroutine[None, None, None]],
        **settings: Any,
    ) -> None:
        config = uvicorn.Config(
            create_app(site),
            ws="none",
            lifespan="off",
            log_level="error",
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=1,
            **settings,
        )
        super().__init__(config)
        self.venue, self.addresses = site.venue, site.addresses
        self._listener, self._chore = listener, chore
        self._choring: asyncio.Task[None] | None = None
        self._collector: Collector | None = None

    def stop_on_sigterm(self) -> None:
        """As on Ctrl-C. Left alone, uvicorn stops and then lets the signal kill the process."""
        signal.signal(signal.SIGTERM, self.handle_exit)

    def collect_garbage_sparingly(self) -> None:
        """This changes the whole process."""
        self._collector = Collector(self.venue)

    def serve_until_stopped(self) -> None:
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(self.serve([self._listener]))

    async def on_tick(self, counter: int) -> bool:
        if self._collector:
            self._collector.each_tick()
        if counter % 10 == 0:
            with suppress(LCRError):  # the store has failed, and the players are being told so
                await self.venue.catch_up()
            self.venue.check_on_tables(time.monotonic())
            if not self._choring or self._choring.done():
                self._choring = asyncio.create_task(self._chore())
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Streams never end by themselves, and every answered command is already on disk.
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


@contextmanager
def open_server(
    host: str, port: int, url: str | None = None, *, pace: float = PACE
) -> Iterator[Server]:
    """A party's server, already listening. Port 0 takes any that is free."""
    with _open_venue(party_setup(pace), host, port, url) as (venue, addresses, listener):
        awake = Awake()

        async def stay_awake() -> None:
            awake.follow(venue.is_playing, time.monotonic())

        try:
            yield Server(Site(venue, addresses), listener, stay_awake, http="h11")
        finally:
            awake.allow_sleep()


@contextmanager
def open_public_server(
    host: str, port: int, url: str | None, options: Options, *, pace: float = PACE
) -> Iterator[Server]:
    # With no public address there is no proxy either, and its header is anybody's word.
    visitors = Visitors(options.proxies or (LOOPBACK if url else ()))
    with _open_venue(public_setup(options, pace), host, port, url) as (venue, addresses, listener):
        caretaker = Caretaker(venue, options.keep_days)
        yield Server(
            Site(venue, addresses, visitors),
            listener,
            lambda: caretaker.work(time.time()),
            http="httptools",  # quicker than h11, but it leaves the size of headers to the proxy
            proxy_headers=False,  # `Visitors` reads them more warily than uvicorn would
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        )


@contextmanager
def _open_venue(
    setup: Setup, host: str, port: int, url: str | None
) -> Iterator[tuple[Venue, Addresses, socket.socket]]:
    url = None if url is None else read_url(url)
    _allow_open_files(4 * setup.limits.streams)
    with (
        Store() as store,
        _only_server(home(), setup.kind),
        _listen(host, port) as listener,
        closing(Venue(setup, store, owner_key(home(), setup.kind))) as venue,
    ):
        yield venue, Addresses(host, listener.getsockname()[1], url), listener


@contextmanager
def _only_server(folder: Path, kind: str) -> Iterator[None]:
    path = folder / f"{kind}.lock"
    with ExitStack() as stack:
        try:
            stack.enter_context(closing(Lock(path))).take()
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise LCRError(
                    f"Another `lcr {kind}` is running on {folder}: open a new table from its "
                    "host page, stop it first, or set LCR_HOME to another folder."
                ) from None
            raise LCRError(
                f"{path} cannot be locked ({error}): delete it, or set LCR_HOME to another folder."
            ) from None
        yield


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except (OSError, TypeError, ValueError) as error:
        code = getattr(error, "errno", None)
        ports = {"port": str(port), "other": str(port + 1 if 1024 <= port < 65535 else 8080)}
        if code == errno.EADDRINUSE:
            why = say("Port {port} is in use by another program: try port {other}.", **ports)
        elif code in _NOT_ALLOWED:
            why = say("Port {port} is not allowed: try port {other}.", **ports)
        else:
            why = say("'{typed}' is not an address of this computer.", typed=shown(host))
            raise LCRError(why, setting="host") from None
        raise LCRError(why, setting="port", to=ports["other"]) from None
    # Connections inherit this. Without it, a small reply can wait 40 ms for the last one's ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _allow_open_files(wanted: int) -> None:
    """Each stream is an open file, and macOS starts a process with room for only 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < most:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
