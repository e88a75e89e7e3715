"""Hand the simulator's chunks to Dask."""

from concurrent.futures import CancelledError
from typing import Any

from lcr.analysis.question import Progress, Question
from lcr.analysis.result import Odds
from lcr.analysis.simulator import simulate
from lcr.core.errors import LCRError
from lcr.core.text import shown

PATIENCE = 3  # seconds, for the scheduler to answer
WORKER_PATIENCE = 10
BATCH = 20  # chunks in a task: about a second, against a millisecond to schedule it
LEAST_AHEAD = 16  # plan for this many threads at least, as more workers may join


def simulate_on(
    address: str, question: Question, games: int, seed: int | None, progress: Progress | None
) -> Odds:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise LCRError(
            "A scheduler needs Dask: pip install 'left-center-right[cluster]'."
        ) from None

    connect: Any = Client  # Dask's client is untyped
    scheduler = f"Dask scheduler at '{shown(address, 80)}'"
    try:
        client = connect(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError, TypeError, OverflowError):
        raise LCRError(
            f"No {scheduler} answers: start one with `dask scheduler`, and give the address that "
            "it prints, such as tcp://127.0.0.1:8786."
        ) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=WORKER_PATIENCE)
        except TimeoutError:
            raise LCRError(f"The {scheduler} has no workers: add one with `dask worker`.") from None
        try:
            threads = max(sum(client.nthreads().values()), LEAST_AHEAD)
            executor = client.get_executor(pure=False)
            return simulate(
                question, games, seed, threads, progress, executor=executor, batch=BATCH
            )
        except (CancelledError, KilledWorker, OSError, ImportError, RuntimeError):
            raise LCRError(
                f"The {scheduler} could not finish: check that it is still running, and that it "
                "and every worker have this version of left-center-right."
            ) from None
