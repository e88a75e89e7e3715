"""Disks and files that fail: a clear message, and nothing acknowledged that was not stored."""

import os
import sqlite3
import subprocess
from contextlib import closing, contextmanager

import psutil

from benchmarks.stress.rig import Server, lcr, stored

COMMANDS = (("play",), ("play", "--resume"), ("history", "show"), (*Server.COMMAND, 0))


def _refused(home, args, cause):
    ran = lcr(home, *args)
    assert (ran.returncode, ran.stderr.count("\n")) == (2, 1), ran.stderr
    assert cause in ran.stderr, ran.stderr


async def _play_until_full(home, server, full):
    table = await server.open_table()
    view = await table.play(10)
    with full():
        for _ in range(1000):
            status, reply = await table.send(*table.next_step(view))
            if status != 200:
                break
            view = await table.look()
        assert (status, "disk" in reply["error"]) == (503, True), reply
        assert (await table.look())["version"] == view["version"]
        with stored(home) as store:
            assert len(table.night(store).events) == view["version"]
    assert (await table.play(10))["version"] == view["version"] + 10


async def failing_writes(home):
    """The server's files may not grow, and then they may again. Needs Linux's prlimit."""

    @contextmanager
    def full():
        process = psutil.Process(server.process.pid)
        limits = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, ((home / "lcr.db-wal").stat().st_size, limits[1]))
        yield
        process.rlimit(psutil.RLIMIT_FSIZE, limits)

    async with Server(home) as server:
        await _play_until_full(home, server, full)
    return {"refused, then carried on": True}


async def real_disk(home):
    """A 2 MB file system, filled and then made read-only. Needs the right to mount one."""
    mount = ["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", home]
    if os.geteuid() or subprocess.run(mount, capture_output=True).returncode:
        return {"not run": "mounting a small disk needs root on Linux"}

    @contextmanager
    def full():
        (home / "filler").write_bytes(bytes(psutil.disk_usage(str(home)).free))
        yield
        _refused(home, ("play",), "disk")
        (home / "filler").unlink()

    try:
        async with Server(home) as server:
            await _play_until_full(home, server, full)
        lcr(home, "history")  # closes the database cleanly
        subprocess.run(["mount", "-o", "remount,ro", home], check=True)
        for args in (COMMANDS[0], COMMANDS[-1]):
            _refused(home, args, "cannot be written")
    finally:
        subprocess.run(["umount", home], check=True)
    return {"full and read-only, refused": True}


async def spoilt_files(home):
    path = home / "lcr.db"
    lcr(home, "play", "--games", 20)
    sound = path.read_bytes()
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    spoilt = {
        path.read_bytes(): "newer lcr",
        b"Dear diary" + sound[10:]: "damaged",
        sound[: len(sound) // 2]: "damaged",
        sound[:4096] + b"\xff" * (len(sound) - 4096): "damaged",
    }
    for data, cause in spoilt.items():
        path.write_bytes(data)
        for args in COMMANDS:
            _refused(home, args, cause)
            assert path.read_bytes() == data
    return {"files": len(spoilt), "commands": len(COMMANDS)}
