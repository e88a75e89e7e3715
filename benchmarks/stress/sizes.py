"""Ten times the usual size, as a ratio to the usual size in the same run."""

import time
from statistics import median

from benchmarks.stress.rig import Server, Table, lcr
from lcr import Night, Store
from lcr.party.room import Room

PLAYERS = ["Ann", "Bob", "Cy", "Di"]
RUNS = 5


def _fill(home, games, nights):
    """Short past nights, then a long one left open in the terminal and another at a party."""
    short = Night(PLAYERS, seed=1).play()
    short.close()
    long = Night(PLAYERS, stake=1, seed=2).play(games).events
    with Store(home / "lcr.db") as store, store.transaction():
        for _ in range(nights):
            store.keep(short)
        store.keep(Night.replay(long), kind="party", settings=Room(code="BCDF").model_dump())
        settings = {"games": games + 1, "auto": False, "real_dice": True}
        store.keep(Night.replay(long), kind="play", settings=settings)


def _seconds(home, *args):
    began = time.perf_counter()
    assert lcr(home, *args).returncode == 0
    return time.perf_counter() - began


async def _measure(home, games, nights):
    _fill(home, games, nights)
    commands = {
        "history": ("history",),
        "history show": ("history", "show"),
        "resume": ("play", "--resume"),
        "new night": ("play",),
    }
    took = {
        name: min(_seconds(home, *args) for _ in range(RUNS)) for name, args in commands.items()
    }
    async with Server(home) as server:
        starts = []
        for _ in range(RUNS):
            server.kill()
            starts.append(await server.start())
        took["server start"] = min(starts)
        table = Table(server, "BCDF")
        table.phones = [server.host] * len(PLAYERS)
        await table.do({"do": "room", "chances": False})
        laps = []
        for _ in range(4 * RUNS):
            began = time.perf_counter()
            await table.play(50)
            laps.append((time.perf_counter() - began) / 50)
    return took | {"roll": median(laps)}


async def ten_times(home, games, nights):
    usual = await _measure(home / "usual", games // 10, nights // 10)
    large = await _measure(home / "large", games, nights)
    return {f"{name} ×": large[name] / usual[name] for name in large} | {
        "resume s": large["resume"],
        "roll ms": 1000 * large["roll"],
    }
