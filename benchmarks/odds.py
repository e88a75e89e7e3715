"""Measure the odds engine beside its baselines, and print the tables of docs/figures.md.

Run as `python -m benchmarks.odds [PART...]`. It exits with 1 if a floor is missed. Memory is the
peak resident size of a whole `lcr odds` process, Python and numba included.
"""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import time
from importlib.metadata import version
from importlib.util import find_spec
from math import sqrt
from pathlib import Path
from statistics import median

import llvmlite.binding
import numba
import psutil
from numpy.random import SeedSequence

import lcr
from lcr.analysis.exact import plan
from lcr.analysis.live import live_odds
from lcr.analysis.odds import cores
from lcr.analysis.question import ask
from lcr.analysis.simulate import lockstep
from lcr.core.rules.move import Position
from lcr.core.rules.ruleset import Rules

missed = []


def table(*headings):
    print()
    row(*headings)
    row(*["---"] * len(headings))


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def floor(holds, what):
    if not holds:
        missed.append(what)


def run(*module_and_args, env=None):
    """A Python module's JSON output, with the wall time and peak memory of its process."""
    began, peak = time.perf_counter(), 0
    with tempfile.TemporaryFile() as out:
        command = [sys.executable, "-m", *module_and_args]
        child = psutil.Popen(command, stdout=out, stderr=subprocess.DEVNULL, env=env)
        while child.poll() is None:
            try:
                peak = max(peak, child.memory_info().rss)
            except psutil.NoSuchProcess:
                break
            time.sleep(0.01)
        if child.wait():
            sys.exit(f"Failed: {' '.join(command)}")
        out.seek(0)
        return json.load(out) | {"wall": time.perf_counter() - began, "mb": peak / 1e6}


def command(flags, env=None):
    return run("lcr", "odds", *flags.split(), "--json", env=env)


def storm():
    """Exact odds at 6 seats."""
    if not find_spec("stormpy"):
        return print("\nThe comparison with Storm needs the `bench` extra.")
    peer = run("benchmarks.storm_peer", "6")
    table("Exact, 6 seats", "Time", "Times as fast as Storm", "Largest difference from Storm")
    row(f"Storm {version('stormpy')}", f"{peer['seconds']:.1f} s", 1, "")
    for workers, name in ((1, "lcr, one thread"), (2, "lcr, two threads")):
        runs = [lcr.odds(players=6, method="exact", workers=workers) for _ in range(7)]
        seconds = median(odds.seconds for odds in runs)
        gap = max(abs(a - b) for a, b in zip(runs[0].win, peer["win"], strict=True))
        row(name, f"{seconds:.3f} s", f"{peer['seconds'] / seconds:.0f}", f"{gap:.0e}")
        floor(peer["seconds"] / seconds >= 25 and gap < 1e-6, f"25 times Storm for {name}")
    return None


def memory():
    """Exact odds up to 9 seats. The row for 5 shows what Python and numba take by themselves."""
    lcr.odds(players=5, method="exact")  # compile here, so that the runs below do not
    table("Exact", "Time, two threads", "Forecast, one thread", "Memory", "Error bound")
    for seats, most in ((5, 400), (7, 400), (8, 400), (9, 2000)):
        odds = command(f"--players {seats} --method exact --workers 2")
        times = f"{odds['seconds']:.1f} s", f"{plan.cost(ask(players=seats)).seconds:.1f} s"
        row(f"{seats} seats", *times, f"{odds['mb']:.0f} MB", f"{odds['error']:.0e}")
        floor(odds["mb"] <= most, f"{most} MB at {seats} seats")


def simulation():
    """Games a second at 8 seats. The contenders take turns, so that all meet the same noise."""

    def rate(games, **asked):
        return games / lcr.odds(players=8, games=games, **asked).seconds

    if not (compiler := shutil.which("cc") or shutil.which("gcc")):
        return print("\nThe simulation baseline needs a C compiler.")
    with tempfile.TemporaryDirectory() as folder:
        source, program = Path(__file__).with_name("scalar_sim.c"), Path(folder, "scalar_sim")
        subprocess.run([compiler, "-O3", "-march=native", source, "-o", program], check=True)
        contenders = {
            "Scalar C, one thread": lambda: float(
                subprocess.check_output([program, "8", "1000000"]).split()[-1]
            ),
            "lcr, one thread": lambda: rate(20_000_000, workers=1),
            "lcr, two threads": lambda: rate(40_000_000, workers=2),
            "lcr with Wild, one thread": lambda: rate(200_000, workers=1, rules="wild"),
            "lcr with cards, one thread": lambda: rate(200_000, workers=1, rules="cards"),
        }
        rounds = [[measure() for measure in contenders.values()] for _ in range(5)]
    rates = c, one, two, *_ = [median(column) for column in zip(*rounds, strict=True)]
    table("Simulation, 8 seats", "Million games a second", "Times as fast as C")
    for name, games in zip(contenders, rates, strict=True):
        row(name, f"{games / 1e6:.2f}", f"{games / c:.1f}")
    print(f"\nTwo threads are {two / one:.2f} times as fast as one. {vector_instructions()}")
    floor(one / c >= 6, "6 times scalar C")
    return floor(two / one >= 1.7 or cores() < 2, "1.7 times on two threads")


