"""Every trial at full size, or those named. Exits with 1 if a figure is out of bounds."""

import asyncio
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks.stress import (
    capacity,
    crashes,
    crowds,
    disks,
    erasing,
    files,
    flips,
    halls,
    pests,
    refusals,
    sizes,
    stretches,
)
from benchmarks.stress.rig import ROOT, PublicServer

QUICK = {"p99 ms": 250}
SMOOTH = QUICK | {"MB beyond imports": 200}
FLAT = {"MB gained in second half": 1}
ROOMY = QUICK | {"kB a table gained in second half": 10}  # its night grows with each roll
SAME_COST = {f"{name} ×": 1.5 for name in sizes.SAME_SIZE}


def _with_public(name, trial, bounds):
    """Against `lcr party`, and again against `lcr serve`."""
    return {name: (trial, bounds), f"public-{name}": (partial(trial, kind=PublicServer), bounds)}


# Each trial, and the most that its figures may be. These time taps, so each has the machine alone.
ALONE = {
    "capacity": (partial(capacity.capacity, tables=1000, seconds=40), ROOMY),
    "tap-cost": (
        partial(capacity.beside_release, tables=1000, seconds=24),
        {"CPU a tap, as % of the release's": 65},
    ),
    "worst-visitor": (partial(pests.worst_visitor, seconds=16), QUICK),
    "crowd": (partial(crowds.crowd, tables=50, seconds=30, pause=1), SMOOTH),
    # Played flat out, so that the stalled screens' buffers fill.
    "stalled": (partial(crowds.crowd, tables=4, seconds=60, pause=0, stalled=2), SMOOTH | FLAT),
    "class": (partial(crowds.crowd, tables=5, seconds=20, pause=0.25, pupils=30), SMOOTH),
    "long-nights": (partial(capacity.long_nights, games=1000), {"slowest tap ms": 250}),
    **_with_public("hall", partial(halls.full_hall, tables=40, seconds=10), {"p99 ms": 100}),
    "erasing": (partial(erasing.erasing, megabytes=100), {"slowest tap ms": 250}),
    "side-by-side": (partial(crowds.side_by_side, games=2000), QUICK),
    "ctrl-c": (partial(crashes.interrupted_server, streams=100), {"exit s": 3}),
}
# These run side by side, the longest first.
TOGETHER = {
    "long-crowd": (partial(crowds.crowd, tables=50, seconds=600, pause=2), FLAT),
    "killed-terminal": (partial(crashes.killed_terminal, kills=200), {}),
    **_with_public("killed-server", partial(crashes.killed_server, kills=200), {"restart s": 3}),
    "sizes": (
        partial(sizes.ten_times, games=1000, nights=10_000),
        SAME_COST | {"resume, long night ×": 10, "history show, long night ×": 10},
    ),
    "night-after-night": (partial(crowds.night_after_night, nights=1000), FLAT),
    "flipped-bits": (partial(flips.flipped_bits, tries=3000), {}),
    "flipped-bytes": (partial(flips.flipped_bytes, files=1000), {}),
    "fuzzed": (partial(files.fuzzed, each=10_000), {"slowest ms": 1000}),
    **_with_public(
        "malformed", partial(refusals.malformed, requests=10_000), {"10 GB refused in ms": 100}
    ),
    "hall-board": (
        partial(halls.long_evening, tables=40, games=40, looks=200),
        {"long evening on disk ×": 1.25, "long evening in memory ×": 1.25},
    ),
    "messy-nights": (partial(sizes.messy_nights, games=1000), {"dump ×": 12, "database ×": 12}),
    "stretches": (stretches.stretches, {"longest ms": 50}),
    "at-once": (partial(crowds.all_at_once, rounds=50), {}),
    "spoilt-files": (disks.spoilt_files, {}),
    **_with_public("strangers", refusals.strangers, {}),
    "failing-writes": (disks.failing_writes, {}),
    "real-disk": (disks.real_disk, {}),
}
ON_REQUEST = {"capacity-2000": (partial(capacity.capacity, tables=2000, seconds=20), ROOMY)}
TRIALS = ALONE | TOGETHER | ON_REQUEST


def _holds(name):
    (trial, bounds), began = TRIALS[name], time.perf_counter()
    with tempfile.TemporaryDirectory() as home:
        figures = asyncio.run(trial(Path(home)))
    verdicts = {what: "OVER" if figures[what] > most else "within" for what, most in bounds.items()}
    lines = [f"{name} ({time.perf_counter() - began:.0f} s)"]
    for what, value in figures.items():
        bound = f"  ({verdicts[what]} {bounds[what]})" if what in bounds else ""
        lines.append(f"  {what}: {round(value, 2) if isinstance(value, float) else value}{bound}")
    print("\n".join(lines), flush=True)
    return "OVER" not in verdicts.values()


def _holds_apart(name):
    """In a process of its own, so that neither its memory nor its failure reaches the next."""
    return subprocess.run([sys.executable, "-m", __package__, name], cwd=ROOT).returncode == 0


def main(names):
    if not set(names) <= set(TRIALS):
        return f"The trials are: {' '.join(TRIALS)}"
    if len(names) == 1:
        return int(not _holds(*names))
    names, began = names or [*ALONE, *TOGETHER], time.perf_counter()
    together = [name for name in names if name in TOGETHER]
    held = {name: _holds_apart(name) for name in names if name not in together}
    with ThreadPoolExecutor(3) as cores:  # of which the long crowd mostly waits
        held.update(zip(together, cores.map(_holds_apart, together), strict=True))
    print(f"{len(held)} trials in {(time.perf_counter() - began) / 60:.1f} minutes.")
    failed = [name for name in held if not held[name]]
    return f"Failed: {' '.join(failed)}" if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
