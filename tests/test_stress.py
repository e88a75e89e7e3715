"""The trials of `make stress`, small and seeded. They check what must hold, never how fast."""

import asyncio
import sys

import pytest

if sys.platform == "win32":
    pytest.skip("the trials need signals and a pseudo-terminal", allow_module_level=True)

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
    rig,
    stretches,
)
from benchmarks.stress.forks import Forked, forked_lcr
from benchmarks.stress.rig import PublicServer

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
TRIALS = [
    (crashes.killed_server, {"kills": 20}),
    (crashes.killed_terminal, {"kills": 20}),
    (crashes.interrupted_server, {"streams": 13}),
    (crowds.crowd, {"tables": 3, "seconds": 3, "pause": 0, "stalled": 1}),
    (crowds.night_after_night, {"nights": 3}),
    (crowds.all_at_once, {"rounds": 3}),
    (crowds.side_by_side, {"games": 30}),
    (refusals.malformed, {"requests": 1000}),
    (refusals.strangers, {}),
    (crashes.killed_server, {"kills": 3, "kind": PublicServer}),
    (refusals.malformed, {"requests": 500, "kind": PublicServer}),
    (refusals.strangers, {"kind": PublicServer}),
    (capacity.capacity, {"tables": 3, "seconds": 1, "every": 0.1}),
    (pests.worst_visitor, {"seconds": 1, "share": 0.02, "hands": 3, "screens": 1}),
    (stretches.stretches, {"share": 0.02}),
    (capacity.long_nights, {"games": 10}),
    (halls.full_hall, {"tables": 2, "seconds": 0.5, "every": 0.1, "kind": PublicServer}),
    (erasing.erasing, {"megabytes": 0.1}),
    (files.fuzzed, {"each": 500}),
    (disks.spoilt_files, {}),
    (flips.flipped_bits, {"tries": 40}),
    (flips.flipped_bytes, {"files": 10}),
    pytest.param(disks.failing_writes, {}, marks=linux),
]


@pytest.mark.parametrize(("trial", "size"), TRIALS, ids=lambda it: getattr(it, "__name__", ""))
def test_it_holds(trial, size, tmp_path, monkeypatch):
    monkeypatch.setattr(rig, "usual_launch", Forked)
    monkeypatch.setattr(disks, "lcr", forked_lcr)
    assert asyncio.run(trial(tmp_path, **size))
