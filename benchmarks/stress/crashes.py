"""Killed in mid-play, again and again: no acknowledged roll may be lost or doubled."""

import asyncio
import os
import random
import signal
import time
from contextlib import closing, contextmanager, suppress

import pexpect
from pexpect.fdpexpect import fdspawn

from benchmarks.stress.forks import Forked, fork
from benchmarks.stress.rig import PATIENCE, Server, environment, lcr, spawned, stored
from lcr import Night

SEED = 1
CLEAR_SCREEN = b"\x1b[2J"


class Roller:
    """Plays a table as fast as it can, and remembers all that it was told."""

    def __init__(self, table, version):
        self.table, self.version = table, version
        self.unanswered, self.shown, self.playing = None, {}, asyncio.Event()

    async def play(self):
        with suppress(OSError, EOFError), closing(await self.table.watch()) as screen:
            while True:
                view = await screen.reach(self.version)
                if (game := view["game"]) and game["last"]:
                    self.shown[game["number"] - 1, game["rolls"] - 1] = game["last"]["faces"]
                self.unanswered = self.table.next_step(view)
                version = await self.table.do(*self.unanswered)
                assert version == self.version + 1
                self.version, self.unanswered = version, None
                self.playing.set()

    async def check(self, store):
        """Then send again what got no answer, as a phone does: it must count exactly once."""
        night = self.table.night(store)
        extra = len(night.events) - self.version
        assert extra in ((0, 1) if self.unanswered else (0,))
        assert all(night.games[g].moves[r].faces == faces for (g, r), faces in self.shown.items())
        if self.unanswered:
            status, _ = await self.table.send(*self.unanswered)
            assert status == (409 if extra else 200)
            self.version, self.unanswered = self.version + 1, None
        self.playing.clear()
        return extra


async def killed_server(home, kills, kind=Server):
    """The server is killed once more at the end, to time a start that is no fork."""
    luck, stored_unanswered = random.Random(SEED), 0
    async with kind(home, launch=Forked) as server:
        tables = [await server.open_table(players) for players in (3, 4, 8)]
        rollers = [Roller(table, (await table.look())["version"]) for table in tables]
        for _ in range(kills):
            plays = asyncio.gather(*(roller.play() for roller in rollers))
            async with asyncio.timeout(PATIENCE):
                for roller in rollers:
                    await roller.playing.wait()
            await asyncio.sleep(luck.uniform(0, 0.15))
            server.kill()
            await plays
            with stored(home) as store:
                await server.start()
                stored_unanswered += sum([await roller.check(store) for roller in rollers])
    began = time.perf_counter()
    async with kind(home, launch=spawned):
        restart = time.perf_counter() - began
    return {
        "kills": kills,
        "steps acknowledged": sum(roller.version for roller in rollers),
        "stored but unanswered": stored_unanswered,
        "restart s": restart,
    }


async def killed_terminal(home, kills):
    """Each Enter is one event and one new screen, and a seed says what every roll must be."""
    luck, players, events = random.Random(SEED), ["Ann", "Bob", "Cy", "Di"], None
    for kill in range(kills):
        args = ["--resume"] if kill else [*players, "--seed", str(SEED)]
        with _in_a_terminal(home, "play", *args) as (process, terminal):
            terminal.expect_exact(CLEAR_SCREEN)
            events = events or len(_night(home).events)
            terminal.send("\n" * 100)
            terminal.expect_exact(CLEAR_SCREEN)
            screens, until = b"", time.perf_counter() + luck.uniform(0, 0.1)
            while time.perf_counter() < until:
                with suppress(pexpect.TIMEOUT):
                    screens += terminal.read_nonblocking(2**16, 0.005)
            process.kill()
            terminal.expect(pexpect.EOF)
            shown = 1 + (screens + terminal.before).count(CLEAR_SCREEN)
        night = _night(home)
        assert len(night.events) - events in (shown, shown + 1)
        events = len(night.events)

    assert lcr(home, "play", "--resume", "--auto").returncode == 0
    games = _night(home).to_json()["games"]
    assert games == Night(players, seed=SEED).play(len(games)).to_json()["games"]
    return {"kills": kills, "steps stored": events}


@contextmanager
def _in_a_terminal(home, *args):
    ours, theirs = os.openpty()
    process = fork([*args], environment(home) | {"TERM": "xterm"}, theirs, theirs, theirs)
    os.close(theirs)
    with fdspawn(ours, timeout=PATIENCE) as terminal:
        try:
            yield process, terminal
        finally:
            process.kill()
            process.join()


def _night(home):
    with stored(home) as store:
        return store.load(1)


async def interrupted_server(home, streams):
    async with Server(home, launch=spawned) as server:
        table = await server.open_table(12)
        screens = [await table.watch() for _ in range(streams)]
        view = await table.play(5)  # so odds are being worked out, or compiled
        began = time.perf_counter()
        server.process.send_signal(signal.SIGINT)
        assert await asyncio.to_thread(server.process.wait, PATIENCE) == 0
        took = time.perf_counter() - began
        for screen in screens:
            screen.close()
    with stored(home) as store:
        assert len(table.night(store).events) == view["version"]
    return {"streams": streams, "exit s": took}