def vector_instructions():
    """Cached code cannot be inspected, so compile the kernel afresh."""
    lockstep.play(ask(players=8), 1, SeedSequence(0))
    (signature,) = lockstep._play.signatures
    fresh = numba.njit(signature, error_model="numpy", _nrt=False)(lockstep._play.py_func)
    assembly = fresh.inspect_asm(signature)
    widths = {512: "%zmm", 256: "%ymm", 128: r"%xmm|\.16b"}
    counts = {bits: len(re.findall(f"(?:{name}).*", assembly)) for bits, name in widths.items()}
    bits = max(counts, key=counts.get)
    return f"The kernel's assembly has {counts[bits]} instructions on {bits}-bit vectors."


def bias():
    """A billion games against the exact answer, and their memory beside a million's."""
    truth = lcr.odds(players=4, method="exact")
    lcr.odds(players=4, games=1)
    table("Games, 4 seats", "Time, two threads", "Memory", "Deviations from exact: seats; length")
    for games in (10**6, 10**9):
        odds = command(f"--players 4 --games {games} --seed 1 --workers 2")
        seats = [
            (share - true) / sqrt(true * (1 - true) / games)
            for share, true in zip(odds["win"], truth.win, strict=True)
        ]
        length = (odds["mean_rolls"] - truth.mean_rolls) / truth.sd_rolls * sqrt(games)
        deviations = f"{', '.join(f'{z:+.1f}' for z in seats)}; {length:+.1f}"
        row(f"{games:,}", f"{odds['seconds']:.2f} s", f"{odds['mb']:.0f} MB", deviations)
        floor(max(map(abs, [*seats, length])) < 4, f"no bias in {games:,} games")


def live():
    """Live odds after every third roll of one game."""
    table("Live odds, 12 seats", "Median time", "Longest time", "Widest 95% interval")
    for name in ("boxed", "wild", "cards"):
        live_odds(Rules.preset(name), Position((3,) * 12))  # loads or compiles the kernel
        game = lcr.Game([f"P{seat}" for seat in range(12)], rules=name, seed=1).play()
        times, errors = [], []
        for move in game.moves[::3]:
            began = time.perf_counter()
            errors.append(live_odds(game.rules, move.before).error)
            times.append(1000 * (time.perf_counter() - began))
        row(name, f"{median(times):.0f} ms", f"{max(times):.0f} ms", f"±{100 * max(errors):.2f}")
        floor(max(times) <= 100 and max(errors) <= 0.005, f"live odds with {name}")


def auto():
    """Whole commands, from start to exit."""
    for asked in ({"method": "exact"}, {"games": 1}, {"games": 1, "rules": "wild"}):
        lcr.odds(players=5, **asked)
    table("`lcr odds`", "Method", "Error", "Whole command")
    for flags in (
        "--players 12",
        "--players 6 --rules last-chip",
        "--players 4 --rules wild",
        "--players 12 --rules cards",
        "--players 50",
        "--players 50 --chips 20",
        "--players 50 --chips 6 --rules wild",
    ):
        odds = command(f"{flags} --seed 1")
        row(f"`{flags}`", odds["method"], f"{odds['error']:.0e}", f"{odds['wall']:.1f} s")
    for flags in ("--players 6 --rules last-chip", "--players 50"):
        with tempfile.TemporaryDirectory() as empty:
            odds = command(f"{flags} --seed 1", os.environ | {"NUMBA_CACHE_DIR": empty})
        cells = odds["method"], f"{odds['error']:.0e}", f"{odds['wall']:.1f} s"
        row(f"`{flags}`, first run", *cells)


PARTS = {part.__name__: part for part in (storm, memory, simulation, bias, live, auto)}

if __name__ == "__main__":
    names = sys.argv[1:] or PARTS
    if not set(names) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}.")
    print(
        f"{cores()} cores ({llvmlite.binding.get_host_cpu_name()}), {platform.system()}, "
        f"Python {platform.python_version()}, numba {numba.__version__}."
    )
    for name in names:
        PARTS[name]()
    sys.exit(f"\nFloors missed: {'; '.join(missed)}." if missed else 0)
