"""A real Dask scheduler and worker processes, on loopback."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

import lcr
from lcr.analysis.answer import answer
from lcr.analysis.methods.simulate import cluster, simulator
from lcr.analysis.plan import Settings
from lcr.analysis.question import ask


@pytest.fixture(autouse=True)
def distributed():
    return pytest.importorskip("distributed")


@pytest.fixture
def dask(tmp_path):
    """Start `dask scheduler` or `dask worker`. Whatever is started is ended afterwards."""
    started = []

    def dask(*args, code=None):
        env = os.environ | ({"PYTHONPATH": str(code)} if code else {})
        quiet = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", "dask", *map(str, args), *quiet]
        started.append(subprocess.Popen(command, cwd=tmp_path, env=env, stderr=subprocess.DEVNULL))
        return started[-1]

    yield dask
    for process in started:
        process.kill()
        process.wait()


@pytest.fixture
def scheduler(dask, tmp_path):
    file = tmp_path / "scheduler.json"
    process = dask("scheduler", "--port", 0, "--scheduler-file", file)
    for _ in range(600):
        if file.exists() and file.read_text().endswith("}"):
            return process, json.loads(file.read_text())["address"]
        time.sleep(0.1)
    pytest.fail("The scheduler did not start.")


@pytest.fixture
def clone(tmp_path):
    """A copy of the package, for a worker to run."""
    ignored = shutil.ignore_patterns("__pycache__", "pages", "locale")
    return shutil.copytree(Path(lcr.__file__).parent, tmp_path / "clone" / "lcr", ignore=ignored)


def test_a_cluster_gives_the_local_result_and_explains_its_failures(
    distributed, dask, scheduler, clone, monkeypatch
):
    """One test, since each of its processes takes seconds to start."""
    process, address = scheduler
    question = ask(players=8)
    with monkeypatch.context() as patch:
        patch.setattr(cluster, "WORKER_PATIENCE", 0.3)
        with pytest.raises(lcr.LCRError, match="no workers"):
            answer(question, Settings(scheduler=address))

    workers = [dask("worker", address, "--nthreads", 1, "--no-nanny") for _ in range(2)]
    with distributed.Client(address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=60)
    monkeypatch.setattr(simulator, "CHUNK_SECONDS", 0.001)
    killed_at = []

    def kill_a_worker(done):
        if not killed_at:
            workers[0].kill()
            killed_at.append(done)

    remote = answer(
        question, Settings(games=10**7, seed=3, scheduler=address), progress=kill_a_worker
    )
    assert killed_at[0] < 0.1
    assert replace(remote, seconds=0) == replace(
        answer(question, Settings(games=10**7, seed=3)), seconds=0
    )

    kernel = clone / "analysis" / "methods" / "simulate" / "lanes" / "chance.py"
    kernel.write_text(kernel.read_text("utf-8").replace("b >> 11", "b >> 12"), "utf-8")
    late = []

    def join_with_other_code(_):
        if not late:
            late.append(dask("worker", address, "--nthreads", 1, "--no-nanny", code=clone.parent))
        time.sleep(0.05)  # or the first worker would play on flat out while this one starts

    with pytest.raises(lcr.LCRError, match=r"worker at 'tcp://127.0.0.1:\d+' .* same code"):
        answer(question, Settings(games=10**10, seed=3, scheduler=address), join_with_other_code)
    late[0].kill()

    gather = distributed.Client._gather

    async def lose_the_scheduler_first(*args, **kwargs):
        process.kill()
        process.wait()
        return await gather(*args, **kwargs)

    # The worst moment, when a result is ready but has not been fetched.
    monkeypatch.setattr(distributed.Client, "_gather", lose_the_scheduler_first)
    with pytest.raises(lcr.LCRError, match="could not finish"):
        answer(question, Settings(games=10**9, scheduler=address))


def test_line_ends_and_caches_are_not_other_code(clone, monkeypatch):
    ours = cluster.fingerprint()
    for file in clone.rglob("*.py"):
        file.write_bytes(file.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    monkeypatch.setattr(cluster, "files", lambda package: clone / package.removeprefix("lcr."))
    assert cluster.fingerprint.__wrapped__() == ours
    (clone / "core" / "rules" / "limits.py").write_text("MAX_DICE = 4")
    assert cluster.fingerprint.__wrapped__() != ours


@pytest.mark.parametrize("listening", [False, True])
def test_an_unreachable_scheduler_is_a_clear_error(listening, monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 0.5)
    with socket.socket() as own:
        own.bind(("127.0.0.1", 0))
        if listening:  # but never answering
            own.listen()
        with pytest.raises(lcr.LCRError, match=r"No Dask scheduler at .* answers"):
            lcr.odds(players=4, scheduler=f"tcp://127.0.0.1:{own.getsockname()[1]}")


@pytest.mark.parametrize("address", ["nonsense://127.0.0.1:1", "127.0.0.1:port", "127.0.0.1"])
def test_a_malformed_address_is_a_clear_error(address):
    with pytest.raises(lcr.LCRError, match="such as tcp://"):
        lcr.odds(players=4, scheduler=address)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(lcr.LCRError, match=r"dask\[distributed\]"):
        lcr.odds(players=4, scheduler="tcp://127.0.0.1:1")
